package dev.woodgrain.ide.preview;

/** What the user has chosen to plug into the console. */
public enum Plug {
    /** A joystick for the keyboard, and paddles for the mouse if the game is known to read them. */
    AUTOMATIC,
    JOYSTICKS,
    PADDLES,
    KEYPADS
}
