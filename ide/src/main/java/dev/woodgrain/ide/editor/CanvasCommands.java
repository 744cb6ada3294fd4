package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.layout.Camera;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.layout.Tidying;
import dev.woodgrain.ide.overlay.Form;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** What can be done to the canvas as a whole. */
final class CanvasCommands {
    private final Workbench bench;
    private final BlockCanvas canvas;

    CanvasCommands(Workbench bench) {
        this.bench = bench;
        canvas = bench.canvas();
        BooleanSupplier hasBlocks = () -> !bench.project().stacks().isEmpty();
        bench.handle(Action.ZOOM_IN, () -> canvas.zoom(Camera.ZOOM_STEP));
        bench.handle(Action.ZOOM_OUT, () -> canvas.zoom(1 / Camera.ZOOM_STEP));
        bench.handle(Action.ZOOM_TO_FIT, canvas::zoomToFit);
        bench.handle(Action.ACTUAL_SIZE, this::actualSize);
        bench.handle(Action.ADD_COMMENT, () -> addComment(Optional.empty()));
        bench.handle(Action.SELECT_ALL, hasBlocks, this::selectAll);
        bench.handle(Action.TIDY_UP, hasBlocks, this::tidy);
        bench.handle(Action.COLLAPSE_ALL, hasBlocks, this::collapseAll);
        bench.handle(
                Action.EXPAND_ALL,
                hasBlocks,
                () -> bench.apply(
                        "edit.expand",
                        project -> BlockEdits.setCollapsed(project, ids(project.allBlocks().stream()), false)));
        bench.handle(Action.DELETE_ALL, hasBlocks, this::deleteAll);
        bench.handle(Action.OUTLINE, hasBlocks, () -> OutlineMenu.show(bench));
    }

    /** Adds a note at a point of the canvas, or else in free room, ready to be typed in. */
    void addComment(Optional<Point2D> point) {
        List<Block> note = List.of(CommentBlocks.COMMENT.create(bench.project()));
        Place place = point.map(at -> new Place.OnCanvas((int) at.getX(), (int) at.getY()))
                .orElseGet(() -> canvas.freePlace(note));
        bench.apply("edit.add", project -> Joining.join(project, place, note).project());
        canvas.requestFocus();
        bench.controls().open(new Spot.Control(note.get(0).id(), CommentBlocks.TEXT.key()), "");
    }

    private void actualSize() {
        canvas.zoom(1 / canvas.camera().get().zoom());
        canvas.selection().cursor().flatMap(canvas::areaOf).ifPresent(canvas::bringIntoView);
    }

    private void selectAll() {
        canvas.selection().select(ids(bench.project().stacks().stream().flatMap(stack -> stack.blocks().stream())));
        canvas.requestFocus();
    }

    private void tidy() {
        bench.apply(
                "edit.tidy", project -> Tidying.tidy(project, canvas.studio().typefaces()));
        canvas.sheet()
                .extent()
                .ifPresent(all -> canvas.camera().set(canvas.camera().get().startingAt(all)));
        canvas.selection().cursor().flatMap(canvas::areaOf).ifPresent(canvas::bringIntoView);
    }

    /** A hat hides its whole stack. In a stack with none, whatever holds other blocks is collapsed. */
    private void collapseAll() {
        Stream<Block> holders = bench.project().stacks().stream()
                .flatMap(stack -> Catalogue.hasShape(stack.top(), Shape.HAT)
                        ? Stream.of(stack.top())
                        : stack.blocks().stream()
                                .filter(block -> !block.bodies().isEmpty()));
        List<Id> ids = ids(holders);
        canvas.selection().clear();
        canvas.holdOpen(Set.of());
        bench.apply("edit.collapse", project -> BlockEdits.setCollapsed(project, ids, true));
    }

    private void deleteAll() {
        Form form = new Form(
                bench.overlay(),
                Words.of("canvas.delete-all", bench.project().allBlocks().size()));
        form.explain(Words.of("canvas.delete-all.about"));
        form.show(
                bench.anchor(),
                Action.DELETE.label(),
                () -> bench.apply("edit.delete", project -> project.withStacks(List.of())));
    }

    private static List<Id> ids(Stream<Block> blocks) {
        return blocks.map(Block::id).toList();
    }
}
