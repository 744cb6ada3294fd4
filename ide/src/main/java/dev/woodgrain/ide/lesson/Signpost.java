package dev.woodgrain.ide.lesson;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.editor.BlockEditor;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Snapping;
import dev.woodgrain.ide.layout.Spot;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.geometry.Point2D;

/** Finds what a hint speaks of in the editor, brings it into view, and keeps the marks on it as the view moves. */
final class Signpost {
    /** For the block that is to come, and for a warning that may open under the canvas while it is unfinished. */
    private static final double ROOM_BELOW = 2.5 * Sizes.ROW;

    /** So far below a stack, a block does not snap on to it. */
    private static final double OUT_OF_REACH = 2 * Sizes.GUTTER;

    private final BlockEditor editor;
    private final BlockCanvas canvas;
    private final Marks marks = new Marks();
    private final Runnable afterLayout = this::placeMarks;
    private Optional<Block> offer = Optional.empty();
    private Optional<Area> source = Optional.empty();
    private Optional<Area> target = Optional.empty();

    Signpost(BlockEditor editor) {
        this.editor = editor;
        canvas = editor.canvas();
        editor.addLayer(marks);
        marks.sceneProperty().subscribe((before, now) -> {
            if (before != null) {
                before.removePostLayoutPulseListener(afterLayout);
            }
            if (now != null) {
                now.addPostLayoutPulseListener(afterLayout);
            }
        });
    }

    /** Marks the hint where the blocks lie now. */
    void pointAt(Optional<Hint> next) {
        Hint hint = next.orElse(null);
        offer = Optional.empty();
        source = Optional.empty();
        target = Optional.empty();
        if (hint instanceof Hint.Fetch fetch) {
            offer = Optional.of(fetch.offer());
            target = fetch.to().isEmpty()
                    ? Optional.of(freeRoom(fetch.offer()))
                    : room(fetch.offer(), fetch.to().get());
        } else if (hint instanceof Hint.Move move) {
            source = canvas.sheet().locate(move.stray().id()).map(Placed::area);
            target = room(move.stray(), move.to());
        } else if (hint instanceof Hint.Change change) {
            source = canvas.areaOf(new Spot.Control(change.block(), change.key()));
        }
        placeMarks();
    }

    /** Opens the block's category, and pans to its place. */
    void bringIntoView() {
        offer.ifPresent(block -> {
            Catalogue.categoryOf(block).ifPresent(editor.toolbox()::open);
            editor.toolbox().showOffer(isLike(block), Point2D.ZERO);
        });
        target.or(() -> source)
                .ifPresent(area -> canvas.bringIntoView(area.union(area.moved(-Sizes.SPINE, ROOM_BELOW))));
        placeMarks();
    }

    private void placeMarks() {
        Optional<Area> from = offer.flatMap(block -> editor.toolbox().areaOfOffer(isLike(block)))
                .or(() -> inView(source));
        if (offer.isEmpty() && target.isEmpty()) {
            marks.showField(from);
        } else {
            marks.showDrag(from.filter(area -> !canvas.isCarrying()), inView(target));
        }
    }

    private Optional<Area> inView(Optional<Area> onCanvas) {
        return onCanvas.filter(area -> canvas.seen().overlaps(area))
                .map(area -> canvas.inScene(area.within(canvas.seen())));
    }

    /** Under all other blocks, so that the game reads from the top down. */
    private Area freeRoom(Block block) {
        Area corner = canvas.sheet()
                .extent()
                .map(all -> all.moved(0, all.height() + OUT_OF_REACH))
                .orElse(canvas.seen().moved(Sizes.GUTTER, Sizes.GUTTER));
        return pileOf(block).area().moved(corner.x(), corner.y());
    }

    private Optional<Area> room(Block block, Place.Joint joint) {
        if (joint instanceof Place.InSocket socket) {
            return canvas.areaOf(new Spot.Control(socket.block(), socket.key()));
        }
        Pile pile = pileOf(block);
        return new Snapping(canvas.sheet(), pile)
                .all().stream()
                        .filter(candidate -> candidate.place().equals(joint))
                        .findFirst()
                        .map(found ->
                                new Area(found.x(), found.y(), pile.column().width(), Sizes.FIELD));
    }

    private Pile pileOf(Block block) {
        return canvas.measurer().pile(new Stack(0, 0, List.of(block)));
    }

    private static Predicate<Block> isLike(Block wanted) {
        return block -> block.type().equals(wanted.type()) && block.fields().equals(wanted.fields());
    }
}
