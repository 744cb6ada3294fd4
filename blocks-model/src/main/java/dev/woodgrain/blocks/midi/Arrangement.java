package dev.woodgrain.blocks.midi;

import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import java.util.List;
import java.util.Map;

/**
 * A piece as a song.
 *
 * @param shift by how many semitones it was transposed
 * @param losses how often each thing happened on the way, if it did
 */
public record Arrangement(Song song, List<Sound> instruments, int shift, Map<Loss, Integer> losses) {
    /** What two channels cannot do. */
    public enum Loss {
        /** Notes of parts that were not chosen. */
        LEFT_OUT,
        /** Notes that start together with another of their part. */
        CHORDS,
        /** Notes that start under a note of another part on their channel. */
        HIDDEN,
        /** Notes after the end of the longest song. */
        TOO_LATE,
        /** Notes that were kept, in another octave. */
        FOLDED,
        /** Tempos that begin inside a pattern, or are beyond what a song can have. */
        TEMPOS
    }
}
