package dev.woodgrain.ide.window;

import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.testfx.matcher.control.LabeledMatchers.hasText;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.easel.PixelEditor;
import dev.woodgrain.ide.pixel.Layer;
import dev.woodgrain.ide.pixel.Pixel;
import dev.woodgrain.ide.play.Picture;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.testfx.robot.Motion;

/** The steps that the tests of the tabs share. */
abstract class TabTest extends WindowTest {
    void showTab(TabKind kind) {
        clickOn("#" + kind.id());
    }

    /** Clicks the button above the list, and returns what it made. */
    <A extends Asset> A makeAsset(Class<A> kind) {
        clickOn("#make-asset");
        return last(kind);
    }

    Project project() {
        return onFx(() -> window.document().project());
    }

    <A extends Asset> A last(Class<A> kind) {
        List<A> all = project().assets(kind);
        return all.get(all.size() - 1);
    }

    /** Makes these the game's only blocks, run as play starts. */
    void startWith(Block... blocks) {
        changeTo(Trial.game(project(), List.of(blocks)));
    }

    /** Replaces the text of a box, such as a number's, and presses Enter. */
    void fillIn(String id, String text) {
        TextInputControl box = lookup(id).query();
        clickOn(box).interact(box::selectAll);
        write(text).type(KeyCode.ENTER);
    }

    /** Opens a dropdown or a menu, and clicks one of its lines. */
    void choose(String id, String line) {
        clickOn(id);
        Node item = lookup(".menu-item .label").lookup(hasText(line)).query();
        clickOn(item);
    }

    void chooseColour(String id, int colour) {
        clickOn(id).clickOn(String.format(Locale.ROOT, "#colour-%02X", colour));
    }

    /** Drags the pixel editor's tool through some pixels, each given as x and y. One pixel is a click. */
    void stroke(int... xsAndYs) {
        PixelEditor editor = lookup(".pixel-editor").query();
        strokeThrough(IntStream.range(0, xsAndYs.length / 2)
                .mapToObj(i -> onFx(() -> laidOut(editor).pointOf(new Pixel(xsAndYs[2 * i], xsAndYs[2 * i + 1]))))
                .toList());
    }

    /** Paints some bands of one of the pixel editor's strips. */
    void colourBands(Layer layer, int colour, int first, int last) {
        chooseColour("#easel-colour", colour);
        PixelEditor editor = lookup(".pixel-editor").query();
        strokeThrough(onFx(() -> List.of(laidOut(editor).pointOf(layer, first), editor.pointOf(layer, last))));
    }

    void dragOnto(Node dragged, Node target) {
        strokeThrough(List.of(point(dragged).query(), point(target).query()));
    }

    void strokeThrough(List<Point2D> points) {
        moveTo(points.get(0), Motion.DIRECT).press(MouseButton.PRIMARY);
        points.stream().skip(1).forEach(point -> moveTo(point, Motion.DIRECT));
        release(MouseButton.PRIMARY);
    }

    /** A robot is quicker than the next pulse, which would otherwise do this. */
    static <N extends Node> N laidOut(N node) {
        node.getScene().getRoot().applyCss();
        node.getScene().getRoot().layout();
        return node;
    }

    void undo() {
        clickOn("#undo");
    }

    /** Waits until the latest edit has been built, and the preview shows something. */
    void waitForPicture(String description, Predicate<Picture> shows) {
        waitUntil(description, () -> isBuilt() && picture().filter(shows).isPresent());
    }

    /** Whether the preview that a tab draws with the real kernel has a colour. Call it on the JavaFX thread. */
    boolean kernelViewShows(int colour) {
        Image view = laidOut(lookup("#kernel-view").query()).snapshot(null, null);
        int width = (int) view.getWidth();
        return IntStream.range(0, width * (int) view.getHeight())
                .anyMatch(at ->
                        (view.getPixelReader().getArgb(at % width, at / width) & 0xFFFFFF) == Tv.NTSC.rgb(colour));
    }

    /** The smallest rectangle around the pixels of a colour, in colour clocks and scanlines. */
    static Optional<Rectangle2D> extentOf(int colour, Picture picture) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < Picture.WIDTH; x++) {
                if (has(colour, picture, x, y)) {
                    xs.accept(x);
                    ys.accept(y);
                }
            }
        }
        return xs.getCount() == 0
                ? Optional.empty()
                : Optional.of(new Rectangle2D(
                        xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1));
    }

    /** What the pixels of a colour draw, as rows of X and dots, where each takes so many clocks and scanlines. */
    static List<String> shapeOf(int colour, Picture picture, int clocks, int scanlines) {
        List<String> rows = new ArrayList<>();
        extentOf(colour, picture).ifPresent(extent -> {
            for (int y = (int) extent.getMinY(); y < extent.getMaxY(); y += scanlines) {
                StringBuilder row = new StringBuilder();
                for (int x = (int) extent.getMinX(); x < extent.getMaxX(); x += clocks) {
                    row.append(has(colour, picture, x, y) ? 'X' : '.');
                }
                rows.add(row.toString());
            }
        });
        return rows;
    }

    private static boolean has(int colour, Picture picture, int x, int y) {
        return (picture.argbAt(x, y) & 0xFFFFFF) == Tv.NTSC.rgb(colour);
    }
}
