package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** All the stacks on the canvas, measured. A later one lies over an earlier one. */
public record Sheet(List<Pile> piles) {
    public static final Sheet EMPTY = new Sheet(List.of());

    /** The innermost block at a point, and the control of it that is there. */
    public record Hit(Placed block, Optional<Piece.Control> control) {}

    public Optional<Hit> hit(double x, double y) {
        List<Placed> under = new ArrayList<>();
        visit(new Area(x, y, 0.01, 0.01), block -> {
            if (block.covers(x, y)) {
                under.add(block);
            }
        });
        if (under.isEmpty()) {
            return Optional.empty();
        }
        Placed block = under.get(under.size() - 1);
        return Optional.of(new Hit(
                block,
                block.cells().stream()
                        .filter(cell -> cell.piece() instanceof Piece.Control
                                && block.area(cell).contains(x, y))
                        .map(cell -> (Piece.Control) cell.piece())
                        .findFirst()));
    }

    public List<Pile> piles(Area clip) {
        return piles.stream().filter(pile -> pile.area().overlaps(clip)).toList();
    }

    public List<Pile> inReadingOrder() {
        return piles.stream()
                .sorted(Comparator.comparingInt((Pile pile) -> pile.stack().y())
                        .thenComparingInt(pile -> pile.stack().x()))
                .toList();
    }

    public void visit(Area clip, Consumer<Placed> visitor) {
        piles(clip).forEach(pile -> pile.visit(clip, visitor));
    }

    /** Where a block is; empty if it is gone, or hidden in a collapsed one. */
    public Optional<Placed> locate(Id id) {
        Project stacks =
                Project.EMPTY.withStacks(piles.stream().map(Pile::stack).toList());
        List<Placed> found = new ArrayList<>();
        BlockTree.find(stacks, id)
                .ifPresent(site -> piles.stream()
                        .filter(pile -> BlockTree.isSame(pile.stack(), site.stack()))
                        .forEach(pile -> pile.visit(Area.EVERYWHERE, block -> {
                            if (block.id().equals(id)) {
                                found.add(block);
                            }
                        })));
        return found.stream().findFirst();
    }

    public Optional<Area> extent() {
        return piles.stream().map(Pile::area).reduce(Area::union);
    }

    /** This sheet with one pile drawn in the place of another. */
    public Sheet replacing(Pile old, Pile changed) {
        return new Sheet(piles.stream()
                .map(pile -> BlockTree.isSame(pile, old) ? changed : pile)
                .toList());
    }

    /** The first place, at or below a point, where a column would touch no stack. */
    public Place.OnCanvas freePlace(double x, double y, Column column) {
        Area wanted = new Area(x, y, column.width(), column.height());
        for (Pile pile : inReadingOrder()) {
            if (pile.area().grown(Sizes.GUTTER / 4.0).overlaps(wanted)) {
                wanted = wanted.moved(0, pile.area().bottom() + Sizes.GUTTER / 2.0 - wanted.y());
            }
        }
        return new Place.OnCanvas((int) wanted.x(), (int) wanted.y());
    }
}
