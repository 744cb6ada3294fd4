package dev.woodgrain.blocks.midi;

import dev.woodgrain.blocks.midi.Arrangement.Loss;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.blocks.sound.Performance;
import dev.woodgrain.blocks.sound.Transposition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Thins a piece to one note at a time for each part, cuts it into patterns, and finds the key that is most in tune. */
public final class Arranger {
    private static final int LOWEST_TUNE = 54;
    private static final int DRUM_TICKS = Note.TICKS_A_STEP;
    private static final List<Integer> COLOURS = List.of(0x98, 0xC8, 0x68, 0x28, 0xA8, 0xE8);

    /** General MIDI's keys. All other drums are taken for cymbals. */
    private static final Set<Integer> KICKS = Set.of(35, 36, 41, 43, 45);

    private static final Set<Integer> SNARES = Set.of(37, 38, 39, 40, 47, 48, 50);

    private final Piece piece;
    private final Casting casting;
    private final int steps;
    private final List<Sound> instruments = new ArrayList<>();
    private final List<Track> tracks = new ArrayList<>();
    private final Map<Loss, Integer> losses = new EnumMap<>(Loss.class);

    private Arranger(Piece piece, Casting casting) {
        this.piece = piece;
        this.casting = casting;
        steps = piece.stepsABar() * (piece.stepsABar() < SongPattern.USUAL_STEPS ? 2 : 1);
    }

    public static Arrangement arrange(String name, Piece piece, Casting casting) {
        return new Arranger(piece, casting).arrange(name);
    }

    private Arrangement arrange(String name) {
        for (int index = 0; index < piece.parts().size(); index++) {
            Piece.Part part = piece.parts().get(index);
            Integer channel = casting.channels().get(index);
            if (channel == null || tracks.size() + (part.isDrums() ? 3 : 1) > SongPattern.MOST_TRACKS) {
                lose(Loss.LEFT_OUT, part.notes().size());
            } else if (part.isDrums()) {
                addDrums(part, channel);
            } else {
                addMelody(part, channel);
            }
        }
        Song cut = cut(name);
        Transposition transposition = new Transposition(instruments);
        int shift = casting.shift().orElseGet(() -> transposition.best(cut));
        Song moved = transposition.apply(cut, shift);
        Song song = transposition.foldIntoReach(moved);
        List<Note> before = notesOf(moved);
        List<Note> after = notesOf(song);
        lose(
                Loss.FOLDED,
                IntStream.range(0, after.size())
                        .filter(index -> !after.get(index).equals(before.get(index)))
                        .count());
        lose(Loss.HIDDEN, after.size() - notesHeard(song));
        return new Arrangement(song, instruments, shift, losses);
    }

    /** Of a chord, a tune keeps the highest note and a bass line the lowest. */
    private void addMelody(Piece.Part part, int channel) {
        boolean isLow = part.middleKey() < LOWEST_TUNE;
        Sound sound = (isLow ? SoundRecipe.BASS : SoundRecipe.LEAD).usual();
        Sound.InMusic inMusic = sound.inMusic()
                .withColour(COLOURS.get(instruments.size() % COLOURS.size()))
                .withReach(isLow ? Sound.Reach.ANY : Sound.Reach.TWIN);
        add(
                sound.as(sound.id(), part.name()).withInMusic(inMusic),
                channel,
                oneAtATime(part.notes(), note -> isLow ? note.key() : -note.key()));
    }

    private void addDrums(Piece.Part part, int channel) {
        List<Note> hits = oneAtATime(
                part.notes().stream().map(note -> note.withLength(DRUM_TICKS)).toList(),
                note -> KICKS.contains(note.key()) ? 0 : SNARES.contains(note.key()) ? 1 : 2);
        hits.stream()
                .collect(Collectors.groupingBy(Arranger::drumFor, TreeMap::new, Collectors.toList()))
                .forEach((drum, notes) -> add(
                        drum.usual(),
                        channel,
                        notes.stream()
                                .map(note -> new Note(note.start(), note.length(), Note.MIDDLE_C))
                                .toList()));
    }

    private static SoundRecipe drumFor(Note hit) {
        return KICKS.contains(hit.key())
                ? SoundRecipe.KICK
                : SNARES.contains(hit.key()) ? SoundRecipe.SNARE : SoundRecipe.HI_HAT;
    }

    private void add(Sound instrument, int channel, List<Note> notes) {
        instruments.add(instrument);
        tracks.add(new Track(instrument.id(), channel, notes));
    }

