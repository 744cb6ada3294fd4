package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;

/** The tracks of the open pattern as buttons, and the controls of the one that is open. */
final class Tracks {
    private final Focus focus;

    Tracks(Focus focus) {
        this.focus = focus;
    }

    /** A button for each, and one that adds another. */
    Region buttons() {
        FlowPane row = Parts.styled(new FlowPane(), "chips");
        MenuButton add = Parts.menu("track.add", "mdi2p-plus");
        ObjectProperty<List<Object>> shown = new SimpleObjectProperty<>(List.of());
        shown.subscribe((before, now) -> {
            List<Track> tracks = focus.pattern().get().tracks();
            row.getChildren()
                    .setAll(IntStream.range(0, tracks.size())
                            .mapToObj(index -> button(tracks.get(index), index))
                            .toList());
            row.getChildren().add(add);
            add.setDisable(tracks.size() == SongPattern.MOST_TRACKS);
            add.getItems().setAll(offers());
        });
        focus.onChange(() -> shown.set(List.of(
                focus.pattern().get().tracks().stream()
                        .map(track -> track.withNotes(List.of()))
                        .toList(),
                focus.trackIndex(),
                focus.project().assets(Sound.class))));
        return row;
    }

    List<Node> controls() {
        Setting<Track> track = focus.track();
        Setting<Id> instrument = track.part(Track::instrument, Track::withInstrument);
        Region choice = Fields.choice(
                "track.instrument",
                instrument,
                () -> instruments().stream().map(Sound::id).toList(),
                id -> AssetEdits.find(focus.project(), id, Sound.class)
                        .map(Sound::name)
                        .orElseGet(() -> Words.of("form.gone")));
        Region channel = Fields.segments(
                "track.channel", track.part(Track::channel, Track::onChannel), List.of(0, 1), String::valueOf);
        Region tools = Parts.tools(
                Parts.tool(
                        "track.edit",
                        "mdi2t-tune",
                        () -> focus.instrument().ifPresent(focus.song().place().document()::revealAsset)),
                Parts.tool("track.delete", Action.DELETE.icon(), this::delete));
        ObservableValue<Boolean> hasOne =
                focus.pattern().value().map(pattern -> !pattern.tracks().isEmpty());
        return Stream.of(choice, channel, tools)
                .<Node>map(control -> Parts.shownWhile(hasOne, control))
                .toList();
    }

    /** Makes the open track one whose notes have keys, adding one if need be. */
    void openOneForKeys() {
        if (focus.trackIndex() < 0 || focus.isDrum(focus.track().get())) {
            List<Track> tracks = focus.pattern().get().tracks();
            IntStream.range(0, tracks.size())
                    .filter(index -> !focus.isDrum(tracks.get(index)))
                    .findFirst()
                    .ifPresentOrElse(
                            focus::goToTrack,
                            () -> add(instruments().stream()
                                    .filter(sound -> sound.role() == Sound.Role.INSTRUMENT)
                                    .findFirst()
                                    .orElseGet(SoundRecipe.LEAD::usual)));
        }
    }

    private ToggleButton button(Track track, int index) {
        Optional<Sound> instrument = focus.instrumentOf(track);
        String name = instrument.map(Sound::name).orElseGet(() -> Words.of("form.gone"));
        ToggleButton button = new ToggleButton(
                Words.of("track.button", Ruler.shorten(name, Menus.LONGEST_NAME / 3), track.channel()),
                new Circle(5, RollPainter.colourOf(instrument)));
        button.setMnemonicParsing(false);
        button.setSelected(index == focus.trackIndex());
        button.setOnAction(event -> {
            button.setSelected(true);
            focus.goToTrack(index);
        });
        return Parts.styled(Parts.identify(button, "track." + index), "form-button");
    }

    /** The project's instruments, and then a new one of each usual kind. */
    private List<MenuItem> offers() {
        List<MenuItem> items = new ArrayList<>();
        instruments()
                .forEach(sound -> items.add(Menus.item(
                        Ruler.shorten(sound.name(), Menus.LONGEST_NAME), "mdi2m-music-note", () -> add(sound))));
        Stream.of(SoundRecipe.values())
                .filter(recipe -> recipe.role() != Sound.Role.EFFECT)
                .forEach(recipe -> items.add(
                        Menus.item(Words.of("track.new", recipe.label()), "mdi2p-plus", () -> add(recipe.usual()))));
        return items;
    }

    /** The first track goes on channel 0 and the others on channel 1. An instrument that is new joins the project. */
    private void add(Sound instrument) {
        Song song = focus.song().get();
        SongPattern pattern = focus.pattern().get();
        int place = pattern.tracks().size();
        if (place == SongPattern.MOST_TRACKS) {
            return;
        }
        Track track = new Track(instrument.id(), Math.min(1, place), List.of());
        Song changed = song.withPatterns(Lists.edited(
                song.patterns(),
                all -> all.set(
                        focus.chip().get().pattern(),
                        pattern.withTracks(Lists.edited(pattern.tracks(), tracks -> tracks.add(track))))));
        Sound named = instrument.as(
                instrument.id(), Names.unused(instrument.name(), focus.project().assets(Sound.class)));
        focus.song()
                .place()
                .document()
                .apply(new Edit(
                        Words.of("edit.add-track"),
                        project -> AssetEdits.replace(
                                project.assets().contains(instrument) ? project : Names.add(project, named), changed)));
        focus.goToTrack(place);
    }

    private void delete() {
        int index = focus.trackIndex();
        focus.pattern()
                .change(
                        Words.of("edit.delete-track"),
                        pattern -> pattern.withTracks(Lists.edited(pattern.tracks(), all -> all.remove(index))));
    }

    private List<Sound> instruments() {
        return focus.project().assets(Sound.class).stream()
                .filter(Sound::isForMusic)
                .toList();
    }
}
