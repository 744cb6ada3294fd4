package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A stack that grows pushes those below it down, so that it never runs into them. */
public final class Crowding {
    private static final double GAP = Sizes.GUTTER / 2.0;

    /** A stack that reaches lower than it did. */
    private record Pusher(Area was, Area is) {
        /** The highest that another stack may be. One that was closer than the usual gap may stay as close. */
        double clearance(Area otherWas, Area otherIs) {
            boolean inLine = is.x() < otherIs.right() && otherIs.x() < is.right();
            double gap = otherWas.y() - was.bottom();
            return inLine && gap >= 0 ? is.bottom() + Math.min(gap, GAP) : otherIs.y();
        }
    }

    private final List<Pusher> pushers = new ArrayList<>();
    private final Map<String, Integer> lastPushedByEvent = new HashMap<>();

    private Crowding() {}

    /** Stacks that the edit itself added or moved stay where the user put them. */
    public static Project makeRoom(Sheet before, Project edited, Measurer measurer) {
        Map<Id, Area> areasBefore = new HashMap<>();
        before.piles().forEach(pile -> areasBefore.put(pile.stack().top().id(), pile.area()));
        Crowding crowding = new Crowding();
        Map<Id, Stack> pushed = new HashMap<>();
        for (Pile pile : measurer.sheet(edited).inReadingOrder()) {
            Stack stack = pile.stack();
            Area was = areasBefore.get(stack.top().id());
            if (was != null && was.x() == stack.x() && was.y() == stack.y()) {
                int y = crowding.settle(stack.top(), was, pile.area());
                if (y != stack.y()) {
                    pushed.put(stack.top().id(), new Stack(stack.x(), y, stack.blocks()));
                }
            }
        }
        return BlockEdits.replaceStacks(edited, pushed);
    }

    /** Returns where a stack's top belongs, given all that come before it in reading order. */
    private int settle(Block top, Area was, Area is) {
        pushers.removeIf(pusher -> pusher.is().bottom() + GAP <= is.y());
        int y = (int) Math.ceil(pushers.stream()
                .mapToDouble(pusher -> pusher.clearance(was, is))
                .reduce(is.y(), Math::max));
        Optional<String> event = eventOf(top);
        // Stacks for one event run in reading order, which a push must not change.
        y = Math.max(y, event.map(lastPushedByEvent::get).map(last -> last + 1).orElse(y));
        if (y > is.y() && event.isPresent()) {
            lastPushedByEvent.put(event.get(), y);
        }
        Area settled = is.moved(0, y - is.y());
        if (settled.bottom() > was.bottom()) {
            pushers.add(new Pusher(was, settled));
        }
        return y;
    }

    /** All the "when" blocks that stand alone share one turn in a frame. A subroutine has none. */
    static Optional<String> eventOf(Block top) {
        if (Subroutine.isDefinition(top)) {
            return Optional.empty();
        }
        return Optional.of(
                EventBlocks.ON.isTypeOf(top) ? EventBlocks.EVENT.stored(top).toLowerCase(Locale.ROOT) : "");
    }
}
