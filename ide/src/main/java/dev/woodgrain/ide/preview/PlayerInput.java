package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.ide.play.Cartridge;
import dev.woodgrain.ide.play.Hands;
import dev.woodgrain.ide.play.PaddleKnob;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * The keyboard as a joystick and the mouse as a pair of paddles. They share a port, so whichever was last touched is
 * plugged in. The paddle's button is on the joystick's wires, so a game that reads no paddles never gets one.
 */
final class PlayerInput {
    private static final List<Control> JOYSTICK = KeyMap.run(Control.P0_UP, Control.P0_FIRE);

    private final Hands hands;
    private final KeyMap keys;
    private final Set<Control> heldByKeys = EnumSet.noneOf(Control.class);
    private final ObjectProperty<Plug> plug = new SimpleObjectProperty<>(Plug.AUTOMATIC);
    private Map<Port, Controller> gameWants = Map.of();
    private final BooleanProperty gameReadsPaddles = new SimpleBooleanProperty();
    private final BooleanBinding paddleOffered =
            plug.isEqualTo(Plug.PADDLES).or(plug.isEqualTo(Plug.AUTOMATIC).and(gameReadsPaddles));
    private final BooleanProperty keypadPlugged = new SimpleBooleanProperty();
    private final ObjectProperty<Controller> inUse = new SimpleObjectProperty<>(Controller.JOYSTICK);

    PlayerInput(Hands hands, KeyMap keys) {
        this.hands = hands;
        this.keys = keys;
        plug.subscribe(chosen -> touch(inUse.get()));
    }

    ObjectProperty<Plug> plug() {
        return plug;
    }

    /** Tells it which game is in the console. */
    void suit(Optional<Cartridge> cartridge) {
        gameWants = cartridge.map(Cartridge::controllers).orElse(Map.of());
        gameReadsPaddles.set(
                gameWants.containsKey(Port.LEFT)
                        ? gameWants.get(Port.LEFT) == Controller.PADDLES
                        : cartridge.filter(Cartridge::readsPaddles).isPresent());
        touch(inUse.get());
    }

    ObservableValue<Boolean> paddleOffered() {
        return paddleOffered;
    }

    ObservableValue<Boolean> keypadPlugged() {
        return keypadPlugged;
    }

    ObservableValue<Controller> inUse() {
        return inUse;
    }

    void listenTo(Node television, Screen screen) {
        television.addEventHandler(KeyEvent.KEY_PRESSED, event -> key(event, true));
        television.addEventHandler(KeyEvent.KEY_RELEASED, event -> key(event, false));
        // The release of a key goes to whatever has the keyboard by then.
        television.focusedProperty().subscribe(focused -> releaseKeys());
        screen.addEventHandler(MouseEvent.MOUSE_MOVED, event -> turnPaddles(screen, event));
        screen.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> turnPaddles(screen, event));
        screen.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            turnPaddles(screen, event);
            hands.hold(buttonOf(event), true);
        });
        screen.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> hands.hold(buttonOf(event), false));
    }

    /** Moves a control of a joystick, a keypad or the console. */
    void hold(Control control, boolean isDown) {
        if (isDown && JOYSTICK.contains(control)) {
            touch(Controller.JOYSTICK);
        }
        hands.hold(control, isDown);
    }

    private void key(KeyEvent event, boolean isDown) {
        if (isDown && (event.isShortcutDown() || event.isAltDown())) {
            return;
        }
        for (Control control : keys.controlsOf(event.getCode())) {
            if (isDown ? heldByKeys.add(control) : heldByKeys.remove(control)) {
                hold(control, isDown);
            }
        }
        // A player who misses a key must not delete a block with it.
        KeyCode key = event.getCode();
        if (key != KeyCode.TAB && !key.isFunctionKey() && !key.isModifierKey()) {
            event.consume();
        }
    }

    private void releaseKeys() {
        heldByKeys.forEach(control -> hands.hold(control, false));
        heldByKeys.clear();
    }

    private void turnPaddles(Screen screen, MouseEvent event) {
        hands.turnPaddle(0, PaddleKnob.kilohmsAcross(screen.partAcross(event.getX())));
        hands.turnPaddle(1, PaddleKnob.kilohmsDown(screen.partDown(event.getY())));
        if (heldByKeys.isEmpty()) {
            touch(Controller.PADDLES);
        }
    }

    private static Control buttonOf(MouseEvent event) {
        return event.getButton() == MouseButton.SECONDARY ? Control.PADDLE1_FIRE : Control.PADDLE0_FIRE;
    }

    private void touch(Controller touched) {
        Stream.of(Port.values()).forEach(port -> hands.plug(port, controllerIn(port, touched)));
        inUse.set(controllerIn(Port.LEFT, touched));
        keypadPlugged.set(Stream.of(Port.values()).anyMatch(port -> controllerIn(port, touched) == Controller.KEYPAD));
    }

    private Controller controllerIn(Port port, Controller touched) {
        return switch (plug.get()) {
            case JOYSTICKS -> Controller.JOYSTICK;
            case PADDLES -> Controller.PADDLES;
            case KEYPADS -> Controller.KEYPAD;
            case AUTOMATIC ->
                gameWants.getOrDefault(
                        port, touched == Controller.PADDLES && gameReadsPaddles.get() ? touched : Controller.JOYSTICK);
        };
    }
}
