package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.Controller;

/** What is in the console's two ports. */
public record Plugs(Controller left, Controller right) {
    static final Plugs JOYSTICKS = new Plugs(Controller.JOYSTICK, Controller.JOYSTICK);
}
