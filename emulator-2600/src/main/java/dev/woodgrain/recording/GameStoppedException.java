package dev.woodgrain.recording;

/** A game that hangs or jams before the frame that was asked for. */
public final class GameStoppedException extends Exception {
    private static final long serialVersionUID = 1;

    GameStoppedException(String message) {
        super(message);
    }
}
