package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which values each cell can ever hold, whatever the order in which the program's steps run. A flag holds 0 or 1. */
final class PossibleValues {
    private static final int BYTE_VALUES = 256;

    /** A cell that still grows after this many rounds is counting, and is taken to reach every value. */
    private static final int PATIENCE = 8;

    private record Flow(Step.Assign assign, List<Cell> reads) {}

    private final Map<Cell, BitSet> cells = new HashMap<>();

    PossibleValues(Contents program) {
        List<Flow> flows = program.all(Step.Assign.class).stream()
                .map(assign -> new Flow(assign, Contents.of(assign.value()).reads()))
                .toList();
        for (Step.SetFlag set : program.all(Step.SetFlag.class)) {
            held(set.flag())
                    .or(set.truth() instanceof Truth.Constant constant ? only(constant.value() ? 1 : 0) : upTo(1));
        }
        for (Verbatim lines : program.all(Verbatim.class)) {
            lines.writes().forEach(cell -> held(cell).or(upTo(cell.type() == Cell.Type.FLAG ? 1 : Value.BYTE_MASK)));
        }
        Map<Cell, Integer> roundsOfGrowth = new HashMap<>();
        for (Set<Cell> grown = round(flows, Optional.empty());
                !grown.isEmpty();
                grown = round(flows, Optional.of(grown))) {
            grown.stream()
                    .filter(cell -> roundsOfGrowth.merge(cell, 1, Integer::sum) > PATIENCE)
                    .forEach(cell -> held(cell).set(0, BYTE_VALUES));
        }
    }

    /** After the first round, only what reads a cell that has grown is looked at again. */
    private Set<Cell> round(List<Flow> flows, Optional<Set<Cell>> grownBefore) {
        Set<Cell> grown = new HashSet<>();
        for (Flow flow : flows) {
            if (grownBefore.isPresent()
                    && Collections.disjoint(grownBefore.get(), flow.reads())
                    && Collections.disjoint(grown, flow.reads())) {
                continue;
            }
            Step.Assign assign = flow.assign();
            BitSet held = held(assign.target().cell());
            int before = held.cardinality();
            if (before < BYTE_VALUES) {
                held.or(of(assign.value()));
            }
            if (held.cardinality() > before) {
                grown.add(assign.target().cell());
            }
        }
        return grown;
    }

    /** Callers must not change the set. It is empty for a cell that nothing assigns to. */
    BitSet of(Value value) {
        if (value instanceof Value.Literal literal) {
            return only(literal.asByte());
        }
        if (value instanceof Place place) {
            return held(place.cell());
        }
        if (value instanceof Value.After after) {
            return of(after.value());
        }
        if (value instanceof Value.AtMost atMost) {
            return upTo(highest(atMost.bound()));
        }
        if (value instanceof Value.Operation operation) {
            return of(operation);
        }
        BitSet possible = new BitSet();
        if (value instanceof Value.Choose choice) {
            possible.or(of(choice.then()));
            possible.or(of(choice.otherwise()));
        } else if (value instanceof Value.Lookup lookup) {
            lookup.table().bytes().forEach(possible::set);
        } else {
            possible.set(0, BYTE_VALUES);
        }
        return possible;
    }

    int lowest(Value value) {
        return Math.max(0, of(value).nextSetBit(0));
    }

    int highest(Value value) {
        return Math.max(0, of(value).length() - 1);
    }

    private BitSet of(Value.Operation operation) {
        BitSet left = of(operation.left());
        BitSet right = of(operation.right());
        if (left.cardinality() * right.cardinality() > BYTE_VALUES) {
            return upTo(bound(operation.operator(), left.length() - 1, right.length() - 1));
        }
        BitSet results = new BitSet();
        for (int one = left.nextSetBit(0); one >= 0; one = left.nextSetBit(one + 1)) {
            for (int other = right.nextSetBit(0); other >= 0; other = right.nextSetBit(other + 1)) {
                results.set(operation.operator().apply(one, other, Value.BYTE_MASK));
            }
        }
        return results;
    }

    private static int bound(Operator operator, int left, int right) {
        return switch (operator) {
            case ADD -> Math.min(Value.BYTE_MASK, left + right);
            case AND, SMALLER -> Math.min(left, right);
            case DIVIDE, REMAINDER -> left;
            case LARGER, DIFFERENCE -> Math.max(left, right);
            default -> Value.BYTE_MASK;
        };
    }

    private BitSet held(Cell cell) {
        return cells.computeIfAbsent(cell, first -> switch (first.owner()) {
            case USER -> only(0);
            case KERNEL, SUPERCHIP -> upTo(Value.BYTE_MASK);
            case WOODGRAIN -> first.type() == Cell.Type.LIST ? only(0) : new BitSet();
        });
    }

    private static BitSet only(int value) {
        BitSet set = new BitSet();
        set.set(value);
        return set;
    }

    private static BitSet upTo(int highest) {
        BitSet set = new BitSet();
        set.set(0, highest + 1);
        return set;
    }
}
