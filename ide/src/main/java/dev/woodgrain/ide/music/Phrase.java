package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Note;
import java.util.Collection;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The notes of a track, and which of them are selected. No edit leaves two that start together. */
record Phrase(List<Note> notes, Set<Note> selected) {
    Phrase selecting(Predicate<Note> wanted) {
        return new Phrase(notes, notes.stream().filter(wanted).collect(Collectors.toSet()));
    }

    /** They take the place of any that start with them, and become the selection. */
    Phrase with(Collection<Note> added) {
        Map<Integer, Note> byStart = new TreeMap<>();
        Stream.concat(notes.stream(), added.stream()).forEach(note -> byStart.put(note.start(), note));
        return new Phrase(List.copyOf(byStart.values()), Set.of()).selecting(Set.copyOf(added)::contains);
    }

    Phrase without(Predicate<Note> unwanted) {
        return new Phrase(notes.stream().filter(unwanted.negate()).toList(), selected).selecting(selected::contains);
    }

    Phrase changing(UnaryOperator<Note> change) {
        return without(selected::contains).with(selected.stream().map(change).toList());
    }

    /** As far as all of the selection stays within the pattern and on the keyboard. */
    Phrase moved(int ticks, int keys, int end) {
        if (selected.isEmpty()) {
            return this;
        }
        IntSummaryStatistics pitches = selected.stream().mapToInt(Note::key).summaryStatistics();
        int across = Math.max(-start(), Math.min(ticks, Math.max(0, end - end())));
        int up = Math.max(Note.LOWEST_KEY - pitches.getMin(), Math.min(keys, Note.HIGHEST_KEY - pitches.getMax()));
        return changing(note -> note.movedBy(across, up));
    }

    Phrase stretched(int ticks, int shortest, int end) {
        return changing(note -> note.withLength(Math.max(
                1, Math.min(end - note.start(), Math.max(Math.min(shortest, note.length()), note.length() + ticks)))));
    }

    /** The selection again, straight after itself, as far as it fits. */
    Phrase repeated(int end) {
        int span = end() - start();
        return pasted(selected.stream().map(note -> note.movedBy(span, 0)).toList(), end);
    }

    Phrase pasted(Collection<Note> copied, int end) {
        List<Note> fitting = copied.stream()
                .filter(note -> note.start() < end)
                .map(note -> note.withLength(Math.min(note.length(), end - note.start())))
                .toList();
        return fitting.isEmpty() ? this : with(fitting);
    }

    Optional<Note> firstSelected() {
        return selected.stream().min(Comparator.comparingInt(Note::start));
    }

    int start() {
        return firstSelected().map(Note::start).orElse(0);
    }

    int end() {
        return selected.stream().mapToInt(Note::end).max().orElse(0);
    }
}
