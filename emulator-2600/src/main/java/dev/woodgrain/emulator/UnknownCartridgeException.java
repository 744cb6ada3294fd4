package dev.woodgrain.emulator;

/** An image that is no cartridge the console can play. The message is one line, fit to show to a user. */
public final class UnknownCartridgeException extends Exception {
    private static final long serialVersionUID = 1;

    UnknownCartridgeException(String message) {
        super(message);
    }
}
