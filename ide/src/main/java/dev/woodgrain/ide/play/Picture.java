package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import java.nio.IntBuffer;
import java.util.Optional;

/** A finished frame as the television shows it. It never changes, so any thread may read it. */
public final class Picture {
    public static final int WIDTH = Frame.WIDTH;

    private final int[] argb;
    private final long frameNumber;
    private final int framesPerSecond;
    private final Optional<String> trouble;

    Picture(int[] argb, long frameNumber, int framesPerSecond, Optional<String> trouble) {
        this.argb = argb;
        this.frameNumber = frameNumber;
        this.framesPerSecond = framesPerSecond;
        this.trouble = trouble;
    }

    public int height() {
        return argb.length / WIDTH;
    }

    public int argbAt(int x, int row) {
        return argb[row * WIDTH + x];
    }

    public void copyTo(IntBuffer target) {
        target.put(0, argb);
    }

    public long frameNumber() {
        return frameNumber;
    }

    int framesPerSecond() {
        return framesPerSecond;
    }

    /** What is wrong with the game, in words for the user. */
    public Optional<String> trouble() {
        return trouble;
    }
}
