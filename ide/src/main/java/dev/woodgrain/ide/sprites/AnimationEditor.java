package dev.woodgrain.ide.sprites;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.FrameStrip;
import dev.woodgrain.ide.easel.PixelEditor;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Frame;
import dev.woodgrain.ide.pixel.ImportTarget;
import dev.woodgrain.ide.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The pixel editor over an animation's frames, and what is true of them all. */
final class AnimationEditor extends BorderPane {
    private static final int FIRST_COLOUR = 0x0E;
    private static final List<Integer> WIDTHS = List.of(Animation.WIDTH, Animation.WIDE);

    private final Editing<Animation> editing;
    private final BooleanProperty stretches = new SimpleBooleanProperty();

    AnimationEditor(Editing<Animation> editing) {
        this.editing = editing;
        Setting<List<Frame>> frames = editing.part(AnimationEditor::framesOf, AnimationEditor::withFrames);
        FrameStrip strip = new FrameStrip(
                editing.place(), frames, editing.value().map(Animations::mediumOf), Animation.MOST_FRAMES);
        editing.onSwitch(() -> strip.open(0));
        PixelEditor editor = strip.editor(editing.place());
        editor.importAs(this::importTarget, strip::take);
        Node height =
                Fields.number("sprites.height", ofAll(Animation::height, this::withHeight), 1, Animation.MOST_ROWS);
        editor.setHeightIn(height.lookup("#sprites-height"));
        setCenter(editor);
        setBottom(new VBox(Parts.styled(settings(height), "form-strip"), strip));
    }

    private Region settings(Node height) {
        return Parts.row(
                Fields.segments("sprites.width", ofAll(Animation::width, this::withWidth), WIDTHS, String::valueOf),
                height,
                Fields.tick("sprites.rescale", Setting.of(stretches)),
                Fields.segments(
                        "sprites.stretch",
                        editing.part(Animation::stretch, Animation::withStretch),
                        List.of(Animation.Stretch.values()),
                        stretch -> Words.of("sprites.times", stretch.factor())),
                Fields.tick("sprites.coloured", ofAll(Animation::hasRowColours, AnimationEditor::withColours)));
    }

    /** Something that every frame has alike. */
    private <T> Setting<T> ofAll(Function<Animation, T> reader, BiFunction<Drawing, T, Drawing> writer) {
        return editing.part(
                reader,
                (animation, value) -> withFrames(
                        animation,
                        framesOf(animation).stream()
                                .map(frame -> frame.withDrawing(writer.apply(frame.drawing(), value)))
                                .toList()));
    }

    private Drawing withWidth(Drawing drawing, int width) {
        return drawing.resized(width, drawing.height(), stretches.get());
    }

    private Drawing withHeight(Drawing drawing, int height) {
        return drawing.resized(drawing.width(), height, stretches.get());
    }

    private ImportTarget importTarget() {
        List<Integer> widths = Stream.concat(Stream.of(editing.get().width()), WIDTHS.stream())
                .distinct()
                .toList();
        return new ImportTarget(widths, Animation.MOST_ROWS, Animation.MOST_FRAMES);
    }

    private static Drawing withColours(Drawing drawing, boolean coloured) {
        return drawing.withColours(Collections.nCopies(coloured ? drawing.height() : 0, FIRST_COLOUR));
    }

    private static List<Frame> framesOf(Animation animation) {
        return animation.frames().stream()
                .map(frame -> new Frame(Animations.drawingOf(frame), frame.duration()))
                .toList();
    }

    /** If one frame has colours, they all do, so that each has a strip to paint on. */
    private static Animation withFrames(Animation animation, List<Frame> frames) {
        boolean coloured =
                frames.stream().anyMatch(frame -> !frame.drawing().colours().isEmpty());
        return animation.withFrames(frames.stream()
                .map(frame -> {
                    Drawing drawing = frame.drawing().colours().isEmpty()
                            ? withColours(frame.drawing(), coloured)
                            : frame.drawing();
                    return new Animation.Frame(drawing.picture(), frame.duration(), drawing.colours());
                })
                .toList());
    }
}
