package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The notes that one instrument plays on one channel, in the order in which they start. */
public record Track(Id instrument, int channel, List<Note> notes) {
    public static final int CHANNELS = 2;
    public static final int MOST_NOTES = 2048;

    public Track {
        notes = notes.stream().sorted(Comparator.comparingInt(Note::start)).toList();
    }

    /** From a word for each step: a key such as {@code C#4}, a dash to hold the last one, or a dot for a rest. */
    public static Track of(Id instrument, int channel, String steps) {
        List<String> words = List.of(steps.strip().split(" +"));
        List<Note> notes = new ArrayList<>();
        for (int step = 0; step < words.size(); step++) {
            int start = step * Note.TICKS_A_STEP;
            int held =
                    (int) words.stream().skip(step + 1L).takeWhile("-"::equals).count();
            Note.keyNamed(words.get(step))
                    .ifPresent(key -> notes.add(new Note(start, (held + 1) * Note.TICKS_A_STEP, key)));
        }
        return new Track(instrument, channel, notes);
    }

    public Track withInstrument(Id changed) {
        return new Track(changed, channel, notes);
    }

    public Track onChannel(int changed) {
        return new Track(instrument, changed, notes);
    }

    public Track withNotes(List<Note> changed) {
        return new Track(instrument, channel, changed);
    }
}
