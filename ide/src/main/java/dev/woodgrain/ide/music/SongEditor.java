package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.sound.Transposition;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.play.Recital;
import dev.woodgrain.ide.sound.DarkScreen;
import dev.woodgrain.ide.sound.Listening;
import dev.woodgrain.ide.sound.SoundFiles;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Puts the parts of the Music tab together: the song on top, then the open chip, the open track and its notes. */
final class SongEditor {
    private static final List<Integer> SNAPS = List.of(32, 16, 8, 4, 2);

    private final Editing<Song> song;
    private final Focus focus;
    private final SoundFiles files;
    private final SequenceStrip sequence;
    private final ObjectProperty<Integer> snap = new SimpleObjectProperty<>(Note.TICKS_A_STEP);
    private final BooleanProperty showsChart = new SimpleBooleanProperty();

    SongEditor(Editing<Song> song) {
        this.song = song;
        focus = new Focus(song);
        files = new SoundFiles(song.place());
        sequence = new SequenceStrip(focus);
    }

    Region node() {
        Tracks tracks = new Tracks(focus);
        PianoRoll roll = new PianoRoll(focus, tracks, snap, showsChart);
        Transport transport = new Transport(focus, roll);
        FlowPane trackRow = Parts.row(tracks.controls().toArray(Node[]::new));
        trackRow.getChildren()
                .addAll(
                        Fields.choice(
                                "roll.snap",
                                Setting.of(snap),
                                () -> SNAPS,
                                ticks -> Words.of("step.share", Note.TICKS_A_STEP / ticks)),
                        Fields.tick("roll.chart", Setting.of(showsChart)));
        VBox top = new VBox(
                songStrip(transport),
                Parts.styled(
                        new VBox(sequence.node(), Parts.row(sequence.controls().toArray(Node[]::new))), "song-band"),
                Parts.styled(new VBox(tracks.buttons(), trackRow), "song-band"));
        Label remark = Parts.styled(Parts.identify(new Label(), "roll.remark"), "roll-remark");
        remark.textProperty().bind(roll.remark());
        BorderPane root = new BorderPane(roll);
        root.setTop(top);
        root.setBottom(remark);
        root.setOnKeyPressed(transport::press);
        return DarkScreen.dress(root);
    }

    private Region songStrip(Transport transport) {
        Label facts = Parts.styled(Parts.identify(new Label(), "song.facts"), "card-caption");
        facts.setMinHeight(30);
        Runnable showFacts = () -> facts.setText(SongFacts.of(song.get(), focus.project()));
        song.value().subscribe(now -> showFacts.run());
        song.project()
                .map(project -> List.of(project.assets(Sound.class), project.options()))
                .subscribe((before, now) -> showFacts.run());
        FlowPane row = Parts.row(
                transport.buttons(),
                Fields.number("song.tempo", song.part(Song::tempo, Song::withTempo), Song.SLOWEST, Song.FASTEST),
                Fields.tick("song.loops", song.part(Song::loops, Song::looping)),
                facts);
        HBox.setHgrow(row, Priority.ALWAYS);
        Listening trial = new Listening(song);
        Button midi = Parts.button("song.midi", "mdi2p-piano", () -> {
            transport.stop();
            MidiDialog.ask(song, files, trial);
        });
        return Parts.styled(new HBox(row, Parts.styled(new HBox(midi, menu()), "chips")), "transport");
    }

    private MenuButton menu() {
        return Parts.menu(
                "song.menu",
                "mdi2d-dots-vertical",
                Menus.item(Words.of("song.import"), "mdi2i-import", () -> files.importAll(Song.class)),
                Menus.item(
                        Words.of("sound.wave"),
                        "mdi2w-waveform",
                        () -> files.exportWave(Recital.of(song.get(), false, focus.project()))),
                Menus.item(Words.of("song.export"), "mdi2e-export", () -> files.export(List.of(song.get()))),
                new SeparatorMenuItem(),
                Menus.item(
                        Words.of("song.best-key"),
                        "mdi2a-auto-fix",
                        () -> transpose(transposition().best(song.get()))),
                Menus.item(Words.of("song.up"), "mdi2a-arrow-up", () -> transpose(1)),
                Menus.item(Words.of("song.down"), "mdi2a-arrow-down", () -> transpose(-1)),
                Menus.item(Words.of("song.tidy"), "mdi2b-broom", sequence::deleteUnusedPatterns));
    }

    private Transposition transposition() {
        return new Transposition(focus.project().assets(Sound.class));
    }

    private void transpose(int shift) {
        song.change(Words.of("edit.transpose"), old -> transposition().apply(old, shift));
        song.place().shared().dialogs().mention(Words.of("song.transposed", shift, Math.abs(shift)));
    }
}
