package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.TitlePicture.Box;
import dev.woodgrain.blocks.project.TitlePicture.Extent;
import dev.woodgrain.blocks.project.TitlePicture.Size;
import dev.woodgrain.blocks.project.TitlePicture.Window;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.FrameStrip;
import dev.woodgrain.ide.easel.PixelEditor;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Frame;
import dev.woodgrain.ide.pixel.ImportTarget;
import dev.woodgrain.ide.pixel.Pixel;
import dev.woodgrain.ide.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The pixel editor over a title picture's frames, and what is true of them all. */
final class PictureEditor extends BorderPane {
    private final Editing<TitlePicture> editing;
    private final Setting<List<Frame>> frames;
    private final BooleanProperty stretches = new SimpleBooleanProperty();

    PictureEditor(Editing<TitlePicture> editing) {
        this.editing = editing;
        frames = editing.part(TitlePictures::framesOf, (picture, changed) -> with(picture, picture.size(), changed));
        FrameStrip strip = new FrameStrip(
                editing.place(), frames, editing.value().map(TitlePictures::mediumOf), TitlePicture.MOST_FRAMES);
        editing.onSwitch(() -> strip.open(0));
        PixelEditor editor = strip.editor(editing.place());
        editor.importAs(this::importTarget, strip::take);
        Node height = Fields.number(
                "picture.height",
                ofAll(TitlePicture::height, (drawing, rows) -> drawing.resized(drawing.width(), rows, stretches.get())),
                () -> 1,
                () -> TitlePicture.MOST_ROWS / editing.get().kept().size());
        editor.setHeightIn(height.lookup("#picture-height"));
        setCenter(editor);
        setBottom(new VBox(Parts.styled(settings(height), "form-strip"), strip));
    }

    private Region settings(Node height) {
        ObservableValue<TitlePicture> picture = editing.value();
        Setting<Window> window = editing.part(TitlePicture::window, TitlePicture::withWindow);
        Setting<Box> box = editing.part(TitlePicture::box, TitlePicture::withBox);
        return Parts.row(
                Fields.segments(
                        "picture.size",
                        editing.part(TitlePicture::size, this::withSize),
                        List.of(Size.values()),
                        TitlePictures::label),
                height,
                Fields.tick("sprites.rescale", Setting.of(stretches)),
                Fields.text("picture.words", editing.part(whole -> "", this::lettered)),
                Parts.shownWhile(
                        picture.map(whole -> !whole.hasRowColours()),
                        Fields.colour("picture.colour", editing.part(TitlePicture::colour, TitlePicture::withColour))),
                Parts.shownWhile(
                        picture.map(whole -> whole.size().takesRowColours()),
                        Fields.tick("picture.coloured", ofAll(TitlePicture::hasRowColours, this::withColours))),
                Parts.shownWhile(
                        picture.map(whole -> whole.size().takesBox()),
                        Fields.choice(
                                "picture.box",
                                box.part(Box::extent, (old, extent) -> new Box(extent, old.colour())),
                                () -> List.of(Extent.values()),
                                extent -> Words.naming("picture.box", extent))),
                Parts.shownWhile(
                        picture.map(
                                whole -> whole.size().takesBox() && whole.box().extent() != Extent.OFF),
                        Fields.colour(
                                "picture.box-colour",
                                box.part(Box::colour, (old, colour) -> new Box(old.extent(), colour)))),
                Fields.number(
                        "picture.window",
                        editing.part(
                                TitlePicture::rowsInSight,
                                (whole, rows) -> whole.withWindow(new Window(
                                        rows == whole.height() ? 0 : rows,
                                        whole.window().firstRow()))),
                        () -> 1,
                        () -> editing.get().height()),
                Parts.shownWhile(
                        picture.map(whole -> whole.rowsOutOfSight() > 0),
                        Fields.number(
                                "picture.first-row",
                                window.part(Window::firstRow, (old, row) -> new Window(old.rows(), row)),
                                () -> 0,
                                () -> editing.get().rowsOutOfSight())),
                Parts.shownWhile(
                        picture.map(whole -> whole.frames().size() > 1),
                        Fields.tick(
                                "picture.once", editing.part(TitlePicture::playsOnce, TitlePicture::withPlaysOnce))));
    }

    /** Something that every frame has alike. */
    private <T> Setting<T> ofAll(Function<TitlePicture, T> reader, BiFunction<Drawing, T, Drawing> writer) {
        return editing.part(
                reader, (picture, value) -> redrawn(picture, picture.size(), drawing -> writer.apply(drawing, value)));
    }

    private TitlePicture withSize(TitlePicture picture, Size size) {
        return redrawn(picture, size, drawing -> drawing.resized(size.width(), drawing.height(), stretches.get()));
    }

    private Drawing withColours(Drawing drawing, boolean coloured) {
        return drawing.withColours(Collections.nCopies(
                coloured ? drawing.height() : 0, editing.get().colour()));
    }

    /** Draws the words into the middle of every frame, as large as they fit. */
    private TitlePicture lettered(TitlePicture picture, String typed) {
        String words = TextFont.spell(typed).strip();
        int mostLetters = picture.size().width() / TextFont.WIDTH;
        if (!TextFont.lacking(typed).isEmpty() || words.length() > mostLetters || picture.height() < TextFont.HEIGHT) {
            mention(Words.of("picture.words.refused", mostLetters, TextFont.HEIGHT, TextFont.CHARACTERS));
            return picture;
        }
        Drawing letters =
                Drawing.of(TextStyle.of(editing.project().getValue()).font().write(words));
        int across = picture.size().width() / Math.max(1, letters.width());
        int down = picture.height() / TextFont.HEIGHT;
        // Each letter ends in a blank column, which should not push the words off the middle.
        int left = (picture.size().width() - (letters.width() - 1) * across) / 2;
        int top = (picture.height() - TextFont.HEIGHT * down) / 2;
        return redrawn(
                picture,
                picture.size(),
                drawing -> drawing.redrawn(pixel -> drawing.isLit(pixel)
                        || letters.isLit(new Pixel(
                                Math.floorDiv(pixel.x() - left, across), Math.floorDiv(pixel.y() - top, down)))));
    }

    private ImportTarget importTarget() {
        Size size = editing.get().size();
        return new ImportTarget(
                List.of(size.width()), 1, TitlePicture.MOST_ROWS, TitlePicture.MOST_ROWS, size.takesRowColours());
    }

    private TitlePicture redrawn(TitlePicture picture, Size size, UnaryOperator<Drawing> change) {
        return with(
                picture,
                size,
                TitlePictures.framesOf(picture).stream()
                        .map(frame -> frame.withDrawing(change.apply(frame.drawing())))
                        .toList());
    }

    private TitlePicture with(TitlePicture picture, Size size, List<Frame> changed) {
        TitlePicture next = picture.withFrames(
                size,
                changed.stream()
                        .map(frame -> new TitlePicture.Frame(
                                frame.drawing().picture(),
                                size.takesRowColours() ? frame.drawing().colours() : List.of(),
                                frame.duration()))
                        .toList());
        // A new frame needs room for pixels of its own, or nothing could be drawn on it.
        boolean lacksRoom =
                changed.size() > picture.frames().size() && changed.size() * next.height() > TitlePicture.MOST_ROWS;
        if (lacksRoom || !next.fits()) {
            mention(Words.of("picture.too-many-rows", TitlePicture.MOST_ROWS));
            return picture;
        }
        return next;
    }

    private void mention(String words) {
        editing.place().shared().dialogs().mention(words);
    }
}