    /** Rounds the notes, keeps the first in rank of those that start together, and ends each by the next. */
    private List<Note> oneAtATime(List<Note> notes, ToIntFunction<Note> rank) {
        NavigableMap<Integer, Note> byStart = new TreeMap<>();
        for (Note note : notes) {
            int start = rounded(note.start());
            byStart.merge(
                    start,
                    new Note(start, Math.max(casting.grid(), rounded(note.end()) - start), note.key()),
                    BinaryOperator.minBy(Comparator.comparingInt(rank)));
        }
        lose(Loss.CHORDS, notes.size() - byStart.size());
        return byStart.values().stream()
                .map(note -> note.withLength(Math.min(
                        note.length(),
                        Objects.requireNonNullElse(byStart.higherKey(note.start()), note.end()) - note.start())))
                .toList();
    }

    private int rounded(int tick) {
        return (tick + casting.grid() / 2) / casting.grid() * casting.grid();
    }

    /** Stretches that are alike share a pattern. The silence before the first note is left out. */
    private Song cut(String name) {
        int ticks = steps * Note.TICKS_A_STEP;
        List<Note> all =
                tracks.stream().flatMap(track -> track.notes().stream()).toList();
        int start = all.stream().mapToInt(Note::start).min().orElse(0) / ticks * ticks;
        int end = Math.min(all.stream().mapToInt(Note::end).max().orElse(1), start + Song.MOST_CHIPS * ticks);
        lose(Loss.TOO_LATE, all.stream().filter(note -> note.start() >= end).count());
        lose(
                Loss.TEMPOS,
                piece.tempos().subMap(start, end).entrySet().stream()
                        .filter(tempo -> tempo.getValue() != tempoAt(tempo.getKey() / ticks * ticks))
                        .count());
        List<SongPattern> patterns = new ArrayList<>();
        List<Song.Chip> sequence = new ArrayList<>();
        for (int from = start; from < end; from += ticks) {
            SongPattern pattern = stretch(from, from + ticks, tempoAt(start));
            if (!patterns.contains(pattern)) {
                patterns.add(pattern);
            }
            append(patterns.indexOf(pattern), sequence);
        }
        List<SongPattern> named = IntStream.range(0, patterns.size())
                .mapToObj(index -> patterns.get(index).withName("part " + (index + 1)))
                .toList();
        return new Song(Id.fresh(), name, tempoAt(start), false, named, sequence);
    }

    private static void append(int pattern, List<Song.Chip> sequence) {
        int last = sequence.size() - 1;
        if (last >= 0
                && sequence.get(last).pattern() == pattern
                && sequence.get(last).repeats() < Song.MOST_REPEATS) {
            sequence.set(last, new Song.Chip(pattern, sequence.get(last).repeats() + 1));
        } else {
            sequence.add(new Song.Chip(pattern, 1));
        }
    }

    /** A note that runs on into the next pattern is struck again there; a drum is not. */
    private SongPattern stretch(int from, int to, int songTempo) {
        List<Track> within = new ArrayList<>();
        for (int index = 0; index < tracks.size(); index++) {
            boolean carries = instruments.get(index).role() != Sound.Role.PERCUSSION;
            within.add(tracks.get(index)
                    .withNotes(tracks.get(index).notes().stream()
                            .filter(note -> note.start() < to && (carries ? note.end() > from : note.start() >= from))
                            .map(note -> {
                                int start = Math.max(from, note.start());
                                return new Note(start - from, Math.min(to, note.end()) - start, note.key());
                            })
                            .toList()));
        }
        int tempo = tempoAt(from);
        return new SongPattern("", steps, tempo == songTempo ? OptionalInt.empty() : OptionalInt.of(tempo), within);
    }

    private int tempoAt(int tick) {
        return Math.max(Song.SLOWEST, Math.min(Song.FASTEST, piece.tempoAt(tick)));
    }

    private long notesHeard(Song song) {
        Performance performance = new Performance(Project.EMPTY.withAssets(List.copyOf(instruments)));
        return song.sequence().stream()
                .mapToLong(chip -> chip.repeats()
                        * IntStream.range(0, Track.CHANNELS)
                                .mapToObj(channel ->
                                        performance.of(song, song.patterns().get(chip.pattern()), channel))
                                .flatMap(List::stream)
                                .filter(beat -> beat.onset().isPresent())
                                .count())
                .sum();
    }

    /** Each as often as it is played. */
    private static List<Note> notesOf(Song song) {
        return song.sequence().stream()
                .flatMap(chip ->
                        Collections.nCopies(chip.repeats(), song.patterns().get(chip.pattern())).stream())
                .flatMap(pattern -> pattern.tracks().stream())
                .flatMap(track -> track.notes().stream())
                .toList();
    }

    private void lose(Loss loss, long count) {
        if (count > 0) {
            losses.merge(loss, (int) count, Integer::sum);
        }
    }
}
