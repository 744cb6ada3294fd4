package dev.woodgrain.ide.vox;

import dev.woodgrain.emulator.vox.Eeprom;
import dev.woodgrain.ide.form.Parts;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Up to 256 bytes of the memory, sixteen to a row. Those that have been written stand out. */
final class SlotGrid extends GridPane {
    static final int SLOTS = 256;

    private static final int COLUMNS = 16;
    private static final PseudoClass SAVED = PseudoClass.getPseudoClass("saved");

    private final List<Label> cells = new ArrayList<>();

    SlotGrid() {
        getStyleClass().add("slot-grid");
        for (int line = 0; line < COLUMNS; line++) {
            add(Parts.styled(new Label("+" + line), "slot-heading"), line + 1, 0);
            add(Parts.styled(new Label(Integer.toString(line * COLUMNS)), "slot-heading"), 0, line + 1);
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            cells.add(Parts.identify(Parts.styled(new Label(), "slot"), "slot-" + slot));
            add(cells.get(slot), slot % COLUMNS + 1, slot / COLUMNS + 1);
        }
    }

    void show(byte[] bytes) {
        for (int slot = 0; slot < SLOTS; slot++) {
            int value = slot < bytes.length ? Byte.toUnsignedInt(bytes[slot]) : Eeprom.BLANK;
            cells.get(slot).setText(slot < bytes.length ? Integer.toString(value) : "");
            cells.get(slot).pseudoClassStateChanged(SAVED, value != Eeprom.BLANK);
        }
    }
}
