package dev.woodgrain.blocks.project;

import java.util.Comparator;
import java.util.List;

/** The notes that one instrument plays on one channel, in the order in which they start. */
public record Track(Id instrument, int channel, List<Note> notes) {
    public static final int CHANNELS = 2;
    public static final int MOST_NOTES = 2048;

    public Track {
        notes = notes.stream().sorted(Comparator.comparingInt(Note::start)).toList();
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
