package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One note of a track. Its start and length are in ticks.
 *
 * @param key as MIDI counts them: 60 is middle C
 * @param pitch the AUDF value that plays it on the instrument's own waveform, if the user would not have the nearest
 */
public record Note(int start, int length, int key, OptionalInt pitch) {
    public static final int TICKS_A_STEP = 32;
    public static final int OCTAVE = 12;
    public static final int MIDDLE_C = 60;
    public static final int LOWEST_KEY = 12;
    public static final int HIGHEST_KEY = 119;

    private static final List<String> NAMES = List.of("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B");

    public Note(int start, int length, int key) {
        this(start, length, key, OptionalInt.empty());
    }

    /** From C0 to B8. */
    public static String nameOf(int key) {
        return NAMES.get(key % OCTAVE) + (key / OCTAVE - 1);
    }

    public static OptionalInt keyNamed(String name) {
        return IntStream.rangeClosed(LOWEST_KEY, HIGHEST_KEY)
                .filter(key -> nameOf(key).equalsIgnoreCase(name))
                .findFirst();
    }

    public int end() {
        return start + length;
    }

    public Note movedBy(int ticks, int keys) {
        return new Note(start + ticks, length, key + keys, keys == 0 ? pitch : OptionalInt.empty());
    }

    public Note withLength(int changed) {
        return new Note(start, changed, key, pitch);
    }

    public Note withPitch(OptionalInt changed) {
        return new Note(start, length, key, changed);
    }
}
