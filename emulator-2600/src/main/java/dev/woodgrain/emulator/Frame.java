package dev.woodgrain.emulator;

import dev.woodgrain.emulator.television.Loudspeaker;
import dev.woodgrain.emulator.television.Screen;
import java.util.Objects;

/**
 * One frame's picture and sound. A console fills the same frame again on each {@link Console#runFrame}; take a
 * {@link #copy} to keep it or to pass it to another thread.
 */
public final class Frame {
    /** Pixels in a row. Each is shown about twice as wide as it is high. */
    public static final int WIDTH = Screen.WIDTH;

    /** Samples in a second of sound, which is mono, signed and 16 bits wide. */
    public static final int SAMPLE_RATE = Loudspeaker.SAMPLE_RATE;

    /** No frame has more samples than this. */
    public static final int MAX_SAMPLES = Loudspeaker.CAPACITY;

    private final byte[] picture;
    private final short[] samples = new short[MAX_SAMPLES];
    private int sampleCount;
    private int scanlines;
    private boolean endedWithVsync;

    Frame(int height) {
        picture = new byte[WIDTH * height];
    }

    /** Rows in the picture: 228 at 60 Hz (scanlines 23 to 250), 274 at 50 Hz (32 to 305). */
    public int height() {
        return picture.length / WIDTH;
    }

    /** The TIA colour value of a pixel; see {@link Tv#rgb}. It is 0 wherever the beam is blanked. */
    public int colourAt(int x, int row) {
        return picture[row * WIDTH + Objects.checkIndex(x, WIDTH)] & 0xFF;
    }

    /** Copies the TIA colour values, row by row, into an array of at least {@code WIDTH * height()} bytes. */
    public void copyPicture(byte[] target) {
        System.arraycopy(picture, 0, target, 0, picture.length);
    }

    /** Copies the sound into an array of {@link #MAX_SAMPLES}, and returns how many samples there are. */
    public int copySamples(short[] target) {
        System.arraycopy(samples, 0, target, 0, sampleCount);
        return sampleCount;
    }

    /** How many scanlines began during the frame. A television rolls unless it is {@link Tv#scanlines}. */
    public int scanlines() {
        return scanlines;
    }

    /** False if the game made no VSYNC in time, so that the frame was cut off: it hangs, or has jammed. */
    public boolean endedWithVsync() {
        return endedWithVsync;
    }

    /** A frame with the same contents, which never changes. */
    public Frame copy() {
        Frame copy = new Frame(height());
        copyPicture(copy.picture);
        copy.finish(scanlines, copySamples(copy.samples), endedWithVsync);
        return copy;
    }

    byte[] picture() {
        return picture;
    }

    short[] samples() {
        return samples;
    }

    void finish(int lines, int samplesMade, boolean byVsync) {
        scanlines = lines;
        sampleCount = samplesMade;
        endedWithVsync = byVsync;
    }
}
