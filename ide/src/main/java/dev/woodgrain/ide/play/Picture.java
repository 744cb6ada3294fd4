package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;

/** A finished frame as the television shows it. It never changes, so any thread may read it. */
public final class Picture {
    public static final int WIDTH = Frame.WIDTH;

    private final int[] argb;
    private final long frameNumber;
    private final int framesPerSecond;
    private final Optional<String> trouble;
    private final List<Integer> utterance;
    private final Status status;

    Picture(
            int[] argb,
            long frameNumber,
            int framesPerSecond,
            Optional<String> trouble,
            List<Integer> utterance,
            Status status) {
        this.argb = argb;
        this.frameNumber = frameNumber;
        this.framesPerSecond = framesPerSecond;
        this.trouble = trouble;
        this.utterance = utterance;
        this.status = status;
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

    public Status status() {
        return status;
    }

    public int framesPerSecond() {
        return framesPerSecond;
    }

    /** The codes of what the AtariVox is saying, or last said. */
    public List<Integer> utterance() {
        return utterance;
    }

    /** What is wrong with the game, in words for the user. */
    public Optional<String> trouble() {
        return trouble;
    }
}
