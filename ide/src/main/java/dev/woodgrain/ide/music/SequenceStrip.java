package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Song.Chip;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Reordering;
import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The chips of the song in a row, to be opened and dragged into order, and the controls of the open one. */
final class SequenceStrip {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");

    private final Focus focus;
    private final Editing<Song> song;
    private final List<Label> chips = new ArrayList<>();
    private final HBox row = Parts.styled(Parts.identify(new HBox(), "sequence"), "sequence");
    private final ScrollPane scroll = Parts.styled(new ScrollPane(row), "form-scroll");
    private final MenuButton add = Parts.menu("chip.add", "mdi2p-plus");
    private final Reordering reordering = new Reordering(Orientation.HORIZONTAL, () -> chips, this::move);
    private int revealed;

    SequenceStrip(Focus focus) {
        this.focus = focus;
        song = focus.song();
    }

    Region node() {
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setFitToHeight(true);
        scroll.setMinHeight(Region.USE_PREF_SIZE);
        HBox.setHgrow(scroll, Priority.ALWAYS);
        row.setFocusTraversable(true);
        row.setOnKeyPressed(this::press);
        song.place().actions().handle(Action.DELETE, row.focusedProperty(), this::delete);
        focus.onChange(this::refresh);
        Label caption = Parts.styled(new Label(Words.of("song.sequence")), "field-caption");
        caption.setMinWidth(Region.USE_PREF_SIZE);
        return Parts.styled(new HBox(caption, add, scroll), "sequence-strip");
    }

    List<Node> controls() {
        Setting<SongPattern> pattern = focus.pattern();
        Setting<Boolean> hasTempo = pattern.part(
                old -> old.tempo().isPresent(),
                (old, has) -> old.withTempo(has ? OptionalInt.of(song.get().tempo()) : OptionalInt.empty()));
        Setting<Integer> tempo = pattern.part(
                old -> old.tempo().orElse(Song.USUAL_TEMPO), (old, changed) -> old.withTempo(OptionalInt.of(changed)));
        Button delete = Parts.tool("chip.delete", Action.DELETE.icon(), this::delete);
        delete.disableProperty().bind(song.value().map(shown -> shown.sequence().size() == 1));
        return List.of(
                Parts.styled(
                        Fields.text("pattern.name", pattern.part(SongPattern::name, SongPattern::withName)),
                        "pattern-name"),
                Fields.number(
                        "chip.repeats",
                        focus.chip().part(Chip::repeats, (old, repeats) -> new Chip(old.pattern(), repeats)),
                        1,
                        Song.MOST_REPEATS),
                Fields.number(
                        "pattern.steps",
                        pattern.part(SongPattern::steps, SongPattern::withSteps),
                        1,
                        SongPattern.MOST_STEPS),
                Fields.tick("pattern.own-tempo", hasTempo),
                Parts.shownWhile(hasTempo.value(), Fields.number("pattern.tempo", tempo, Song.SLOWEST, Song.FASTEST)),
                delete);
    }

    /** Those that no chip plays. */
    void deleteUnusedPatterns() {
        song.change(Words.of("edit.delete-patterns"), old -> {
            List<Integer> used = old.sequence().stream()
                    .map(Chip::pattern)
                    .distinct()
                    .sorted()
                    .toList();
            return old.withPatterns(used.stream().map(old.patterns()::get).toList())
                    .withSequence(old.sequence().stream()
                            .map(chip -> new Chip(used.indexOf(chip.pattern()), chip.repeats()))
                            .toList());
        });
    }

    /** The labels stay, since one of them may be under the pointer. */
    private void refresh() {
        List<Chip> sequence = song.get().sequence();
        while (chips.size() < sequence.size()) {
            chips.add(chip(chips.size()));
        }
        chips.subList(sequence.size(), chips.size()).clear();
        if (!row.getChildren().equals(chips)) {
            row.getChildren().setAll(chips);
        }
        for (int index = 0; index < sequence.size(); index++) {
            Chip chip = sequence.get(index);
            chips.get(index).setText(Words.of("chip.label", nameOf(chip.pattern()), chip.repeats()));
            chips.get(index).pseudoClassStateChanged(OPEN, index == focus.chipIndex());
        }
        add.setDisable(sequence.size() == Song.MOST_CHIPS);
        add.getItems().setAll(offers());
        if (revealed != focus.chipIndex() && row.getScene() != null) {
            revealed = focus.chipIndex();
            Scrolling.reveal(scroll, chips.get(revealed));
        }
    }

    private Label chip(int index) {
        Label chip = Parts.styled(Parts.identify(new Label(), "chip." + (index + 1)), "sequence-chip");
        chip.setGraphic(Parts.styled(new Label(Integer.toString(index + 1)), "chip-number"));
        chip.setMinWidth(Region.USE_PREF_SIZE);
        chip.setOnMousePressed(event -> {
            row.requestFocus();
            focus.goToChip(index);
            event.consume();
        });
        reordering.install(chip);
        return chip;
    }

    private List<MenuItem> offers() {
        List<MenuItem> items = new ArrayList<>();
        if (song.get().patterns().size() < Song.MOST_PATTERNS) {
            items.add(Menus.item(
                    Words.of("chip.add.empty"), "mdi2p-plus", () -> addPattern(track -> track.withNotes(List.of()))));
            items.add(Menus.item(Words.of("chip.add.copy"), Action.DUPLICATE.icon(), () -> addPattern(track -> track)));
        }
        IntStream.range(0, song.get().patterns().size())
                .forEach(index -> items.add(Menus.item(
                        Words.of("chip.add.again", nameOf(index)), "mdi2r-repeat", () -> addChip(index, old -> old))));
        return items;
    }

    /** Like the open one, with its tracks changed. */
    private void addPattern(UnaryOperator<Track> change) {
        SongPattern open = focus.pattern().get();
        int index = song.get().patterns().size();
        SongPattern added = open.withName(Words.of("pattern.new", index + 1))
                .withTracks(open.tracks().stream().map(change).toList());
        addChip(index, old -> old.withPatterns(Lists.edited(old.patterns(), all -> all.add(added))));
    }

    /** After the open one. */
    private void addChip(int pattern, UnaryOperator<Song> preparation) {
        int place = focus.chipIndex() + 1;
        song.change(
                Words.of("edit.add-chip"),
                old -> preparation
                        .apply(old)
                        .withSequence(Lists.edited(old.sequence(), all -> all.add(place, new Chip(pattern, 1)))));
        focus.goToChip(place);
    }

    private void delete() {
        int place = focus.chipIndex();
        if (song.get().sequence().size() > 1) {
            changeSequence("edit.delete-chip", all -> all.remove(place));
        }
    }

    private void move(int from, int to) {
        changeSequence("edit.move-chip", all -> all.add(to, all.remove(from)));
        focus.goToChip(to);
    }

    private void changeSequence(String editKey, Consumer<List<Chip>> change) {
        song.change(Words.of(editKey), old -> old.withSequence(Lists.edited(old.sequence(), change)));
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            int to = Math.max(
                    0, Math.min(chips.size() - 1, focus.chipIndex() + (event.getCode() == KeyCode.LEFT ? -1 : 1)));
            if (event.isAltDown()) {
                move(focus.chipIndex(), to);
            } else {
                focus.goToChip(to);
            }
            event.consume();
        }
    }

    private String nameOf(int pattern) {
        return Ruler.shorten(song.get().patterns().get(pattern).name(), Menus.LONGEST_NAME / 2);
    }
}
