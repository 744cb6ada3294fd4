package dev.woodgrain.ide.preview;

/** What the user has chosen to plug into the console. */
public enum Plug {
    /** What the game asks for, or else a joystick for the keyboard and, if it reads them, paddles for the mouse. */
    AUTOMATIC,
    JOYSTICKS,
    PADDLES,
    KEYPADS
}
