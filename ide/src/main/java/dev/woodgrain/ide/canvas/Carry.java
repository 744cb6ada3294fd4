package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.edit.Misfit;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Landing;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.layout.Sheet;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Snapping;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.paint.BlockPainter;
import dev.woodgrain.ide.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;

/**
 * Blocks on their way somewhere, by pointer or by keyboard. The document does not change until they are put down. They
 * are painted once, on a canvas of their own that is then only moved.
 */
final class Carry {
    private final BlockCanvas canvas;
    private final Overlay overlay;
    private final Project rest;
    private final List<Pile> piles;
    private final Sheet ground;
    private final Snapping snapping;
    private final Area painted;
    private final double paintedZoom;
    private final Canvas picture;
    private Point2D shift = Point2D.ZERO;
    private Optional<Snapping.Target> target = Optional.empty();

    /**
     * Picks blocks up.
     *
     * @param rest the project without them
     * @param stacks the blocks, where they are at first
     */
    Carry(BlockCanvas canvas, Overlay overlay, Project rest, List<Stack> stacks) {
        this.canvas = canvas;
        this.overlay = overlay;
        this.rest = rest;
        Sheet carried = canvas.measurer().sheet(stacks);
        piles = carried.piles();
        ground = canvas.measurer().sheet(rest.stacks());
        snapping = new Snapping(ground, piles.get(0));
        Area seen = canvas.seen();
        Area all = carried.extent().orElseThrow().grown(Sizes.SPINE);
        // What is further off than this can never be dragged into view.
        Area inReach = seen.grown(Math.max(seen.width(), seen.height()) * 0.6);
        painted = all.overlaps(inReach)
                ? all.within(inReach)
                : all.within(new Area(all.x(), all.y(), seen.width(), seen.height()));
        paintedZoom = canvas.camera().get().zoom();
        picture = BlockPainter.picture(piles, painted, paintedZoom, canvas.studio(), true);
        picture.setManaged(false);
        picture.setMouseTransparent(true);
        overlay.layer().getChildren().add(picture);
        canvas.show(new BlockCanvas.Preview(ground, Set.of(), Optional.empty()));
        moveBy(Point2D.ZERO);
    }

    /** Picks up blocks that are on the canvas. */
    static Carry lifting(BlockCanvas canvas, Overlay overlay, Lifted lifted) {
        return new Carry(canvas, overlay, lifted.rest(), Runs.asStacks(lifted, canvas));
    }

    /** Whether it is one stack, which alone can join others. */
    boolean canJoin() {
        return piles.size() == 1;
    }

    Snapping snapping() {
        return snapping;
    }

    Optional<Snapping.Target> target() {
        return target;
    }

    Point2D shift() {
        return shift;
    }

    /** The first of the blocks, where it is now. */
    Area head() {
        return piles.get(0).blocks(Area.EVERYWHERE).get(0).heading().moved(shift.getX(), shift.getY());
    }

    Point2D start() {
        return new Point2D(piles.get(0).stack().x(), piles.get(0).stack().y());
    }

    /** Shows the blocks this far from where they were at first. */
    void moveBy(Point2D distance) {
        shift = distance;
        Area area = canvas.inScene(painted.moved(shift.getX(), shift.getY()));
        Point2D middle = overlay.layer().sceneToLocal(area.middleX(), area.middleY());
        picture.setScaleX(canvas.camera().get().zoom() / paintedZoom);
        picture.setScaleY(picture.getScaleX());
        picture.setTranslateX(Math.rint(middle.getX() - picture.getWidth() / 2));
        picture.setTranslateY(Math.rint(middle.getY() - picture.getHeight() / 2));
    }

    /** Aims at the nearest place that fits. If there is none, returns why the nearest one does not. */
    Optional<Misfit> snap() {
        Point2D corner = start().add(shift);
        Snapping.Outcome outcome = canJoin()
                ? snapping.nearest(corner.getX(), corner.getY(), target.map(Snapping.Target::place))
                : Snapping.Outcome.NONE;
        aim(outcome.target());
        return outcome.misfit();
    }

    void aim(Optional<Snapping.Target> next) {
        if (!next.map(Snapping.Target::place).equals(target.map(Snapping.Target::place))) {
            target = next;
            canvas.show(next.map(this::preview)
                    .orElseGet(() -> new BlockCanvas.Preview(ground, Set.of(), Optional.empty())));
        }
    }

    void fade(boolean faded) {
        picture.setOpacity(faded ? 0.45 : 1);
    }

    void putDown(String editName) {
        Project project = rest;
        for (Pile pile : piles) {
            Stack stack = pile.stack();
            Place place = target.<Place>map(Snapping.Target::place)
                    .orElse(new Place.OnCanvas(
                            (int) Math.round(stack.x() + shift.getX()), (int) Math.round(stack.y() + shift.getY())));
            project = Landing.land(project, place, stack.blocks(), canvas.measurer());
        }
        finish(editName, project);
        if (canJoin()) {
            canvas.selection().moveTo(new Spot.Whole(piles.get(0).stack().top().id()));
        }
    }

    void throwAway() {
        finish("edit.delete", rest);
    }

    void cancel() {
        overlay.layer().getChildren().remove(picture);
        canvas.measurer().useNamesOf(canvas.document().project());
        canvas.show(null);
    }

    private void finish(String editName, Project result) {
        cancel();
        canvas.document().apply(new Edit(Words.of(editName), project -> result));
    }

    /** Inside a stack the ghost is only the first block, so that the places below it stay within reach. */
    private BlockCanvas.Preview preview(Snapping.Target next) {
        if (next.place() instanceof Place.InSocket socket) {
            return new BlockCanvas.Preview(ground, Set.of(), Optional.of(socket));
        }
        List<Block> all = piles.get(0).stack().blocks();
        List<Block> ghost = next.place() instanceof Place.Above ? all : all.subList(0, 1);
        Project alone = Project.EMPTY.withStacks(List.of(next.pile().stack()));
        Stack opened = Landing.land(alone, next.place(), ghost, canvas.measurer())
                .stacks()
                .get(0);
        Set<Id> ids = new HashSet<>();
        ghost.forEach(block -> block.forEach(inner -> ids.add(inner.id())));
        return new BlockCanvas.Preview(
                ground.replacing(next.pile(), canvas.measurer().pile(opened)), ids, Optional.empty());
    }
}
