package dev.woodgrain.codegen.generator.sound;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import dev.woodgrain.codegen.generator.sound.SongTables.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Which song plays, and how far it has come. All of that is one entry of the playlist. */
public final class Music implements Feature {
    private static final int TICKS_FOR_NEW_NOTES = 5;

    private final List<Id> numbered;
    private final Features features;
    private final SongTables tables;
    private final Band band;
    private final Cell entry = Cell.number("music entry");
    private final Cell lastEnded = Cell.number("song that ended");
    private final Cell partIsOver = Cell.flag("music part over");
    private final Cell paused = Cell.flag("music paused");
    private final Cell loops = Cell.flag("music loops");

    /** By what holds of the entry that is being left. */
    private final Map<Truth, Occurrence> chipEnds = new LinkedHashMap<>();

    /** By what holds of the 0 that ends a song. */
    private final Map<Truth, Occurrence> songEnds = new LinkedHashMap<>();

    private Music(SongTables tables, Project project, Features features) {
        this.features = features;
        numbered = project.assets(Song.class).stream().map(Song::id).toList();
        this.tables = tables;
        band = new Band(tables, partIsOver, features);
    }

    /** Only the songs that are played go in the cartridge. */
    public static Music in(Features features, Project project, Supplier<SongTables> played) {
        return features.link(Music.class, "", () -> new Music(played.get(), project, features));
    }

    public boolean has(Song song) {
        return tables.songs().contains(song.id());
    }

    public List<Step> play(Song song, boolean looping) {
        return cue(literal(tables.spanOf(song.id()).first()), looping);
    }

    /** All the project's songs are in the game. A number that none has does nothing. */
    public List<Step> play(Value number, boolean looping) {
        if (numbered.isEmpty()) {
            return List.of();
        }
        Preparation first = new Preparation();
        Value held = first.hold(number);
        List<Integer> cues =
                numbered.stream().map(song -> tables.spanOf(song).first()).toList();
        return first.then(
                when(new Truth.Below(held, cues.size()), cue(Values.column("song cues", cues, held), looping)));
    }

    public List<Step> stop() {
        return inOrder(List.of(assign(entry, 0)), band.fallSilent());
    }

    public List<Step> pause() {
        return inOrder(List.of(set(paused, true)), band.fallSilent());
    }

    public Step unpause() {
        return set(paused, false);
    }

    public Truth isPlaying(Song song) {
        return has(song) ? isWithin(tables.spanOf(song.id())) : Truths.FALSE;
    }

    public Truth isPlaying(Value number) {
        return and(not(equal(entry, 0)), equal(songNumber(), number));
    }

    /** Chips are counted from 1. */
    public Truth isAtChip(int chip) {
        return equal(chipNumbers("chips", span -> span), chip);
    }

    public Truth isAtChip(Song song, int chip) {
        return chipOf(song, chip).map(this::isWithin).orElse(Truths.FALSE);
    }

    public Occurrence endOfAnySong() {
        return watch(songEnds, Truths.TRUE, "song ended");
    }

    public Occurrence endOf(Song song) {
        Truth isIt = has(song) ? equal(entry, tables.spanOf(song.id()).last() + 1) : Truths.FALSE;
        return watch(songEnds, isIt, song.name() + " ended");
    }

    /** The number of the last song that came to its end. */
    public Value lastEnded() {
        return lastEnded;
    }

    public Occurrence endOfAnyChip() {
        return watch(chipEnds, not(equal(endingChip(), 0)), "chip ended");
    }

    public Occurrence endOfChip(int chip) {
        return watch(chipEnds, equal(endingChip(), chip), "chip " + chip + " ended");
    }

    public Occurrence endOfChip(Song song, int chip) {
        Truth isIt = chipOf(song, chip).map(span -> equal(entry, span.last())).orElse(Truths.FALSE);
        return watch(chipEnds, isIt, song.name() + " chip " + chip + " ended");
    }

