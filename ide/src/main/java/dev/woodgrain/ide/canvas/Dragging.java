package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.Clipping;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Carries blocks with the pointer, wherever in the editor the drag began, until the button comes up or Escape. */
public final class Dragging {
    /** How near to an edge, in pixels, the pointer makes the canvas scroll. */
    private static final double SCROLLS_WITHIN = 32;
    /** Pixels a second, with the pointer on the edge. */
    private static final double SCROLL_SPEED = 700;
    /** How long it must stay there first, so that passing through on the way to the toolbox moves nothing. */
    private static final long SCROLLS_AFTER_NANOS = 250_000_000;

    private static final PseudoClass READY = PseudoClass.getPseudoClass("ready");
    private static final PseudoClass DELETING = PseudoClass.getPseudoClass("deleting");

    /** The blocks, the point of the canvas at which they were taken, and whether the project had them before. */
    private record Held(Carry carry, Point2D grip, boolean isNew) {}

    private final BlockCanvas canvas;
    private final Overlay overlay;
    private final List<Node> bins = new ArrayList<>();
    private final EdgeScroller scroller = new EdgeScroller();
    private Point2D pointer = Point2D.ZERO;
    private @Nullable Held held;

    public Dragging(BlockCanvas canvas, Overlay overlay, Node editor) {
        this.canvas = canvas;
        this.overlay = overlay;
        editor.addEventFilter(MouseEvent.ANY, this::follow);
        editor.addEventFilter(KeyEvent.ANY, event -> {
            if (held != null) {
                event.consume();
                if (event.getCode() == KeyCode.ESCAPE) {
                    cancel();
                }
            }
        });
        canvas.camera().addListener((property, old, moved) -> update());
        canvas.document().projectProperty().addListener((property, old, changed) -> cancel());
    }

    /** Blocks that are dropped on this node are deleted. */
    public void addBin(Node bin) {
        bins.add(bin);
    }

    /** Starts to carry new blocks, held at a distance from their top left corner, in pixels at 100 %. */
    public void carryNew(List<Block> blocks, Point2D inBlock, Point2D scenePoint) {
        Point2D grip = canvas.fromScene(scenePoint);
        Stack stack = new Stack(
                (int) Math.round(grip.getX() - inBlock.getX()), (int) Math.round(grip.getY() - inBlock.getY()), blocks);
        begin(
                new Held(new Carry(canvas, overlay, canvas.document().project(), List.of(stack)), grip, true),
                scenePoint);
    }

    /** Starts to carry whole stacks by the first one's hat. The names that they need come when they are put down. */
    public void carryNew(Clipping.Pasted pasted, Point2D scenePoint) {
        Point2D grip = canvas.fromScene(scenePoint);
        Stack first = pasted.stacks().get(0);
        int right = (int) (grip.getX() - first.x() - Sizes.ROW);
        int down = (int) (grip.getY() - first.y() - Sizes.ROW / 2);
        List<Stack> stacks = pasted.stacks().stream()
                .map(stack -> new Stack(stack.x() + right, stack.y() + down, stack.blocks()))
                .toList();
        cancel();
        // The blocks may call subroutines among themselves.
        List<Stack> all = Stream.concat(pasted.project().stacks().stream(), stacks.stream())
                .toList();
        canvas.measurer().useNamesOf(pasted.project().withStacks(all));
        begin(new Held(new Carry(canvas, overlay, pasted.project(), stacks), grip, true), scenePoint);
    }

    void carry(Lifted lifted, Point2D grip, Point2D scenePoint) {
        begin(new Held(Carry.lifting(canvas, overlay, lifted), grip, false), scenePoint);
    }

    private void begin(Held next, Point2D scenePoint) {
        cancel();
        held = next;
        pointer = scenePoint;
        canvas.requestFocus();
        canvas.setCursor(Cursor.CLOSED_HAND);
        bins.forEach(bin -> bin.pseudoClassStateChanged(READY, !next.isNew()));
        scroller.begin();
        update();
    }

    private void follow(MouseEvent event) {
        if (held == null) {
            return;
        }
        if (List.of(
                        MouseEvent.MOUSE_DRAGGED,
                        MouseEvent.MOUSE_MOVED,
                        MouseEvent.MOUSE_PRESSED,
                        MouseEvent.MOUSE_RELEASED)
                .contains(event.getEventType())) {
            event.consume();
            pointer = new Point2D(event.getSceneX(), event.getSceneY());
            update();
            if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
                drop(held);
            }
        }
    }

    private void update() {
        if (held == null) {
            return;
        }
        Carry carry = held.carry();
        carry.moveBy(canvas.fromScene(pointer).subtract(held.grip()));
        boolean deleting = isOverBin() && !held.isNew();
        bins.forEach(bin -> bin.pseudoClassStateChanged(DELETING, deleting && isOver(bin)));
        carry.fade(deleting);
        if (isOver(canvas) && !isOverBin()) {
            overlay.keepSaying(carry.snap().map(Insertion::explain).orElse(""));
        } else {
            carry.aim(Optional.empty());
            overlay.keepSaying(deleting ? Words.of("canvas.drop-to-delete") : "");
        }
    }

    private void drop(Held dropped) {
        String reason = overlay.message().getText();
        end();
        if (isOverBin()) {
            dropped.carry().throwAway();
        } else if (isOver(canvas)) {
            dropped.carry().putDown(dropped.isNew() ? "edit.add" : "edit.move");
            overlay.say(reason);
        } else {
            dropped.carry().cancel();
        }
    }

    private void cancel() {
        if (held != null) {
            held.carry().cancel();
            end();
        }
    }

    private void end() {
        held = null;
        scroller.stop();
        overlay.keepSaying("");
        canvas.setCursor(null);
        for (Node bin : bins) {
            bin.pseudoClassStateChanged(READY, false);
            bin.pseudoClassStateChanged(DELETING, false);
        }
    }

    private boolean isOverBin() {
        return bins.stream().anyMatch(this::isOver);
    }

    private boolean isOver(Node node) {
        return Overlay.areaOf(node).contains(pointer.getX(), pointer.getY());
    }

    /** Scrolls the canvas while the pointer stays near one of its edges. */
    private final class EdgeScroller extends AnimationTimer {
        private long previous;
        private long awayUntil;
        /** A block that is brought in slowly from the toolbox crosses an edge, and should move nothing. */
        private boolean hasClearedTheToolbox;

        void begin() {
            previous = 0;
            hasClearedTheToolbox = false;
            start();
        }

        @Override
        public void handle(long now) {
            Area view = Overlay.areaOf(canvas);
            double right = push(pointer.getX(), view.x(), view.right());
            double down = push(pointer.getY(), view.y(), view.bottom());
            hasClearedTheToolbox |= right >= 0;
            if (previous == 0 || !hasClearedTheToolbox || isOverBin() || (right == 0 && down == 0)) {
                awayUntil = now;
            } else if (now - awayUntil > SCROLLS_AFTER_NANOS) {
                double distance = SCROLL_SPEED * (now - previous) / 1e9;
                canvas.camera().set(canvas.camera().get().panned(right * distance, down * distance));
            }
            previous = now;
        }

        /** From -1, on or past the low edge, to 1 at the high one. */
        private static double push(double at, double low, double high) {
            double depth = Math.max(0, at - (high - SCROLLS_WITHIN)) - Math.max(0, low + SCROLLS_WITHIN - at);
            return Math.max(-1, Math.min(1, depth / SCROLLS_WITHIN));
        }
    }
}
