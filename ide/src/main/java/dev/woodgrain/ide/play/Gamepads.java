package dev.woodgrain.ide.play;

import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;

import dev.woodgrain.emulator.Control;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/** The first two gamepads, read through SDL as the two joysticks. Use it from one thread: on a Mac, the window's. */
public final class Gamepads {
    private static final int HALF_WAY = Short.MAX_VALUE / 2;

    private record Stick(Control up, Control down, Control left, Control right, Control fire) {}

    private static final List<Stick> STICKS = List.of(
            new Stick(Control.P0_UP, Control.P0_DOWN, Control.P0_LEFT, Control.P0_RIGHT, Control.P0_FIRE),
            new Stick(Control.P1_UP, Control.P1_DOWN, Control.P1_LEFT, Control.P1_RIGHT, Control.P1_FIRE));

    private final List<Long> pads = new ArrayList<>();

    private Gamepads() {}

    /** Empty if the native library is missing, or will not start. */
    public static Optional<Gamepads> open() {
        try {
            // The window is not SDL's, so to SDL the program is always in the background.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            return SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD) ? Optional.of(new Gamepads()) : Optional.empty();
        } catch (LinkageError noLibrary) {
            return Optional.empty();
        }
    }

    /** How many were plugged in at the last {@link #poll}. */
    public int count() {
        return pads.size();
    }

    /** What is held down now. Pads may come and go between calls. */
    public Set<Control> poll() {
        SDLGamepad.SDL_UpdateGamepads();
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        findPads();
        Set<Control> held = EnumSet.noneOf(Control.class);
        for (int player = 0; player < pads.size(); player++) {
            long pad = pads.get(player);
            Stick stick = STICKS.get(player);
            int x = SDLGamepad.SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_LEFTX);
            int y = SDLGamepad.SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_LEFTY);
            mark(held, stick.up(), y < -HALF_WAY || isDown(pad, SDL_GAMEPAD_BUTTON_DPAD_UP));
            mark(held, stick.down(), y > HALF_WAY || isDown(pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN));
            mark(held, stick.left(), x < -HALF_WAY || isDown(pad, SDL_GAMEPAD_BUTTON_DPAD_LEFT));
            mark(held, stick.right(), x > HALF_WAY || isDown(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT));
            mark(held, stick.fire(), isDown(pad, SDL_GAMEPAD_BUTTON_SOUTH) || isDown(pad, SDL_GAMEPAD_BUTTON_EAST));
            mark(held, Control.RESET, isDown(pad, SDL_GAMEPAD_BUTTON_START));
            mark(held, Control.SELECT, isDown(pad, SDL_GAMEPAD_BUTTON_BACK));
        }
        return held;
    }

    private void findPads() {
        for (Long gone : pads.stream()
                .filter(pad -> !SDLGamepad.SDL_GamepadConnected(pad))
                .toList()) {
            SDLGamepad.SDL_CloseGamepad(gone);
            pads.remove(gone);
        }
        IntBuffer ids = SDLGamepad.SDL_GetGamepads();
        if (ids == null) {
            return;
        }
        for (int i = 0; i < ids.limit() && pads.size() < STICKS.size(); i++) {
            long pad = SDLGamepad.SDL_GetGamepadFromID(ids.get(i)) == 0 ? SDLGamepad.SDL_OpenGamepad(ids.get(i)) : 0;
            if (pad != 0) {
                pads.add(pad);
            }
        }
        SDLStdinc.SDL_free(ids);
    }

    private static boolean isDown(long pad, int button) {
        return SDLGamepad.SDL_GetGamepadButton(pad, button);
    }

    private static void mark(Set<Control> held, Control control, boolean isDown) {
        if (isDown) {
            held.add(control);
        }
    }
}