    public Occurrence noteOf(Sound instrument) {
        return band.noteOf(instrument);
    }

    @Override
    public Stage stage() {
        return Stage.MUSIC;
    }

    @Override
    public int surge() {
        return tables.songs().isEmpty() ? 0 : TICKS_FOR_NEW_NOTES;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                List.of(assign(entry, 0), assign(lastEnded, 0), set(paused, false)), eachOccurrence(Occurrence::setUp));
    }

    @Override
    public List<Step> beforePicture() {
        if (tables.songs().isEmpty()) {
            return List.of();
        }
        Value part = lookUp("playlist", tables.playlist(), entry);
        Snippet follow = Snippet.of("song", "song")
                .with("Entry", entry)
                .with("Paused", paused)
                .with("Loops", loops)
                .with("PartIsOver", partIsOver)
                .with("Part", part)
                .with("FirstEntry", lookUp("playlist", tables.playlist(), Values.plus(entry, 1)))
                .withPart("MindTheTime", () -> Intermission.ifLate(features, Values.literal(0)))
                .withPart("LeavePart", () -> announce(chipEnds))
                .withPart("End", () -> inOrder(announce(songEnds), List.of(assign(lastEnded, songNumber())), stop()))
                .withPart("EnterPart", () -> band.enter(part))
                .withPart("PlayFrame", () -> band.playFrame(part));
        return Steps.section(
                "Play the song", inOrder(eachOccurrence(occurrence -> List.of(occurrence.pass())), follow.steps()));
    }

    @Override
    public List<Routine> routines() {
        return band.routines();
    }

    private List<Step> cue(Value cue, boolean looping) {
        return List.of(assign(entry, cue), set(partIsOver, true), set(paused, false), set(loops, looping));
    }

    private Truth isWithin(Span span) {
        return and(Truths.atLeast(entry, span.first()), Truths.less(entry, span.last() + 1));
    }

    private Optional<Span> chipOf(Song song, int chip) {
        return tables.chipsOf(song.id()).stream().skip(chip - 1L).findFirst();
    }

    /** Also at the 0 that ends the song. */
    private Value songNumber() {
        List<Integer> numbers = blankColumn();
        for (Id song : tables.songs()) {
            Span span = tables.spanOf(song);
            Collections.fill(numbers.subList(span.first(), span.last() + 2), numbered.indexOf(song));
        }
        return Values.column("song numbers", numbers, entry);
    }

    private Value endingChip() {
        return chipNumbers("chip ends", span -> new Span(span.last(), span.last()));
    }

    /** A chip's number at some of its entries, and 0 at all others. */
    private Value chipNumbers(String name, UnaryOperator<Span> some) {
        List<Integer> numbers = blankColumn();
        for (Id song : tables.songs()) {
            List<Span> chips = tables.chipsOf(song);
            for (int index = 0; index < chips.size(); index++) {
                Span span = some.apply(chips.get(index));
                Collections.fill(numbers.subList(span.first(), span.last() + 1), index + 1);
            }
        }
        return Values.column(name, numbers, entry);
    }

    private List<Integer> blankColumn() {
        return new ArrayList<>(Collections.nCopies(tables.playlist().size(), 0));
    }

    private static Occurrence watch(Map<Truth, Occurrence> watched, Truth condition, String name) {
        return watched.computeIfAbsent(condition, first -> new Occurrence(name));
    }

    private static List<Step> announce(Map<Truth, Occurrence> watched) {
        return watched.entrySet().stream()
                .map(each -> when(each.getKey(), each.getValue().happen()))
                .toList();
    }

    private List<Step> eachOccurrence(Function<Occurrence, List<Step>> steps) {
        return Stream.of(chipEnds.values(), songEnds.values(), band.occurrences())
                .flatMap(Collection::stream)
                .flatMap(occurrence -> steps.apply(occurrence).stream())
                .toList();
    }
}
