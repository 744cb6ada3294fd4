package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.midi.Arrangement;
import dev.woodgrain.blocks.midi.Arranger;
import dev.woodgrain.blocks.midi.Casting;
import dev.woodgrain.blocks.midi.MidiReader;
import dev.woodgrain.blocks.midi.Piece;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.sound.Transposition;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.play.Recital;
import dev.woodgrain.ide.sound.DarkScreen;
import dev.woodgrain.ide.sound.Listening;
import dev.woodgrain.ide.sound.SoundFiles;
import dev.woodgrain.ide.words.Words;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Asks which parts of a MIDI file to take, and shows what becomes of them before they join the game. */
final class MidiDialog {
    private static final List<OptionalInt> CHANNELS =
            List.of(OptionalInt.empty(), OptionalInt.of(0), OptionalInt.of(1));
    private static final List<Integer> GRIDS = List.of(16, 8, 4, 2);
    private static final double WIDTH = 560;
    private static final double REPORT_HEIGHT = 120;
    private static final double PART_HEIGHT = 58;
    private static final double MOST_PARTS_IN_VIEW = 4.5;

    private final Editing<Song> editing;
    private final Piece piece;
    private final Setting<Casting> casting;
    private final ObjectProperty<Arrangement> arrangement;
    private final Listening listening;

    private MidiDialog(Editing<Song> editing, String name, Piece piece, Listening listening) {
        this.editing = editing;
        this.piece = piece;
        this.listening = listening;
        casting = Setting.of(new SimpleObjectProperty<>(Casting.suggestedFor(piece)));
        arrangement = new SimpleObjectProperty<>(Arranger.arrange(name, piece, casting.get()));
        casting.value().subscribe((before, now) -> {
            listening.stop();
            arrangement.set(Arranger.arrange(name, piece, now));
        });
    }

    static void ask(Editing<Song> editing, SoundFiles files, Listening listening) {
        files.open(
                        (file, in) -> new MidiDialog(editing, FileKind.stem(file), MidiReader.read(in), listening),
                        FileKind.MIDI)
                .ifPresent(dialog -> dialog.show(files));
    }

    private void show(SoundFiles files) {
        Dialog<ButtonType> dialog = editing.place()
                .shared()
                .dialogs()
                .dialog(Words.of("midi.title", arrangement.get().song().name()), form());
        ButtonType take = new ButtonType(Words.of("midi.take"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().setAll(take, ButtonType.CANCEL);
        Node button = Parts.identify(dialog.getDialogPane().lookupButton(take), "midi.take");
        button.disableProperty()
                .bind(casting.value().map(chosen -> chosen.channels().isEmpty()));
        dialog.setOnHidden(event -> {
            listening.stop();
            if (take.equals(dialog.getResult())) {
                files.add(projectOf(arrangement.get()), Song.class);
            }
        });
        dialog.show();
    }

    /** The parts that are suggested come first. */
    private Region form() {
        ScrollPane parts = Parts.styled(
                new ScrollPane(Parts.column(IntStream.range(0, piece.parts().size())
                        .boxed()
                        .sorted(Comparator.comparing(
                                index -> !casting.get().channels().containsKey(index)))
                        .map(this::part)
                        .toArray(Node[]::new))),
                "form-scroll");
        parts.setFitToWidth(true);
        parts.setMinHeight(Region.USE_PREF_SIZE);
        parts.setPrefHeight(
                PART_HEIGHT * Math.min(MOST_PARTS_IN_VIEW, piece.parts().size()));
        Setting<Integer> shift = Setting.of(
                arrangement.map(Arrangement::shift),
                (name, change) -> casting.change(
                        name,
                        old -> old.withShift(
                                OptionalInt.of(change.apply(arrangement.get().shift())))));
        Setting<Boolean> isBest = casting.part(
                old -> old.shift().isEmpty(),
                (old, best) -> old.withShift(
                        best
                                ? OptionalInt.empty()
                                : OptionalInt.of(arrangement.get().shift())));
        Label report = Parts.identify(new Label(), "midi.report");
        report.textProperty().bind(arrangement.map(this::report));
        report.setWrapText(true);
        report.setAlignment(Pos.TOP_LEFT);
        report.setMinHeight(REPORT_HEIGHT);
        VBox form = Parts.column(
                parts,
                Parts.row(
                        Fields.choice(
                                "midi.grid",
                                casting.part(Casting::grid, Casting::withGrid),
                                () -> GRIDS,
                                ticks -> Words.of("step.share", Note.TICKS_A_STEP / ticks)),
                        Fields.number("midi.shift", shift, -Transposition.FURTHEST, Transposition.FURTHEST),
                        Fields.tick("midi.best", isBest),
                        Parts.button("midi.listen", "mdi2p-play-pause", this::listen)),
                report);
        form.setPrefWidth(WIDTH);
        return DarkScreen.dress(form);
    }

    private Region part(int index) {
        Piece.Part part = piece.parts().get(index);
        IntSummaryStatistics keys = part.notes().stream().mapToInt(Note::key).summaryStatistics();
        String detail = Words.of(
                part.isDrums() ? "midi.drums" : "midi.notes",
                keys.getCount(),
                Note.nameOf(keys.getMin()),
                Note.nameOf(keys.getMax()));
        Setting<OptionalInt> channel = casting.part(
                old -> Stream.ofNullable(old.channels().get(index))
                        .mapToInt(Integer::intValue)
                        .findFirst(),
                (old, chosen) -> old.withPart(index, chosen));
        HBox row = new HBox(
                new VBox(
                        Parts.styled(new Label(Ruler.shorten(part.name(), Menus.LONGEST_NAME)), "asset-name"),
                        Parts.styled(new Label(detail), "asset-detail")),
                Parts.spring(),
                Fields.segments(
                        "midi.channel",
                        channel,
                        CHANNELS,
                        each -> each.isEmpty() ? Words.of("midi.channel.none") : Integer.toString(each.getAsInt())));
        return Parts.styled(Parts.identify(row, "midi.part." + index), "midi-part");
    }

    private void listen() {
        if (listening.isPlaying()) {
            listening.stop();
        } else {
            listening.play(Recital.of(arrangement.get().song(), false, projectOf(arrangement.get())));
        }
    }

    private String report(Arrangement made) {
        return Stream.concat(
                        Stream.of(SongFacts.of(made.song(), projectOf(made))),
                        made.losses().entrySet().stream()
                                .map(loss -> Words.naming("midi.loss", loss.getKey(), loss.getValue())))
                .collect(Collectors.joining("\n"));
    }

    private Project projectOf(Arrangement made) {
        return Project.EMPTY
                .withOptions(editing.project().getValue().options())
                .withAssets(Stream.<Asset>concat(made.instruments().stream(), Stream.of(made.song()))
                        .toList());
    }
}
