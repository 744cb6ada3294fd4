package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.Optional;

/** How a sound changes as it plays. Its pitch is worked out as sweep, then bend, then arpeggio. */
public record Shaping(
        Optional<Envelope> loudness, Optional<Sweep> sweep, Optional<Bend> bend, Optional<Arpeggio> arpeggio) {
    public static final Shaping NONE =
            new Shaping(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /**
     * Walks the pitch to an end, by a step every so many frames.
     *
     * @param repeats whether it then starts again
     * @param wraps whether it goes the other way round, through the pitch where lowest turns into highest
     */
    public record Sweep(int end, int step, int frames, boolean repeats, boolean wraps) {
        public static final int LARGEST_STEP = 8;
        public static final int SLOWEST = 8;

        public static Sweep to(int end, int step, int frames) {
            return new Sweep(end, step, frames, false, false);
        }

        public Sweep withEnd(int changed) {
            return new Sweep(changed, step, frames, repeats, wraps);
        }

        public Sweep withPace(int otherStep, int otherFrames) {
            return new Sweep(end, otherStep, otherFrames, repeats, wraps);
        }

        public Sweep repeating(boolean changed) {
            return new Sweep(end, step, frames, changed, wraps);
        }

        public Sweep wrapping(boolean changed) {
            return new Sweep(end, step, frames, repeats, changed);
        }
    }

    /** An envelope for the pitch. At its full height the amount is added, so one below 0 bends upwards. */
    public record Bend(int amount, Envelope envelope) {
        public int at(int frame, int length) {
            return (int) Math.round(amount * envelope.levelAt(frame, length));
        }
    }

    /**
     * Jumps between pitches, over and over.
     *
     * @param interval in steps of the pitch register
     * @param division how many jumps there are to a step of the music
     */
    public record Arpeggio(int interval, int division, Figure figure) {
        public static final int WIDEST = 7;
        public static final int FINEST = 32;
        public static final List<Integer> DIVISIONS = List.of(1, 2, 4, 8, 16, FINEST);
    }

    /** The order of an arpeggio's pitches. Project files keep the constants' names. */
    public enum Figure {
        UP,
        DOWN,
        UP_AND_DOWN,
        UP_TWO_OCTAVES,
        DOWN_TWO_OCTAVES,
        UP_AND_DOWN_TWO_OCTAVES;

        public boolean falls() {
            return this == DOWN || this == DOWN_TWO_OCTAVES;
        }
    }

    public Shaping withLoudness(Optional<Envelope> changed) {
        return new Shaping(changed, sweep, bend, arpeggio);
    }

    public Shaping withSweep(Optional<Sweep> changed) {
        return new Shaping(loudness, changed, bend, arpeggio);
    }

    public Shaping withBend(Optional<Bend> changed) {
        return new Shaping(loudness, sweep, changed, arpeggio);
    }

    public Shaping withArpeggio(Optional<Arpeggio> changed) {
        return new Shaping(loudness, sweep, bend, changed);
    }
}
