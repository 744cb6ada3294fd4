package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Misfit;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.Socket;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Finds the place at which carried blocks would join those on a sheet. */
public final class Snapping {
    /** How near, in pixels at 100 %, the blocks must come to a place for it to catch them. */
    static final double CATCHES_WITHIN = 40;
    /** How far they can then stray before it lets go. */
    static final double HOLDS_WITHIN = 60;
    /** How much nearer another place must be to take over, so that the ghost does not flicker. */
    static final double HEAD_START = 8;
    /** How near they must come to a place that they do not fit, to be told why. */
    private static final double EXPLAINS_WITHIN = 24;

    /** A place in a pile, and where the top left corner of the carried blocks would be there. */
    public record Target(Place.Joint place, Pile pile, double x, double y) {}

    /** The place that catches the blocks; or, if none does, why the nearest one does not. */
    public record Outcome(Optional<Target> target, Optional<Misfit> misfit) {
        public static final Outcome NONE = new Outcome(Optional.empty(), Optional.empty());
    }

    private final Sheet sheet;
    private final List<Block> blocks;
    private final Column carried;
    private final boolean canWrap;

    public Snapping(Sheet sheet, Pile carried) {
        this.sheet = sheet;
        this.blocks = carried.stack().blocks();
        this.carried = carried.column();
        canWrap = Joining.openMouth(blocks).isPresent();
    }

    /** The outcome for blocks whose top left corner is at x, y, given the place that holds them now. */
    public Outcome nearest(double x, double y, Optional<Place.Joint> held) {
        ToDoubleFunction<Target> distance = target -> Math.hypot(target.x() - x, target.y() - y);
        Predicate<Target> holds = target -> held.equals(Optional.of(target.place()));
        List<Target> near = new ArrayList<>();
        // Their top meets what is above them, and their bottom the top of another stack.
        Area top = new Area(x, y, Sizes.SPINE, mouthTop()).grown(HOLDS_WITHIN + Sizes.ROW);
        sheet.piles(top).forEach(pile -> pile.visit(top, block -> addTargets(pile, block, near)));
        sheet.piles(top.moved(0, carried.height())).forEach(pile -> near.add(above(pile)));
        near.removeIf(target -> distance.applyAsDouble(target) > (holds.test(target) ? HOLDS_WITHIN : CATCHES_WITHIN));
        near.sort(Comparator.comparingDouble(
                target -> distance.applyAsDouble(target) - (holds.test(target) ? HEAD_START : 0)));
        Optional<Target> target = near.stream().filter(this::fits).findFirst();
        if (target.isPresent()) {
            return new Outcome(target, Optional.empty());
        }
        return new Outcome(
                target,
                near.stream()
                        .filter(refusing -> distance.applyAsDouble(refusing) <= EXPLAINS_WITHIN)
                        .flatMap(refusing -> misfit(refusing).stream())
                        .filter(misfit -> misfit != Misfit.NO_SUCH_PLACE)
                        .findFirst());
    }

    /** Every place on the sheet, fitting or not: stack by stack, and from top to bottom. */
    public List<Target> all() {
        List<Target> all = new ArrayList<>();
        for (Pile pile : sheet.inReadingOrder()) {
            List<Target> own = new ArrayList<>(List.of(above(pile)));
            pile.visit(Area.EVERYWHERE, block -> addTargets(pile, block, own));
            own.sort(Comparator.comparingDouble(this::line)
                    .thenComparingDouble(target -> -Math.signum(mouthOffset(target)))
                    .thenComparingDouble(Target::x));
            all.addAll(own);
        }
        return all;
    }

    public boolean fits(Target target) {
        return misfit(target).isEmpty();
    }

    /** The height in the pile at which a target lies, whatever part of the carried blocks meets it. */
    private double line(Target target) {
        return target.y() - mouthOffset(target);
    }

    private double mouthOffset(Target target) {
        return target.place() instanceof Place.Around ? -mouthTop() : 0;
    }

    private Optional<Misfit> misfit(Target target) {
        return Joining.misfit(Project.EMPTY.withStacks(List.of(target.pile().stack())), target.place(), blocks);
    }

    private Target above(Pile pile) {
        Stack stack = pile.stack();
        return new Target(new Place.Above(stack.top().id()), pile, stack.x(), stack.y() - carried.height());
    }

    private void addTargets(Pile pile, Placed block, List<Target> targets) {
        Box box = block.box();
        for (Box.Cell cell : block.cells()) {
            socketOf(cell.piece()).ifPresent(socket -> {
                Area area = block.area(cell);
                double y = area.middleY() - carried.boxes().get(0).bars().get(0).height() / 2;
                targets.add(new Target(new Place.InSocket(block.id(), socket.key()), pile, area.x(), y));
            });
        }

        if (box.shape().isValue() || box.hidesItsStack()) {
            return;
        }
        targets.add(new Target(new Place.Below(block.id()), pile, block.x(), block.y() + box.height()));
        for (Box.Mouth mouth : box.mouths()) {
            Place.Joint place = new Place.InMouth(block.id(), mouth.key());
            targets.add(new Target(place, pile, block.x() + Sizes.SPINE, block.y() + mouth.top()));
        }
        if (canWrap) {
            targets.add(
                    new Target(new Place.Around(block.id()), pile, block.x() - Sizes.SPINE, block.y() - mouthTop()));
        }
    }

    private double mouthTop() {
        return canWrap ? carried.boxes().get(0).mouths().get(0).top() : 0;
    }

    private static Optional<Socket> socketOf(Piece piece) {
        if (piece instanceof Piece.Entry entry && entry.field() instanceof Socket socket) {
            return Optional.of(socket);
        }
        return piece instanceof Piece.Plug plug ? Optional.of(plug.socket()) : Optional.empty();
    }
}
