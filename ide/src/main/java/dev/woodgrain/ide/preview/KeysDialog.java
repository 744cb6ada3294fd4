package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.ide.dialog.Dialogs;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;

/** Lets the user choose the keys of both joysticks, and of Reset and Select: click one, then press the new key. */
final class KeysDialog {
    private static final List<String> DIRECTIONS = List.of("up", "down", "left", "right", "fire");

    private final KeyMap keys;
    private final ToggleGroup listening = new ToggleGroup();
    private final GridPane grid = new GridPane(12, 6);

    private KeysDialog(KeyMap keys) {
        this.keys = keys;
        List<Control> left = KeyMap.run(Control.P0_UP, Control.P0_FIRE);
        List<Control> right = KeyMap.run(Control.P1_UP, Control.P1_FIRE);
        grid.add(new Label(Words.of("keys.how")), 0, 0, 3, 1);
        grid.addRow(1, new Label(), heading(0), heading(1));
        for (int i = 0; i < DIRECTIONS.size(); i++) {
            addRow(Words.of("keys." + DIRECTIONS.get(i)), button(left.get(i)), button(right.get(i)));
        }
        addRow(Words.naming("control", Control.SELECT), button(Control.SELECT));
        addRow(Words.naming("control", Control.RESET), button(Control.RESET));
        grid.getStyleClass().add("keys");
    }

    static void show(KeyMap keys, Dialogs dialogs) {
        KeysDialog choosing = new KeysDialog(keys);
        Dialog<ButtonType> dialog = dialogs.dialog(Words.of("keys.headline"), choosing.grid);
        ButtonType usual = new ButtonType(Words.of("keys.usual"), ButtonData.LEFT);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(usual, new ButtonType(Words.of("keys.done"), ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane().lookupButton(usual).addEventFilter(ActionEvent.ACTION, event -> {
            keys.restoreUsualKeys();
            event.consume();
        });
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, choosing::take);
        dialog.show();
    }

    private void take(KeyEvent event) {
        if (listening.getSelectedToggle() == null) {
            return;
        }
        event.consume();
        KeyCode key = event.getCode();
        if (key.isModifierKey() || key.isFunctionKey() || key == KeyCode.UNDEFINED) {
            return;
        }
        if (key != KeyCode.ESCAPE && key != KeyCode.TAB) {
            keys.assign((Control) listening.getSelectedToggle().getUserData(), key);
        }
        listening.selectToggle(null);
    }

    private void addRow(String name, Node... buttons) {
        int row = grid.getRowCount();
        grid.addRow(row, new Label(name));
        grid.addRow(row, buttons);
    }

    private static Node heading(int joystick) {
        Label heading = new Label(Words.of("keys.joystick", joystick));
        heading.getStyleClass().add("text-bold");
        return heading;
    }

    private Node button(Control control) {
        ToggleButton button = new ToggleButton();
        button.setId("key-" + control.name().toLowerCase(Locale.ROOT));
        button.setUserData(control);
        button.setToggleGroup(listening);
        button.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> button.isSelected()
                                ? Words.of("keys.press")
                                : KeyMap.cap(keys.keyOf(control).get()),
                        button.selectedProperty(),
                        keys.keyOf(control)));
        return button;
    }
}
