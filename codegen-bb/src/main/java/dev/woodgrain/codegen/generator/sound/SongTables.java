package dev.woodgrain.codegen.generator.sound;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.blocks.sound.Performance;
import dev.woodgrain.blocks.sound.Performance.Beat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The songs of a game, packed. A <i>part</i> is a pattern, or a piece of one that is too busy for a page. The
 * <i>playlist</i> has an entry for each time that a part plays, so one byte of RAM tells song, chip and repeat.
 *
 * <p>Entry 0 stands for no song. Each song then has a cue, where it waits to start; its parts, counted from 1; and a 0.
 * The byte after that 0, which is the next song's cue, holds the entry to go back to for a loop.
 */
public final class SongTables {
    /** What is left for the parts of a single song. */
    public static final int MOST_PLAYS = Paging.BYTES - 4;

    /** Where a part is: its page, and its start in that page's score for each channel in use. */
    record Part(int page, List<Integer> starts) {}

    /** Entries of the playlist, both ends included. */
    record Span(int first, int last) {}

    private final Performance performance;
    private final List<Integer> channels;
    private final List<SongPage> pages = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final List<Integer> playlist = new ArrayList<>(List.of(0, 0));
    private final Map<Id, List<Span>> chips = new LinkedHashMap<>();

    public SongTables(List<Song> songs, Project project) {
        performance = new Performance(project);
        List<Integer> inUse = songs.stream()
                .flatMap(song ->
                        song.sequence().stream().map(chip -> song.patterns().get(chip.pattern())))
                .flatMap(pattern -> pattern.tracks().stream())
                .filter(track -> !track.notes().isEmpty())
                .map(Track::channel)
                .distinct()
                .sorted()
                .toList();
        channels = inUse.isEmpty() ? List.of(0) : inUse;
        songs.forEach(this::add);
    }

    /** Packing stops once they do not. */
    public boolean fit() {
        return playlist.size() <= Paging.BYTES;
    }

    /** What the songs take in a cartridge, beside the code that plays them. */
    public int bytes() {
        return playlist.size()
                + pages.stream().mapToInt(SongPage::bytes).sum()
                + Paging.bytesOf(partColumn(Part::page))
                + IntStream.range(0, channels.size())
                        .map(index ->
                                Paging.bytesOf(partColumn(part -> part.starts().get(index))))
                        .sum();
    }

    List<Integer> channels() {
        return channels;
    }

    List<SongPage> pages() {
        return pages;
    }

    List<Integer> playlist() {
        return playlist;
    }

    /** Indexed by what the playlist holds, so it has a first byte that is never read. */
    List<Integer> partColumn(Function<Part, Integer> value) {
        return Stream.concat(parts.stream().limit(1), parts.stream()).map(value).toList();
    }

    Set<Id> songs() {
        return chips.keySet();
    }

    /** The cue counts with the first chip. There are none for a song that is not in the game. */
    List<Span> chipsOf(Id song) {
        return chips.getOrDefault(song, List.of());
    }

    Span spanOf(Id song) {
        List<Span> all = chipsOf(song);
        return new Span(all.get(0).first(), all.get(all.size() - 1).last());
    }

    private void add(Song song) {
        int cue = playlist.size() - 1;
        Map<Integer, List<Integer>> partsOfPatterns = new HashMap<>();
        List<Span> spans = new ArrayList<>();
        for (Song.Chip chip : song.sequence()) {
            if (!fit()) {
                return;
            }
            List<Integer> played = partsOfPatterns.computeIfAbsent(
                    chip.pattern(),
                    index -> place(channels.stream()
                            .map(channel -> performance.of(song, song.patterns().get(index), channel))
                            .toList()));
            int first = spans.isEmpty() ? cue : playlist.size();
            Collections.nCopies(chip.repeats(), played).forEach(playlist::addAll);
            spans.add(new Span(first, playlist.size() - 1));
        }
        playlist.addAll(List.of(0, cue + 1));
        chips.put(song.id(), spans);
    }

    /** Returns the numbers of the parts that play these frames. */
    private List<Integer> place(List<List<Beat>> beats) {
        List<List<Stroke>> strokes = beats.stream().map(Stroke::cut).toList();
        if (pages.isEmpty() || !pages.get(pages.size() - 1).hasRoomFor(strokes)) {
            if (!new SongPage().hasRoomFor(strokes)) {
                int frames = beats.get(0).size();
                List<Integer> halves = new ArrayList<>(place(slice(beats, 0, frames / 2)));
                halves.addAll(place(slice(beats, frames / 2, frames)));
                return halves;
            }
            pages.add(new SongPage());
        }
        Part part = new Part(pages.size() - 1, pages.get(pages.size() - 1).add(strokes));
        if (!parts.contains(part)) {
            parts.add(part);
        }
        return List.of(parts.indexOf(part) + 1);
    }

    private static List<List<Beat>> slice(List<List<Beat>> beats, int from, int to) {
        return beats.stream().map(channel -> channel.subList(from, to)).toList();
    }
}
