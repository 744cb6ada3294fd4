package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A measured block at its place on the canvas. */
public record Placed(Box box, double x, double y) {
    public Id id() {
        return box.id();
    }

    public Block block() {
        return box.block();
    }

    /** The block with all that it holds. */
    public Area area() {
        return new Area(x, y, box.reach(), box.height());
    }

    /** The block down to its first mouth. */
    public Area heading() {
        return area(box.bars().get(0));
    }

    public Area area(Box.Bar bar) {
        return new Area(x, y + bar.top(), box.width(), bar.height());
    }

    public Area area(Box.Cell cell) {
        return cell.area().moved(x, y);
    }

    public List<Box.Cell> cells() {
        return box.bars().size() == 1
                ? box.bars().get(0).cells()
                : box.bars().stream().flatMap(bar -> bar.cells().stream()).toList();
    }

    /** The field, socket or button with this key. */
    public Optional<Box.Cell> cell(String key) {
        return cells().stream()
                .filter(cell -> cell.piece() instanceof Piece.Control control
                        ? control.key().equals(key)
                        : cell.piece() instanceof Piece.Plug plug
                                && plug.socket().key().equals(key))
                .findFirst();
    }

    public Optional<Placed> pluggedInto(Box.Cell cell) {
        return cell.piece() instanceof Piece.Plug plug
                ? Optional.of(new Placed(
                        plug.box(), x + cell.area().x(), y + cell.area().y()))
                : Optional.empty();
    }

    public List<Placed> inside(Box.Mouth mouth, Area clip) {
        return mouth.column().at(x + Sizes.SPINE, y + mouth.top(), clip);
    }

    /** The blocks directly inside this one that touch an area, in reading order. */
    public List<Placed> children(Area clip) {
        List<Placed> children = new ArrayList<>();
        for (int i = 0; i < box.bars().size(); i++) {
            for (Box.Cell cell : box.bars().get(i).cells()) {
                if (cell.piece() instanceof Piece.Plug && area(cell).overlaps(clip)) {
                    pluggedInto(cell).ifPresent(children::add);
                }
            }
            if (i < box.mouths().size()) {
                children.addAll(inside(box.mouths().get(i), clip));
            }
        }
        return children;
    }

    /** Whether a point is on the block itself, and not in a mouth. */
    boolean covers(double pointX, double pointY) {
        return new Area(x, y, Sizes.SPINE, box.height()).contains(pointX, pointY)
                || new Area(x, y, box.width(), box.bars().get(0).top()).contains(pointX, pointY)
                || box.bars().stream().anyMatch(bar -> area(bar).contains(pointX, pointY));
    }

    void visit(Area clip, Consumer<Placed> visitor) {
        visitor.accept(this);
        children(clip).forEach(child -> child.visit(clip, visitor));
    }
}
