package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A line for each controller that can be used, with its keys. The one that is plugged in is lit. */
final class HowToPlay extends VBox {
    private static final PseudoClass IN_USE = PseudoClass.getPseudoClass("in-use");

    private final KeyMap keys;
    private final PlayerInput input;

    HowToPlay(KeyMap keys, PlayerInput input, Television television) {
        this.keys = keys;
        this.input = input;
        getStyleClass().add("how-to-play");
        addKeyboardLamp(television);
        addLine(
                Controller.JOYSTICK,
                "mdi2g-gamepad-variant",
                input.plug().map(plug -> plug == Plug.AUTOMATIC || plug == Plug.JOYSTICKS),
                caps(List.of(Control.P0_LEFT, Control.P0_UP, Control.P0_DOWN, Control.P0_RIGHT)),
                new Label(Words.of("hint.move")),
                caps(List.of(Control.P0_FIRE)),
                new Label(Words.of("hint.fire")));
        addLine(Controller.PADDLES, "mdi2m-mouse", input.paddleOffered(), new Label(Words.of("hint.paddle")));
        addLine(
                Controller.KEYPAD,
                "mdi2d-dialpad",
                input.keypadPlugged(),
                caps(KeyMap.run(Control.P0_KEY_1, Control.P0_KEY_HASH)));
    }

    private void addKeyboardLamp(Television television) {
        Region lamp = new Region();
        lamp.getStyleClass().add("lamp");
        Label state = new Label("", lamp);
        state.setId("keyboard-state");
        television.focusedProperty().subscribe(focused -> {
            state.setText(Words.of(focused ? "hint.has-keyboard" : "hint.click-to-play"));
            state.pseudoClassStateChanged(IN_USE, focused);
        });
        state.setOnMousePressed(event -> television.requestFocus());
        getChildren().add(state);
    }

    private void addLine(Controller controller, String icon, ObservableValue<Boolean> offered, Node... parts) {
        Label name = new Label(Words.naming("controller", controller), new FontIcon(icon));
        name.getStyleClass().add("controller");
        HBox line = new HBox(name);
        line.getChildren().addAll(parts);
        line.getStyleClass().add("line");
        Parts.shownWhile(offered, line);
        input.inUse().subscribe(inUse -> line.pseudoClassStateChanged(IN_USE, inUse == controller));
        getChildren().add(line);
    }

    private Node caps(List<Control> controls) {
        HBox caps = new HBox(2);
        for (Control control : controls) {
            Label cap = new Label();
            cap.textProperty().bind(keys.keyOf(control).map(KeyMap::cap));
            cap.getStyleClass().add("key-cap");
            caps.getChildren().add(cap);
        }
        return caps;
    }
}
