package dev.woodgrain.codegen.basic.syntax;

import java.util.Locale;

/** A joystick contact or console switch that a condition can test. */
public enum Input {
    JOY0_UP,
    JOY0_DOWN,
    JOY0_LEFT,
    JOY0_RIGHT,
    JOY0_FIRE,
    JOY1_UP,
    JOY1_DOWN,
    JOY1_LEFT,
    JOY1_RIGHT,
    JOY1_FIRE,
    SWITCH_RESET,
    SWITCH_SELECT,
    SWITCH_BW,
    SWITCH_LEFT_B,
    SWITCH_RIGHT_B;

    public String keyword() {
        return name().replace("_", "").toLowerCase(Locale.ROOT);
    }
}
