package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.ide.field.FieldEditors;
import dev.woodgrain.ide.field.Opening;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Box;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Route;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import java.util.Optional;

/** Works the fields and buttons of the blocks on the canvas. */
public final class Controls {
    private final BlockCanvas canvas;
    private final FieldEditors editors;

    public Controls(BlockCanvas canvas, FieldEditors editors) {
        this.canvas = canvas;
        this.editors = editors;
    }

    /** The field or button that a spot is on. */
    Optional<Piece.Control> at(Spot spot) {
        if (!(spot instanceof Spot.Control control)) {
            return Optional.empty();
        }
        return canvas.sheet()
                .locate(spot.block())
                .flatMap(block -> block.cell(control.key()))
                .map(Box.Cell::piece)
                .filter(Piece.Control.class::isInstance)
                .map(Piece.Control.class::cast);
    }

    /** Opens what is at a spot, with any text that the user has typed already. */
    public void open(Spot spot, String typed) {
        at(spot).ifPresent(control -> {
            canvas.selection().moveTo(spot);
            Placed block = canvas.sheet().locate(spot.block()).orElseThrow();
            Area area = Route.areaOf(spot, block).orElseThrow();
            if (!canvas.seen().contains(area.x(), area.y()) || !canvas.seen().contains(area.right(), area.bottom())) {
                canvas.bringIntoView(area);
            }
            editors.open(control, opening(block, area, typed, spot));
        });
    }

    public void openNote(Id id) {
        canvas.sheet().locate(id).ifPresent(block -> {
            Area area = block.cell(Piece.Note.KEY)
                    .map(block::area)
                    .orElse(new Area(block.x() + Sizes.SPINE, block.heading().bottom(), 0, 0));
            editors.openNote(opening(block, area, "", new Spot.Whole(id)));
        });
    }

    private Opening opening(Placed block, Area area, String typed, Spot spot) {
        return new Opening(
                block.block(), canvas.inScene(area), canvas.camera().get().zoom(), typed, step -> tab(spot, step));
    }

    private void tab(Spot from, int step) {
        new Route(canvas.sheet())
                .next(from, step, spot -> at(spot).filter(FieldEditors::isTyped).isPresent())
                .ifPresent(spot -> open(spot, ""));
    }
}
