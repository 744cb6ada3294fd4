package dev.woodgrain.blocks.midi;

import dev.woodgrain.blocks.project.Note;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;

/**
 * What Woodgrain can use of a MIDI file. Time is in a song's ticks, from the start of the file.
 *
 * @param tempos by the tick at which each comes into force; there is one at 0
 * @param stepsABar in eighth notes, by the first time signature
 */
public record Piece(List<Part> parts, NavigableMap<Integer, Integer> tempos, int stepsABar) {
    /** The notes of one MIDI channel in one track, never none, in the order in which they start. */
    public record Part(String name, boolean isDrums, List<Note> notes) {
        public int middleKey() {
            return notes.stream().map(Note::key).sorted().toList().get(notes.size() / 2);
        }
    }

    int tempoAt(int tick) {
        return Objects.requireNonNull(tempos.floorEntry(tick)).getValue();
    }
}
