package dev.woodgrain.emulator;

import java.util.Optional;

/**
 * An Atari 2600 with a cartridge in it. The same image, options and controls always give the same frames. Use it from
 * one thread at a time.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Console {
    private Console() {}

    /** Switches a console on, with {@link Options#AUTOMATIC}. */
    public static Console of(byte[] image) throws UnknownCartridgeException {
        return of(image, Options.AUTOMATIC);
    }

    /** Switches a console on. The image is copied. */
    public static Console of(byte[] image, Options options) throws UnknownCartridgeException {
        throw new UnknownCartridgeException("No kind of cartridge is known yet.");
    }

    /** Runs to the next end of VSYNC, or cuts the frame off if none comes. The first call runs frame 0. */
    public Frame runFrame() {
        throw new UnsupportedOperationException();
    }

    /** The number of the frame that runs next, which is how many times VSYNC has ended. */
    public long frameNumber() {
        throw new UnsupportedOperationException();
    }

    /** Moves the controls. They stay so until the next call. */
    public void setControls(Controls controls) {
        throw new UnsupportedOperationException();
    }

    /** Changes the controller in a port; the game goes on. */
    public void plug(Port port, Controller controller) {
        throw new UnsupportedOperationException();
    }

    /** The byte at an address of RAM ($80 to $FF) or of the cartridge's current bank, with no side effect. */
    public int peek(int address) {
        throw new UnsupportedOperationException();
    }

    /** Changes a byte of RAM, or of Superchip RAM. */
    public void poke(int address, int value) {
        throw new UnsupportedOperationException();
    }

    /** Why the game has stopped for good, in a sentence that names the address; empty while it runs. */
    public Optional<String> fault() {
        throw new UnsupportedOperationException();
    }

    /** The television standard, as given or as worked out. */
    public Tv tv() {
        throw new UnsupportedOperationException();
    }

    /** The cartridge type, as given or as worked out. */
    public CartridgeType cartridge() {
        throw new UnsupportedOperationException();
    }
}
