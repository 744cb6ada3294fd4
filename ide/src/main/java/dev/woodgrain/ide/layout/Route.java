package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.edit.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The way that the block cursor takes over a sheet: stack by stack, line by line, and from left to right. */
public final class Route {
    private static final double GAP_WIDTH = 96;
    private static final double GAP_HEIGHT = 8;

    /** A spot, with the numbers of its stack and its line. */
    private record Stop(Spot spot, int pile, int line) {}

    private final List<Stop> stops = new ArrayList<>();
    private int pile;
    private int line;

    public Route(Sheet sheet) {
        for (Pile next : sheet.inReadingOrder()) {
            addColumn(next.blocks(Area.EVERYWHERE));
            pile++;
        }
    }

    /** Where a spot is on its block; empty if the block has no such spot now. */
    public static Optional<Area> areaOf(Spot spot, Placed block) {
        if (spot instanceof Spot.Control control) {
            return block.cell(control.key()).map(block::area);
        }
        if (!(spot instanceof Spot.Gap gap)) {
            return Optional.of(block.heading());
        }
        Area bar = new Area(block.x(), block.y() - GAP_HEIGHT / 2, GAP_WIDTH, GAP_HEIGHT);
        if (gap.place() instanceof Place.InMouth place) {
            return block.box().mouths().stream()
                    .filter(mouth -> mouth.key().equals(place.key()))
                    .findFirst()
                    .map(mouth -> bar.moved(Sizes.SPINE + Sizes.GAP, mouth.top() + Sizes.EMPTY_MOUTH / 2 + 2));
        }
        return Optional.of(bar.moved(0, block.box().height() + GAP_HEIGHT / 2));
    }

    public Optional<Spot> first() {
        return stops.stream().findFirst().map(Stop::spot);
    }

    /** The next spot (1) or the previous one (-1). */
    public Optional<Spot> along(Spot from, int step) {
        return next(from, step, spot -> true);
    }

    public Optional<Spot> next(Spot from, int step, Predicate<Spot> wanted) {
        int start = indexOf(from);
        for (int i = start + step; start >= 0 && i >= 0 && i < stops.size(); i += step) {
            if (wanted.test(stops.get(i).spot())) {
                return Optional.of(stops.get(i).spot());
            }
        }
        return Optional.empty();
    }

    /** The start of the line below (1) or above (-1). */
    public Optional<Spot> byLine(Spot from, int step) {
        return stopAt(from).flatMap(here -> firstWhere(stop -> stop.line() == here.line() + step));
    }

    /** The top of the next stack (1), of the previous one (-1) or of this one (0). It goes round at the ends. */
    public Optional<Spot> byStack(Spot from, int step) {
        return stopAt(from).flatMap(here -> firstWhere(stop -> stop.pile() == Math.floorMod(here.pile() + step, pile)));
    }

    /** The last spot of this stack. */
    public Optional<Spot> endOfStack(Spot from) {
        return stopAt(from)
                .flatMap(here -> stops.stream()
                        .filter(stop -> stop.pile() == here.pile())
                        .reduce((earlier, later) -> later)
                        .map(Stop::spot));
    }

    private Optional<Spot> firstWhere(Predicate<Stop> wanted) {
        return stops.stream().filter(wanted).findFirst().map(Stop::spot);
    }

    private Optional<Stop> stopAt(Spot spot) {
        int index = indexOf(spot);
        return index < 0 ? Optional.empty() : Optional.of(stops.get(index));
    }

    /** A spot that is no longer on the route counts as its block. */
    private int indexOf(Spot spot) {
        List<Spot> spots = stops.stream().map(Stop::spot).toList();
        int index = spots.indexOf(spot);
        return index >= 0 ? index : spots.indexOf(new Spot.Whole(spot.block()));
    }

    private void addColumn(List<Placed> blocks) {
        blocks.forEach(this::addBlock);
        Placed last = blocks.get(blocks.size() - 1);

        if (last.box().shape().joinsBelow() && !last.box().hidesItsStack()) {
            add(new Spot.Gap(new Place.Below(last.id())));
        }
        endLine();
    }

    private void addBlock(Placed block) {
        add(new Spot.Whole(block.id()));
        for (int i = 0; i < block.box().bars().size(); i++) {
            addCells(block, block.box().bars().get(i).cells());
            endLine();
            if (i < block.box().mouths().size()) {
                addMouth(block, block.box().mouths().get(i));
            }
        }
    }

    private void addMouth(Placed block, Box.Mouth mouth) {
        if (mouth.column().boxes().isEmpty()) {
            add(new Spot.Gap(new Place.InMouth(block.id(), mouth.key())));
            endLine();
        } else {
            addColumn(block.inside(mouth, Area.EVERYWHERE));
        }
    }

    private void addCells(Placed block, List<Box.Cell> cells) {
        for (Box.Cell cell : cells) {
            if (cell.piece() instanceof Piece.Control control) {
                add(new Spot.Control(block.id(), control.key()));
            }
            block.pluggedInto(cell).ifPresent(value -> {
                add(new Spot.Whole(value.id()));
                addCells(value, value.cells());
            });
        }
    }

    private void add(Spot spot) {
        stops.add(new Stop(spot, pile, line));
    }

    private void endLine() {
        if (stops.get(stops.size() - 1).line() == line) {
            line++;
        }
    }
}
