package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.search.Reading;
import dev.woodgrain.ide.layout.Snapping;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Carries blocks with the keyboard: the arrows step through the places where they fit, or with Shift move freely. */
final class Moving {
    /** How far, in pixels at 100 %, one press moves the blocks freely. */
    private static final int STRIDE = 20;
    /** How far the blocks hover from their ghost, so that both are seen. */
    private static final Point2D HOVER = new Point2D(28, 14);

    private final BlockCanvas canvas;
    private final Overlay overlay;
    private final Carry carry;
    private final List<Snapping.Target> targets;
    private int index = -1;

    Moving(BlockCanvas canvas, Overlay overlay, Lifted lifted) {
        this.canvas = canvas;
        this.overlay = overlay;
        Optional<Place> home = BlockTree.find(
                        canvas.document().project(), lifted.runs().get(0).get(0).id())
                .map(BlockTree.Site::place);
        carry = Carry.lifting(canvas, overlay, lifted);
        targets = carry.canJoin() ? carry.snapping().all() : List.of();
        IntStream.range(0, targets.size())
                .filter(i -> home.equals(Optional.of(targets.get(i).place())))
                .findFirst()
                .ifPresent(this::aimAt);
        overlay.keepSaying(Words.of("canvas.moving"));
    }

    /** Handles a key, and returns whether the move goes on. */
    boolean press(KeyEvent event) {
        KeyCode key = event.getCode();
        if (key == KeyCode.ESCAPE) {
            cancel();
            return false;
        }
        if (key == KeyCode.ENTER || key == KeyCode.SPACE) {
            overlay.keepSaying("");
            carry.putDown("edit.move");
            return false;
        }
        int right = key == KeyCode.RIGHT ? 1 : key == KeyCode.LEFT ? -1 : 0;
        int down = key == KeyCode.DOWN ? 1 : key == KeyCode.UP ? -1 : 0;
        boolean freely = event.isShiftDown() || event.isShortcutDown() || event.isAltDown();
        if (key.isArrowKey() && (freely || !step(right + down))) {
            index = -1;
            carry.aim(Optional.empty());
            show(carry.shift().add(right * STRIDE, down * STRIDE));
        }
        return true;
    }

    void cancel() {
        overlay.keepSaying("");
        carry.cancel();
    }

    /** Goes to the next place that fits, or from open canvas to the nearest. Returns whether there is one. */
    private boolean step(int way) {
        Point2D here = carry.start().add(carry.shift());
        Stream<Integer> candidates = index < 0
                ? IntStream.range(0, targets.size())
                        .boxed()
                        .sorted(Comparator.comparingDouble(i ->
                                here.distance(targets.get(i).x(), targets.get(i).y())))
                : IntStream.rangeClosed(1, targets.size())
                        .mapToObj(i -> Math.floorMod(index + way * i, targets.size()));
        Optional<Integer> next =
                candidates.filter(i -> carry.snapping().fits(targets.get(i))).findFirst();
        next.ifPresent(this::aimAt);
        return next.isPresent();
    }

    private void aimAt(int next) {
        index = next;
        Snapping.Target target = targets.get(next);
        carry.aim(Optional.of(target));
        show(new Point2D(target.x(), target.y()).subtract(carry.start()).add(HOVER));
        BlockTree.block(canvas.document().project(), target.place().block())
                .ifPresent(block -> canvas.setAccessibleText(Words.of(
                        "tell.place."
                                + target.place().getClass().getSimpleName().toLowerCase(Locale.ROOT),
                        Reading.heading(block, canvas.document().project()))));
    }

    private void show(Point2D shift) {
        carry.moveBy(shift);
        canvas.bringIntoView(carry.head());
        carry.moveBy(shift);
    }
}
