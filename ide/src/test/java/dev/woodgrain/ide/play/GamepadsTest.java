package dev.woodgrain.ide.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.emulator.Control;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

class GamepadsTest {
    @Test
    void padsBecomeTheTwoJoysticksAndLetGoWhenUnplugged() {
        Optional<Gamepads> opened = Gamepads.open();
        assumeTrue(opened.isPresent(), "SDL does not start here.");
        Gamepads pads = opened.get();
        pads.poll();
        assumeTrue(pads.count() == 0, "A real gamepad is plugged in.");
        int first = plugInVirtualPad();
        int second = plugInVirtualPad();
        assertThat(pads.poll()).isEmpty();

        SDLJoystick.SDL_SetJoystickVirtualButton(
                SDLJoystick.SDL_GetJoystickFromID(first), SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
        SDLJoystick.SDL_SetJoystickVirtualAxis(
                SDLJoystick.SDL_GetJoystickFromID(second), SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, Short.MIN_VALUE);
        assertThat(pads.poll()).containsExactly(Control.P0_FIRE, Control.P1_LEFT);

        SDLJoystick.SDL_DetachVirtualJoystick(first);
        SDLJoystick.SDL_DetachVirtualJoystick(second);
        assertThat(pads.poll()).isEmpty();
        assertThat(pads.count()).isZero();
    }

    private static int plugInVirtualPad() {
        try (SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc()) {
            pad.version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT);
            // LWJGL's own wrapper refuses a description whose optional parts are left out.
            return JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
    }
}
