package dev.woodgrain.emulator;

/** What can be plugged into a port. */
public enum Controller {
    JOYSTICK,
    /** A pair of paddles on one plug. */
    PADDLES,
    KEYPAD
}
