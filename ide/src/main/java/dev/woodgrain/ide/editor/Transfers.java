package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.Clipping;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.canvas.Runs;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Column;
import dev.woodgrain.ide.layout.Landing;
import dev.woodgrain.ide.layout.Measurer;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/** Cut, copy, paste and duplicate. The clipboard holds a small project as text, so it reaches other windows too. */
final class Transfers {
    private final Workbench bench;

    Transfers(Workbench bench) {
        this.bench = bench;
        bench.handleWithSubjects(Action.COPY, this::copy);
        bench.handleWithSubjects(Action.CUT, () -> {
            copy();
            bench.apply(
                    "edit.cut", project -> Lifted.of(project, bench.subjects()).rest());
        });
        bench.handle(Action.PASTE, () -> paste(Optional.empty()));
        bench.handleWithSubjects(Action.DUPLICATE, this::duplicate);
    }

    /** Pastes at a point of the canvas, or else at the cursor. */
    void paste(Optional<Point2D> point) {
        fromClipboard()
                .ifPresentOrElse(
                        clipping -> put(clipping, point, "edit.paste"),
                        () -> bench.overlay().say(Words.of("canvas.nothing-to-paste")));
    }

    /** Makes a copy of one run of blocks that sticks to the pointer until the next click. */
    void duplicateToPointer(Point2D scenePoint) {
        List<Stack> stacks = selected();
        if (stacks.size() == 1) {
            Point2D inBlock = bench.canvas()
                    .fromScene(scenePoint)
                    .subtract(stacks.get(0).x(), stacks.get(0).y());
            bench.dragging().carryNew(Clipping.copies(stacks.get(0).blocks(), bench.project()), inBlock, scenePoint);
        } else {
            duplicate();
        }
    }

    private void copy() {
        Clipping clipping = Clipping.of(bench.project(), selected());
        ClipboardContent content = new ClipboardContent();
        content.putString(clipping.toText());
        Clipboard.getSystemClipboard().setContent(content);
    }

    /** A statement's copy goes below it. That of a value, or of a hat, would displace it, so it goes beside. */
    private void duplicate() {
        List<Stack> stacks = selected();
        List<Block> run = stacks.get(0).blocks();
        Block last = run.get(run.size() - 1);
        Clipping clipping = Clipping.of(bench.project(), stacks);
        if (stacks.size() == 1
                && Joining.shapeOf(run.get(0)).joinsAbove()
                && Joining.shapeOf(last).joinsBelow()) {
            bench.canvas().selection().moveTo(new Spot.Whole(last.id()));
            put(clipping, Optional.empty(), "edit.duplicate");
        } else {
            Place.OnCanvas place = Landing.beside(
                    bench.project(), run.get(0).id(), run, bench.canvas().measurer());
            put(clipping, Optional.of(new Point2D(place.x(), place.y())), "edit.duplicate");
        }
    }

    /** Puts a clipping at a point of the canvas, or else at the cursor or in free room. */
    void put(Clipping clipping, Optional<Point2D> point, String editName) {
        Clipping.Pasted pasted = clipping.into(bench.project());
        Measurer measurer = bench.canvas().measurer();
        Project project = pasted.project();
        for (Stack subroutine : pasted.subroutines()) {
            Area all = measurer.sheet(project.stacks())
                    .extent()
                    .orElse(bench.canvas().seen());
            Place place = new Place.OnCanvas((int) all.right() + Sizes.GUTTER, (int) all.y());
            project = Joining.join(project, place, subroutine.blocks()).project();
        }
        List<Stack> stacks = pasted.stacks();
        if (stacks.size() == 1 && point.isEmpty()) {
            bench.insertion().insert(project, stacks.get(0).blocks(), editName);
        } else {
            Project ready = project;
            bench.apply(editName, before -> spread(ready, stacks, point));
        }
        List<Id> ids = stacks.stream()
                .flatMap(stack -> stack.blocks().stream())
                .map(Block::id)
                .toList();
        if (!ids.isEmpty()) {
            bench.canvas().goTo(new Spot.Whole(ids.get(0)));
            bench.canvas().selection().select(ids);
        } else {
            bench.overlay()
                    .say(Words.of(
                            "canvas.pasted-alone",
                            Names.all(clipping.project()).stream()
                                    .map(Named::name)
                                    .collect(Collectors.joining(", "))));
        }
    }

    /** Adds stacks as they lay to one another, at a point or in free room. */
    private Project spread(Project project, List<Stack> stacks, Optional<Point2D> point) {
        Measurer measurer = bench.canvas().measurer();
        Area seen = bench.canvas().seen();
        Area all = measurer.sheet(stacks).extent().orElse(seen);
        Point2D corner = point.orElseGet(() -> {
            Place.OnCanvas free = measurer.sheet(project.stacks())
                    .freePlace(
                            seen.x() + Sizes.GUTTER,
                            seen.y() + Sizes.GUTTER,
                            new Column(List.of(), all.width(), all.height()));
            return new Point2D(free.x(), free.y());
        });
        int right = (int) (corner.getX() - all.x());
        int down = (int) (corner.getY() - all.y());
        Stream<Stack> moved =
                stacks.stream().map(stack -> new Stack(stack.x() + right, stack.y() + down, stack.blocks()));
        return project.withStacks(
                Stream.concat(project.stacks().stream(), moved).toList());
    }

    private List<Stack> selected() {
        return Runs.asStacks(Lifted.of(bench.project(), bench.subjects()), bench.canvas());
    }

    private static Optional<Clipping> fromClipboard() {
        return Optional.ofNullable(Clipboard.getSystemClipboard().getString()).flatMap(Clipping::fromText);
    }
}
