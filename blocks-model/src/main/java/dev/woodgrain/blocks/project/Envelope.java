package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.List;

/**
 * A curve that starts at 0 and runs straight through four stages: attack, decay, sustain and release.
 *
 * @param stages always four; the last ends at 0
 * @param holds whether the sustain stretches to fill a sound that is longer than the stages
 */
public record Envelope(List<Stage> stages, boolean holds) {
    public static final int ATTACK = 0;
    public static final int DECAY = 1;
    public static final int SUSTAIN = 2;
    public static final int RELEASE = 3;
    public static final int LONGEST_STAGE = 64;
    public static final int FULL = 100;

    /** How many frames a stage takes, and the level at its end, in per cent. */
    public record Stage(int frames, int level) {}

    public Envelope {
        stages = List.copyOf(stages);
    }

    /** Starts at full height, falls to a level, stays there, and falls to 0. */
    public static Envelope falling(int decay, int level, int sustain, int release) {
        return new Envelope(
                List.of(new Stage(0, FULL), new Stage(decay, level), new Stage(sustain, level), new Stage(release, 0)),
                false);
    }

    public Envelope withStage(int index, Stage changed) {
        List<Stage> all = new ArrayList<>(stages);
        all.set(index, changed);
        return new Envelope(all, holds);
    }

    public Envelope holding(boolean changed) {
        return new Envelope(stages, changed);
    }

    public int frames() {
        return stages.stream().mapToInt(Stage::frames).sum();
    }

    /** When a stage ends in a sound of this length. Stages that are too long for it shrink in proportion. */
    public double endOf(int stage, int length) {
        int end = 0;
        for (int index = 0; index <= stage; index++) {
            end += stages.get(index).frames();
        }
        if (frames() > length) {
            return (double) end * length / frames();
        }
        return holds && stage >= SUSTAIN ? end + length - frames() : end;
    }

    /** From 0 to 1, in the middle of a frame. */
    public double levelAt(int frame, int length) {
        double time = frame + 0.5;
        double start = 0;
        int from = 0;
        for (int stage = ATTACK; stage <= RELEASE; stage++) {
            double end = endOf(stage, length);
            int to = stages.get(stage).level();
            if (time < end) {
                return (from + (to - from) * (time - start) / (end - start)) / FULL;
            }
            start = end;
            from = to;
        }
        return 0;
    }
}
