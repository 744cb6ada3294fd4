package dev.woodgrain.ide.preview;

import dev.woodgrain.codegen.Budget;
import dev.woodgrain.ide.debug.FrameCost;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** How full the cartridge, the console's memory and a frame's time are. Each opens its breakdown. */
final class Meters extends VBox {
    private static final PseudoClass NEARLY_FULL = PseudoClass.getPseudoClass("nearly-full");
    private static final PseudoClass OVERFULL = PseudoClass.getPseudoClass("overfull");
    private static final double NEARLY = 0.9;

    /** It has a bar for each bank of the ROM. */
    private record Meter(HBox bars, Label reading, Tooltip help) {
        void show(List<Double> fills, String text, String explanation) {
            if (bars.getChildren().size() != fills.size()) {
                bars.getChildren().setAll(fills.stream().map(fill -> bar()).toList());
            }
            for (int i = 0; i < fills.size(); i++) {
                ProgressBar bar = (ProgressBar) bars.getChildren().get(i);
                bar.setProgress(Math.min(1, fills.get(i)));
                bar.pseudoClassStateChanged(NEARLY_FULL, fills.get(i) >= NEARLY);
                bar.pseudoClassStateChanged(OVERFULL, fills.get(i) > 1);
            }
            reading.setText(text);
            help.setText(explanation + " " + Words.of("meter.click"));
        }

        private static ProgressBar bar() {
            ProgressBar bar = new ProgressBar(0);
            bar.setMinWidth(0);
            bar.setPrefWidth(0);
            bar.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(bar, Priority.ALWAYS);
            return bar;
        }
    }

    private final Meter rom;
    private final Meter ram;
    private final Meter time;

    Meters(Inspection inspection) {
        rom = add("rom", () -> inspection.show(Inspection.Page.ROM));
        ram = add("ram", () -> inspection.show(Inspection.Page.RAM));
        time = add("time", () -> inspection.show(Inspection.Page.TIME));
        getStyleClass().add("meters");
        visibleProperty().bind(inspection.map().map(Optional::isPresent));
        inspection.map().subscribe(map -> map.ifPresent(this::show));
        inspection.sight().subscribe(this::showTime);
    }

    private void show(GameMap map) {
        Budget sizes = map.build().budget().orElseThrow();
        rom.show(
                map.banks().stream()
                        .map(bank -> fill(bank.bytesUsed(), bank.bytesFree()))
                        .toList(),
                Words.of("meter.reading", sizes.romBytesUsed(), sizes.romBytesUsed() + sizes.romBytesFree()),
                Words.of("meter.rom.help", sizes.cartridge(), sizes.programBytes())
                        + sizes.stockRomBytesFree()
                                .map(free -> " " + Words.of("meter.rom.stock", free))
                                .orElse(""));
        ram.show(
                List.of(fill(sizes.ramBytesUsed(), sizes.ramBytesFree())),
                Words.of("meter.reading", sizes.ramBytesUsed(), sizes.ramBytesUsed() + sizes.ramBytesFree()),
                Words.of("meter.ram.help"));
    }

    private void showTime(Optional<Sight> sight) {
        FrameCost cost = sight.map(Sight::cost).orElse(FrameCost.NONE);
        boolean isLate = sight.filter(Sight::isLate).isPresent();
        String reading =
                isLate ? "meter.time.late" : cost.scanlines() == 0 ? "meter.time.unknown" : "meter.time.reading";
        time.show(
                List.of(isLate ? Double.MAX_VALUE : fill(cost.work(), cost.spare())),
                Words.of(reading, fill(cost.work(), cost.spare())),
                Words.of("meter.time.help"));
    }

    private static double fill(int used, int free) {
        return used / (double) Math.max(1, used + free);
    }

    private Meter add(String id, Runnable open) {
        Meter meter = new Meter(new HBox(), new Label(), new Tooltip());
        Label name = new Label(Words.of("meter." + id));
        name.getStyleClass().add("name");
        meter.bars().getStyleClass().add("bars");
        meter.bars().setMouseTransparent(true);
        meter.reading().setId(id + "-reading");
        meter.reading().getStyleClass().add("reading");
        HBox.setHgrow(meter.bars(), Priority.ALWAYS);
        HBox row = new HBox(name, meter.bars(), meter.reading());
        row.setId(id + "-meter");
        row.getStyleClass().add("meter");
        row.setAccessibleRole(AccessibleRole.BUTTON);
        row.accessibleTextProperty()
                .bind(name.textProperty().concat(" ").concat(meter.reading().textProperty()));
        row.setOnMouseClicked(event -> open.run());
        Tooltip.install(row, meter.help());
        getChildren().add(row);
        return meter;
    }
}
