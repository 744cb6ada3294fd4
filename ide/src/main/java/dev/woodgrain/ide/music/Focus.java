package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Song.Chip;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Where in the open song the user works: a chip of the sequence, that chip's pattern, a track, and some notes. */
final class Focus {
    private static final Track NO_TRACK = new Track(new Id(""), 0, List.of());

    private final Editing<Song> editing;
    private final IntegerProperty chip = new SimpleIntegerProperty();
    private final IntegerProperty track = new SimpleIntegerProperty();
    private final ObjectProperty<Set<Note>> selected = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Optional<Phrase>> draft = new SimpleObjectProperty<>(Optional.empty());
    private final Setting<Chip> chipSetting;
    private final Setting<SongPattern> patternSetting;
    private final Setting<Track> trackSetting;

    Focus(Editing<Song> editing) {
        this.editing = editing;
        chipSetting = item(editing, Song::sequence, Song::withSequence, song -> chipIndex(song), new Chip(0, 1));
        patternSetting = item(
                editing,
                Song::patterns,
                Song::withPatterns,
                song -> song.sequence().get(chipIndex(song)).pattern(),
                editing.get().patterns().get(0));
        trackSetting = item(patternSetting, SongPattern::tracks, SongPattern::withTracks, this::trackIndex, NO_TRACK);
        editing.onSwitch(() -> {
            goToChip(0);
            goToTrack(0);
        });
    }

    Editing<Song> song() {
        return editing;
    }

    Project project() {
        return editing.project().getValue();
    }

    Setting<Chip> chip() {
        return chipSetting;
    }

    Setting<SongPattern> pattern() {
        return patternSetting;
    }

    /** One with no notes and no instrument, while the pattern has none. */
    Setting<Track> track() {
        return trackSetting;
    }

    int chipIndex() {
        return chipIndex(editing.get());
    }

    /** -1 while the pattern has no track. */
    int trackIndex() {
        return trackIndex(patternSetting.get());
    }

    void goToChip(int index) {
        selected.set(Set.of());
        chip.set(index);
    }

    void goToTrack(int index) {
        if (index != trackIndex()) {
            selected.set(Set.of());
        }
        track.set(index);
    }

    Optional<Sound> instrumentOf(Track played) {
        return AssetEdits.find(project(), played.instrument(), Sound.class);
    }

    Optional<Sound> instrument() {
        return instrumentOf(trackSetting.get());
    }

    boolean isDrum(Track played) {
        return instrumentOf(played)
                .filter(sound -> sound.role() == Sound.Role.PERCUSSION)
                .isPresent();
    }

    /** The track's notes as they are shown: during a drag, as it would leave them. */
    Phrase phrase() {
        return draft.get()
                .orElseGet(() -> new Phrase(trackSetting.get().notes(), Set.of()).selecting(selected.get()::contains));
    }

    void sketch(Phrase shown) {
        draft.set(Optional.of(shown));
    }

    boolean isSketching() {
        return draft.get().isPresent();
    }

    void keep(Phrase phrase) {
        selected.set(phrase.selected());
        trackSetting.change(Words.of("edit.notes"), old -> old.withNotes(phrase.notes()));
        draft.set(Optional.empty());
    }

    /** Calls back now, and whenever the project or the place in it changes. */
    void onChange(Runnable listener) {
        Stream.<ObservableValue<?>>of(editing.value(), editing.project(), chip, track)
                .forEach(each -> each.subscribe((before, now) -> listener.run()));
        listener.run();
    }

    /** Calls back when notes are selected or dragged. */
    void onGesture(Runnable listener) {
        Stream.<ObservableValue<?>>of(selected, draft).forEach(each -> each.subscribe((before, now) -> listener.run()));
    }

    private int chipIndex(Song song) {
        return Math.min(chip.get(), song.sequence().size() - 1);
    }

    private int trackIndex(SongPattern pattern) {
        return Math.min(track.get(), pattern.tracks().size() - 1);
    }

    /** The item of a list that has the focus. Changes to the stand-in, which is shown for an empty list, are lost. */
    private <W, T> Setting<T> item(
            Setting<W> whole,
            Function<W, List<T>> reader,
            BiFunction<W, List<T>, W> writer,
            ToIntFunction<W> place,
            T standIn) {
        ObservableValue<T> value = Bindings.createObjectBinding(
                () -> place.applyAsInt(whole.get()) < 0
                        ? standIn
                        : reader.apply(whole.get()).get(place.applyAsInt(whole.get())),
                whole.value(),
                chip,
                track);
        return Setting.of(
                value,
                (name, change) -> whole.change(name, old -> {
                    int index = place.applyAsInt(old);
                    return index < 0
                            ? old
                            : writer.apply(
                                    old,
                                    Lists.edited(
                                            reader.apply(old), list -> list.set(index, change.apply(list.get(index)))));
                }));
    }
}
