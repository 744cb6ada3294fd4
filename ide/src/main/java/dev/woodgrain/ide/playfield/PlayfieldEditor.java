package dev.woodgrain.ide.playfield;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.PixelEditor;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Deed;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.ImportTarget;
import dev.woodgrain.ide.pixel.Layer;
import dev.woodgrain.ide.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** The pixel editor over a playfield, and its height, its colours and, on DPC+, its resolution. */
final class PlayfieldEditor extends BorderPane {
    private final Editing<Playfield> editing;
    /** The playfield and the options, since what the kernel shows of one depends on the other. */
    private final ObservableValue<Shown> shown;

    private final Setting<Drawing> drawing;
    private final BooleanProperty stretches = new SimpleBooleanProperty();

    private record Shown(Playfield playfield, Options options) {
        int screenRows() {
            return PlayfieldGrid.finest(options, playfield).rows();
        }

        boolean hasOwnRows() {
            return options.isDpcPlus() && !playfield.ownRows().isEmpty();
        }
    }

    PlayfieldEditor(Editing<Playfield> editing) {
        this.editing = editing;
        shown = Bindings.createObjectBinding(
                () -> new Shown(editing.get(), options()), editing.value(), editing.project());
        drawing = Setting.of(
                shown.map(now -> Playfields.drawingOf(now.playfield(), now.options())),
                (name, change) -> editing.change(name, playfield -> redrawn(playfield, change)));

        PixelEditor editor = new PixelEditor(
                editing.place(), drawing, shown.map(now -> Playfields.mediumOf(now.playfield(), now.options())));
        editor.importAs(
                () -> new ImportTarget(
                        List.of(Playfield.WIDTH), shown.getValue().screenRows(), Playfield.MOST_ROWS, 1, true),
                imported -> drawing.change(
                        Words.naming("deed", Deed.IMPORT),
                        old -> old.cropped(
                                        Playfield.WIDTH,
                                        imported.frames().get(0).height())
                                .withPicture(imported.frames().get(0).picture())
                                .withColours(imported.frames().get(0).colours())));
        Region height = Fields.number(
                "playfield.height",
                drawing.part(Drawing::height, this::withHeight),
                () -> shown.getValue().screenRows(),
                () -> Playfield.MOST_ROWS);
        editor.setHeightIn(height.lookup("#playfield-height"));

        setCenter(editor);
        setBottom(Parts.styled(
                Parts.column(
                        Parts.row(
                                height,
                                Fields.tick("playfield.rescale", Setting.of(stretches)),
                                Fields.tick("playfield.coloured", hasBands(Layer.PIXELS)),
                                bandCount("playfield.colours", Layer.PIXELS),
                                Parts.shownWhile(
                                        isDpcPlus(), Fields.tick("playfield.backgrounds", hasBands(Layer.BACKGROUND))),
                                bandCount("playfield.background-colours", Layer.BACKGROUND),
                                hiddenBackgrounds()),
                        Parts.shownWhile(isDpcPlus(), resolution()),
                        Parts.note(shown.map(PlayfieldEditor::remark))),
                "form-strip"));
    }

    private Region resolution() {
        Setting<List<Integer>> ownRows = editing.part(this::stripRows, this::withOwnRows);
        FlowPane row = Parts.row(Fields.tick(
                "playfield.own-rows",
                editing.part(
                        playfield -> !playfield.ownRows().isEmpty(),
                        (playfield, has) -> withOwnRows(playfield, has ? stripRows(playfield) : List.of()))));
        row.getChildren()
                .add(ownRowsField(
                        "playfield.all-columns",
                        ownRows.part(Collections::max, (old, rows) -> Collections.nCopies(Playfield.STRIPS, rows))));
        for (int strip = 0; strip < Playfield.STRIPS; strip++) {
            int index = strip;
            row.getChildren()
                    .add(ownRowsField(
                            "playfield.strip-" + strip,
                            ownRows.part(all -> all.get(index), (all, rows) -> Lists.withItem(all, index, rows))));
        }
        return row;
    }

    private Region ownRowsField(String key, Setting<Integer> rows) {
        return Parts.shownWhile(
                shown.map(Shown::hasOwnRows), Fields.number(key, rows, 1, PlayfieldGrid.DPC_PLUS_LINES));
    }

    private Setting<Boolean> hasBands(Layer layer) {
        int first = layer == Layer.PIXELS ? Playfield.FIRST_COLOUR : 0;
        return drawing.part(
                now -> !layer.of(now).isEmpty(),
                (now, has) -> layer.with(now, Collections.nCopies(has ? now.height() : 0, first)));
    }

    private Region bandCount(String key, Layer layer) {
        Setting<Integer> count = drawing.part(
                now -> layer.of(now).size(), (now, bands) -> layer.with(now, Playfield.spread(layer.of(now), bands)));
        return Parts.shownWhile(
                shown.map(now -> now.options().isDpcPlus()
                        && !layer.of(Playfields.drawingOf(now.playfield(), now.options()))
                                .isEmpty()),
                Fields.number(key, count, 1, Playfield.MOST_ROWS));
    }

    /** What a playfield brought with it from DPC+. */
    private Node hiddenBackgrounds() {
        return Parts.shownWhile(
                shown.map(now -> !now.options().isDpcPlus()
                        && !now.playfield().backgroundColours().isEmpty()),
                Parts.button(
                        "playfield.drop-backgrounds",
                        "mdi2b-broom",
                        () -> editing.change(
                                Words.of("playfield.drop-backgrounds"),
                                playfield -> playfield.withBackgroundColours(List.of()))));
    }

    private List<Integer> stripRows(Playfield playfield) {
        return PlayfieldGrid.ofStrips(options(), playfield).stream()
                .map(PlayfieldGrid::rows)
                .toList();
    }

    /** More rows pad the picture, and fewer never crop it, unless it is to be stretched. */
    private Playfield withOwnRows(Playfield playfield, List<Integer> ownRows) {
        Playfield changed = playfield.withOwnRows(ownRows);
        return stretches.get()
                ? playfield
                        .resampled(
                                PlayfieldGrid.ofStrips(options(), playfield),
                                PlayfieldGrid.ofStrips(options(), changed))
                        .withOwnRows(ownRows)
                : changed.paddedTo(PlayfieldGrid.finest(options(), changed).rows());
    }

    private Drawing withHeight(Drawing old, int height) {
        return old.resized(Playfield.WIDTH, height, stretches.get());
    }

    private Playfield redrawn(Playfield playfield, UnaryOperator<Drawing> change) {
        return Playfields.withDrawing(playfield, change.apply(Playfields.drawingOf(playfield, options())), options());
    }

    private ObservableValue<Boolean> isDpcPlus() {
        return shown.map(now -> now.options().isDpcPlus());
    }

    private Options options() {
        return editing.project().getValue().options();
    }

    private static String remark(Shown now) {
        boolean isTall = now.playfield().picture().height() > now.screenRows();
        return Words.of(
                now.hasOwnRows() ? "playfield.has-own-rows" : isTall ? "playfield.is-tall" : "playfield.fills",
                now.screenRows());
    }
}
