package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.OptionalInt;

/**
 * A stretch of a song. A step is an eighth note.
 *
 * @param tempo its own, if it does not go at the song's
 */
public record SongPattern(String name, int steps, OptionalInt tempo, List<Track> tracks) {
    public static final int MOST_STEPS = 64;
    public static final int MOST_TICKS = MOST_STEPS * Note.TICKS_A_STEP;
    public static final int USUAL_STEPS = 16;
    public static final int MOST_TRACKS = 16;

    public SongPattern {
        tracks = List.copyOf(tracks);
    }

    public static SongPattern of(String name, int steps, List<Track> tracks) {
        return new SongPattern(name, steps, OptionalInt.empty(), tracks);
    }

    public int ticks() {
        return steps * Note.TICKS_A_STEP;
    }

    public SongPattern withName(String changed) {
        return new SongPattern(changed, steps, tempo, tracks);
    }

    /** Notes beyond the end are kept, and not played. */
    public SongPattern withSteps(int changed) {
        return new SongPattern(name, changed, tempo, tracks);
    }

    public SongPattern withTempo(OptionalInt changed) {
        return new SongPattern(name, steps, changed, tracks);
    }

    public SongPattern withTracks(List<Track> changed) {
        return new SongPattern(name, steps, tempo, changed);
    }
}
