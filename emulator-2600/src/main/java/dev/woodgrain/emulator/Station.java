package dev.woodgrain.emulator;

import dev.woodgrain.emulator.controller.Joystick;
import dev.woodgrain.emulator.controller.Keypad;
import dev.woodgrain.emulator.controller.Paddles;
import dev.woodgrain.emulator.controller.Peripheral;
import dev.woodgrain.emulator.controller.Socket;
import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.vox.AtariVox;
import org.jspecify.annotations.Nullable;

/** One port, and a controller of each kind for it. All follow the controls, so any can be plugged in at any time. */
final class Station {
    private final Socket socket;
    private final boolean left;
    private final Joystick joystick = new Joystick();
    private final Paddles paddles = new Paddles();
    private final Keypad keypad = new Keypad();
    private Controller plugged = Controller.JOYSTICK;
    private @Nullable AtariVox atariVox;

    Station(Port port, Tv tv) {
        left = port == Port.LEFT;
        socket = new Socket(tv.raster().cyclesPerSecond());
    }

    Socket socket() {
        return socket;
    }

    Controller plugged() {
        return plugged;
    }

    void plug(Controller controller, long cycle) {
        plugged = controller;
        Peripheral device = switch (controller) {
            case JOYSTICK -> joystick;
            case PADDLES -> paddles;
            case KEYPAD -> keypad;
        };
        socket.plug(atariVox == null ? device : atariVox.beside(device), cycle);
    }

    @Nullable
    AtariVox atariVox() {
        return atariVox;
    }

    /** It is wired up by the next {@link #plug}. */
    void setAtariVox(@Nullable AtariVox device) {
        atariVox = device;
    }

    void keepIn(Archive archive) {
        socket.keepIn(archive);
        if (atariVox != null) {
            atariVox.keepIn(archive);
        }
    }

    void follow(Controls controls) {
        joystick.hold(controls.bits(left ? Control.P0_UP : Control.P1_UP, Joystick.SWITCHES));
        keypad.hold(controls.bits(left ? Control.P0_KEY_1 : Control.P1_KEY_1, Keypad.KEYS));
        paddles.hold(
                0, controls.kilohms(left ? 0 : 2), controls.isOn(left ? Control.PADDLE0_FIRE : Control.PADDLE2_FIRE));
        paddles.hold(
                1, controls.kilohms(left ? 1 : 3), controls.isOn(left ? Control.PADDLE1_FIRE : Control.PADDLE3_FIRE));
    }
}
