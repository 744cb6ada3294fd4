package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Straightens out the jumps that flattening leaves, and drops the lines and labels that nothing reaches. */
public final class Tidier {
    private Tidier() {}

    public static List<Listing> tidy(List<Listing> listings) {
        List<Listing> tidied = listings;
        List<Listing> before;
        do {
            before = tidied;
            tidied = reachable(threaded(before)).stream()
                    .map(Tidier::withoutDetours)
                    .toList();
        } while (!tidied.equals(before));
        return tidied;
    }

    /** A jump to a jump goes straight to the far end, and of several labels in a row one serves for all. */
    private static List<Listing> threaded(List<Listing> listings) {
        Map<Mark, Mark> onward = new HashMap<>();
        for (Listing listing : listings) {
            List<Op> ops = listing.ops();
            for (int at = 0; at + 1 < ops.size(); at++) {
                Step next = ops.get(at + 1).step();
                if (ops.get(at).step() instanceof Mark mark && next instanceof Step.Jump jump) {
                    onward.put(mark, jump.target());
                } else if (at > 0 && ops.get(at).step() instanceof Mark mark && next instanceof Mark same) {
                    onward.put(mark, same);
                }
            }
        }
        return listings.stream()
                .map(listing -> listing.withOps(listing.ops().stream()
                        .map(op -> op.action() instanceof Step.Jump jump
                                ? op.doing(Steps.jump(farEnd(jump.target(), onward)))
                                : op)
                        .toList()))
                .toList();
    }

    private static Mark farEnd(Mark start, Map<Mark, Mark> onward) {
        Set<Mark> seen = new HashSet<>();
        Mark end = start;
        while (seen.add(end)) {
            Mark next = onward.get(end);
            if (next == null) {
                return end;
            }
            end = next;
        }
        return start;
    }

    private static List<Listing> reachable(List<Listing> listings) {
        Map<Mark, List<Op>> linesFrom = new HashMap<>();
        for (Listing listing : listings) {
            for (int at = 0; at < listing.ops().size(); at++) {
                if (listing.ops().get(at).step() instanceof Mark mark) {
                    linesFrom.put(mark, listing.ops().subList(at, listing.ops().size()));
                }
            }
        }
        Set<Op> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<Mark> targets = new HashSet<>(List.of(listings.get(0).entry()));
        Deque<Mark> toVisit = new ArrayDeque<>(targets);
        while (!toVisit.isEmpty()) {
            for (Op op : Objects.requireNonNull(linesFrom.get(toVisit.pop()))) {
                if (!reached.add(op)) {
                    break;
                }
                op.target().filter(targets::add).ifPresent(toVisit::add);
                if (!op.goesOn()) {
                    break;
                }
            }
        }
        return listings.stream()
                .filter(listing -> listing.ops().stream().anyMatch(reached::contains))
                .map(listing -> listing.withOps(listing.ops().stream()
                        .filter(op -> op.step() instanceof Mark mark
                                ? mark.equals(listing.entry()) || targets.contains(mark)
                                : reached.contains(op))
                        .toList()))
                .toList();
    }

    /** Drops a jump to the next line, and turns a test round where it only jumps over a jump. */
    private static Listing withoutDetours(Listing listing) {
        List<Op> kept = new ArrayList<>();
        for (Op op : listing.ops()) {
            int last = kept.size() - 1;
            if (op.step() instanceof Mark mark && last > 0) {
                Step leap = Steps.jump(mark);
                Op previous = kept.get(last);
                if (previous.actions().equals(List.of(leap))) {
                    kept.remove(last);
                } else if (!previous.goesOn()
                        && kept.get(last - 1).step() instanceof Step.If test
                        && test.then().equals(List.of(leap))
                        && isSingle(test.condition())) {
                    kept.remove(last);
                    kept.set(
                            last - 1,
                            new Op(
                                    Steps.when(Truths.not(test.condition()), previous.step()),
                                    kept.get(last - 1).blocks()));
                }
            }
            kept.add(op);
        }
        return listing.withOps(kept);
    }

    private static boolean isSingle(Truth condition) {
        return !(condition instanceof Truth.And || condition instanceof Truth.Or);
    }
}
