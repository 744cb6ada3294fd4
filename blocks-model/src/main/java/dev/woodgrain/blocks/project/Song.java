package dev.woodgrain.blocks.project;

import java.util.List;

/**
 * Patterns of notes, and the order in which they play.
 *
 * @param tempo in quarter notes a minute
 * @param loops whether the editor plays it over and over; in the game, the block says
 * @param patterns never none
 * @param sequence never empty
 */
public record Song(Id id, String name, int tempo, boolean loops, List<SongPattern> patterns, List<Chip> sequence)
        implements Asset {
    public static final int SLOWEST = 8;
    public static final int FASTEST = 255;
    public static final int USUAL_TEMPO = 140;
    public static final int MOST_PATTERNS = 250;
    public static final int MOST_CHIPS = 250;
    public static final int MOST_REPEATS = 99;

    /** A place in the sequence: a pattern, by its place in the list, and how many times it plays. */
    public record Chip(int pattern, int repeats) {}

    public Song {
        patterns = List.copyOf(patterns);
        sequence = List.copyOf(sequence);
    }

    /** A song that plays one pattern once. */
    public static Song of(String name, SongPattern pattern) {
        return new Song(Id.fresh(), name, USUAL_TEMPO, false, List.of(pattern), List.of(new Chip(0, 1)));
    }

    @Override
    public Song as(Id otherId, String otherName) {
        return new Song(otherId, otherName, tempo, loops, patterns, sequence);
    }

    @Override
    public List<Id> uses() {
        return patterns.stream()
                .flatMap(pattern -> pattern.tracks().stream())
                .map(Track::instrument)
                .distinct()
                .toList();
    }

    public int tempoOf(SongPattern pattern) {
        return pattern.tempo().orElse(tempo);
    }

    public Song withTempo(int changed) {
        return new Song(id, name, changed, loops, patterns, sequence);
    }

    public Song looping(boolean changed) {
        return new Song(id, name, tempo, changed, patterns, sequence);
    }

    public Song withPatterns(List<SongPattern> changed) {
        return new Song(id, name, tempo, loops, changed, sequence);
    }

    public Song withSequence(List<Chip> changed) {
        return new Song(id, name, tempo, loops, patterns, changed);
    }
}
