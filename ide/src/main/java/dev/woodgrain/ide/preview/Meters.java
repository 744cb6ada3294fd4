package dev.woodgrain.ide.preview;

import dev.woodgrain.codegen.Budget;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** How full the cartridge and the console's memory are. */
final class Meters extends GridPane {
    private static final PseudoClass NEARLY_FULL = PseudoClass.getPseudoClass("nearly-full");
    private static final double NEARLY = 0.9;

    private record Meter(ProgressBar bar, Label reading, Tooltip help) {
        void show(int used, int free, String explanation) {
            bar.setProgress(used / (double) Math.max(1, used + free));
            bar.pseudoClassStateChanged(NEARLY_FULL, bar.getProgress() >= NEARLY);
            reading.setText(Words.of("meter.reading", used, used + free));
            help.setText(explanation);
        }
    }

    private final Meter rom = add("rom", 0);
    private final Meter ram = add("ram", 1);

    Meters() {
        getStyleClass().add("meters");
    }

    void show(Optional<Budget> budget) {
        setVisible(budget.isPresent());
        budget.ifPresent(sizes -> {
            rom.show(
                    sizes.romBytesUsed(),
                    sizes.romBytesFree(),
                    Words.of("meter.rom.help", sizes.cartridge(), sizes.programBytes())
                            + sizes.stockRomBytesFree()
                                    .map(free -> " " + Words.of("meter.rom.stock", free))
                                    .orElse(""));
            ram.show(sizes.ramBytesUsed(), sizes.ramBytesFree(), Words.of("meter.ram.help"));
        });
    }

    private Meter add(String id, int row) {
        Meter meter = new Meter(new ProgressBar(0), new Label(), new Tooltip());
        Label name = new Label(Words.of("meter." + id));
        name.getStyleClass().add("name");
        name.setMinWidth(USE_PREF_SIZE);
        name.setLabelFor(meter.bar());
        meter.bar().setMaxWidth(Double.MAX_VALUE);
        meter.bar().setTooltip(meter.help());
        meter.reading().setId(id + "-reading");
        meter.reading().setMinWidth(USE_PREF_SIZE);
        meter.reading().setTooltip(meter.help());
        setHgrow(meter.bar(), Priority.ALWAYS);
        addRow(row, name, meter.bar(), meter.reading());
        return meter;
    }
}
