package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Snapping;
import dev.woodgrain.ide.layout.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Works a block editor with the real pointer. It finds blocks on the screen, and scrolls to them first. */
public final class EditorRobot {
    /** Where a block is held: just inside its left end, where there is never a field. */
    private static final Point2D GRIP = new Point2D(3, 16);

    private final FxRobot robot;
    private final BlockEditor editor;
    private final BlockCanvas canvas;

    public EditorRobot(FxRobot robot, BlockEditor editor) {
        this.robot = robot;
        this.editor = editor;
        canvas = editor.canvas();
    }

    /** Drags the toolbox's first block of a type to a place, and returns its id there. */
    public Id dragFromToolbox(BlockType type, Place place) {
        return dragFromToolbox(type::isTypeOf, place);
    }

    public Id dragFromToolbox(Predicate<Block> wanted, Place place) {
        holdFromToolbox(wanted, place);
        letGo();
        return onFx(() -> canvas.selection().subject().orElseThrow());
    }

    public void holdFromToolbox(Predicate<Block> wanted, Place place) {
        List<Block> offered = new ArrayList<>();
        Point2D from = onFx(() -> editor.toolbox()
                .showOffer(block -> wanted.test(block) && offered.add(block), GRIP)
                .orElseThrow());
        hold(from, onFx(() -> target(place, offered)));
    }

    /** Drags a placed block, with those below it. */
    public void drag(Id block, Place place) {
        hold(block, place);
        letGo();
    }

    /** As {@link #drag}, but keeps the button down. */
    public void hold(Id block, Place place) {
        List<Block> carried = onFx(() ->
                BlockTree.find(canvas.document().project(), block).orElseThrow().rest());
        hold(pointOf(block), onFx(() -> target(place, carried)));
    }

    public void hold(Point2D from, Point2D to) {
        robot.moveTo(from, Motion.DIRECT).press(MouseButton.PRIMARY).moveTo(to, Motion.DIRECT);
        WaitForAsyncUtils.waitForFxEvents();
    }

    public void letGo() {
        robot.release(MouseButton.PRIMARY);
        WaitForAsyncUtils.waitForFxEvents();
    }

    /** Clicks a number or text field, types and presses Enter. */
    public void fillIn(Id block, Field field, String text) {
        robot.clickOn(pointOf(block, field.key())).write(text).type(KeyCode.ENTER);
    }

    /** Opens a dropdown and clicks one of its lines. */
    public void choose(Id block, Field field, String label) {
        robot.clickOn(pointOf(block, field.key())).clickOn(label);
    }

    /** A point on a block that is on none of its fields. */
    public Point2D pointOf(Id block) {
        return onFx(
                () -> onScreen(placed(block).x() + GRIP.getX(), placed(block).y() + GRIP.getY()));
    }

    /** The middle of a field, socket or button. */
    public Point2D pointOf(Id block, String key) {
        return onFx(() -> {
            Area area = canvas.areaOf(new Spot.Control(block, key)).orElseThrow();
            return onScreen(area.middleX(), area.middleY());
        });
    }

    /** Where a point of the canvas is on the screen. */
    public Point2D pointAt(double x, double y) {
        return onFx(() -> onScreen(x, y));
    }

    public static <T> T onFx(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(20_000, question);
    }

    private Point2D target(Place place, List<Block> carried) {
        if (place instanceof Place.OnCanvas spot) {
            return onScreen(spot.x() + GRIP.getX(), spot.y() + GRIP.getY());
        }
        Snapping.Target target = new Snapping(canvas.sheet(), canvas.measurer().pile(new Stack(0, 0, carried)))
                .all().stream()
                        .filter(candidate -> candidate.place().equals(place))
                        .findFirst()
                        .orElseThrow();
        return onScreen(target.x() + GRIP.getX(), target.y() + GRIP.getY());
    }

    private Placed placed(Id block) {
        return canvas.sheet().locate(block).orElseThrow();
    }

    private Point2D onScreen(double x, double y) {
        Area point = new Area(x, y, 1, 1);
        if (!canvas.seen().contains(x, y)) {
            canvas.bringIntoView(point.grown(Sizes.GUTTER));
        }
        Area inView = canvas.camera().get().inView(point);
        return canvas.localToScreen(inView.x(), inView.y());
    }
}
