package dev.woodgrain.ide.field;

import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.emulator.Tv;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** The console's 128 colours: a column for each hue, from dark at the top to light. */
public final class PalettePicker implements Picker {
    private static final int HUES = 16;
    private static final int SHADES = 8;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final GridPane grid = new GridPane();
    private final List<Region> swatches = new ArrayList<>();

    public PalettePicker(IntConsumer onPick) {
        grid.getStyleClass().addAll("editor-card", "palette");
        for (int i = 0; i < HUES * SHADES; i++) {
            int colour = 2 * i;
            Region swatch = new Region();
            swatch.setId(String.format(Locale.ROOT, "colour-%02X", colour));
            swatch.getStyleClass().add("swatch");
            swatch.setAccessibleText(spelled(colour));
            swatch.setStyle(String.format(Locale.ROOT, "-fx-background-color: #%06X", Tv.NTSC.rgb(colour)));
            swatch.setOnMouseClicked(event -> onPick.accept(colour));
            swatches.add(swatch);
            grid.add(swatch, i / SHADES, i % SHADES);
        }
    }

    @Override
    public Node node() {
        return grid;
    }

    @Override
    public void show(int number) {
        for (int i = 0; i < swatches.size(); i++) {
            swatches.get(i).pseudoClassStateChanged(CHOSEN, i == (number & 0xFF) / 2);
        }
    }

    @Override
    public int stepped(int number, KeyCode arrow) {
        int hue = (number & 0xFF) / (2 * SHADES) + (arrow == KeyCode.RIGHT ? 1 : arrow == KeyCode.LEFT ? -1 : 0);
        int shade = (number & 0x0F) / 2 + (arrow == KeyCode.DOWN ? 1 : arrow == KeyCode.UP ? -1 : 0);
        return 2 * (Math.floorMod(hue, HUES) * SHADES + Math.floorMod(shade, SHADES));
    }

    @Override
    public String spelled(int number) {
        return Numerals.hex(number);
    }
}
