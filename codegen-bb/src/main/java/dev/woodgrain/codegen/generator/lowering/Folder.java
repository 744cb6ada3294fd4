package dev.woodgrain.codegen.generator.lowering;

import static dev.woodgrain.codegen.generator.program.Values.is;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;

import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.basic.syntax.Relation;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Works out, while building, the values and truths that cannot vary. The user's variables always count as varying. */
class Folder extends Rewriter {
    private final PossibleValues possible;
    private final Map<Cell, Radix> spelling = new HashMap<>();

    Folder(Contents program) {
        possible = new PossibleValues(program);
        for (Step.Assign assign : program.all(Step.Assign.class)) {
            if (assign.value() instanceof Value.Literal literal) {
                spelling.put(assign.target().cell(), literal.radix());
            }
        }
    }

    final PossibleValues possible() {
        return possible;
    }

    @Override
    public final Value value(Value original) {
        Value value = original.map(this);
        if (value instanceof Place place && isWhole(place) && isFixed(place.cell())) {
            Cell cell = place.cell();
            return new Value.Literal(possible.lowest(cell), spelling.getOrDefault(cell, Radix.DECIMAL));
        }
        if (value instanceof Value.Operation operation) {
            return operation(operation);
        }
        if (value instanceof Value.Choose choice && choice.condition() instanceof Truth.Constant known) {
            return known.value() ? choice.then() : choice.otherwise();
        }
        if (value instanceof Value.Lookup lookup
                && lookup.index() instanceof Value.Literal index
                && index.asByte() < lookup.table().bytes().size()) {
            return literal(lookup.table().bytes().get(index.asByte()));
        }
        return value instanceof Value.After after && after.steps().isEmpty() ? after.value() : value;
    }

    private Value operation(Value.Operation operation) {
        Operator operator = operation.operator();
        Value left = operation.left();
        Value right = operation.right();
        if (left instanceof Value.Literal one && right instanceof Value.Literal other) {
            return new Value.Literal(operator.apply(one.asByte(), other.asByte(), Value.BYTE_MASK), one.radix());
        }
        if (left instanceof Value.Literal && operator.commutes()) {
            return operation(new Value.Operation(operator, /* left= */ right, /* right= */ left));
        }
        if (operator == Operator.ADD && right instanceof Value.Literal amount && amount.number() < 0) {
            return minus(left, -amount.number());
        }
        if (operator == Operator.AND && is(right, 0) && !Contents.of(left).hasEffects()) {
            return right;
        }
        boolean changesNothing = switch (operator) {
            case ADD, SUBTRACT, OR, XOR, DIFFERENCE, LARGER -> is(right, 0);
            case MULTIPLY, POWER -> is(right, 1);
            case DIVIDE -> is(right, 0) || is(right, 1);
            case AND -> is(right, Value.BYTE_MASK);
            case SMALLER -> right instanceof Value.Literal limit && possible.highest(left) <= limit.asByte();
            case REMAINDER -> is(right, 0);
        };
        return changesNothing ? left : operation;
    }

    @Override
    public final Truth truth(Truth original) {
        Truth truth = original.map(this);
        if (truth instanceof Truth.Flag flag && isFixed(flag.cell())) {
            return Truths.constant(possible.lowest(flag.cell()) == 1);
        }
        if (truth instanceof Truth.Compare compare) {
            return compare(compare);
        }
        if (truth instanceof Truth.Below below && possible.highest(below.value()) < below.limit()) {
            return Truths.TRUE;
        }
        if (truth instanceof Truth.Below below && below.value() instanceof Value.Literal) {
            return Truths.FALSE;
        }
        if (truth instanceof Truth.Bit bit && bit.value() instanceof Value.Literal literal) {
            return Truths.constant((literal.asByte() >> bit.bit() & 1) != 0);
        }
        if (truth instanceof Truth.Not not) {
            return Truths.not(not.operand());
        }
        if (truth instanceof Truth.And and) {
            return joined(truth, and.first(), and.second(), Truths.TRUE);
        }
        if (truth instanceof Truth.Or or) {
            return joined(truth, or.first(), or.second(), Truths.FALSE);
        }
        return truth instanceof Truth.After after && after.steps().isEmpty() ? after.truth() : truth;
    }

    private static Truth joined(Truth whole, Truth first, Truth second, Truth neutral) {
        if (first instanceof Truth.Constant) {
            return first.equals(neutral) ? second : first;
        }
        if (second.equals(neutral)) {
            return first;
        }
        // A function that the first one calls has to run, whatever the answer is.
        return second instanceof Truth.Constant && !Contents.of(first).hasEffects() ? second : whole;
    }

    private Truth compare(Truth.Compare compare) {
        BitSet left = assumed(compare.left());
        BitSet right = assumed(compare.right());
        boolean canBeEqual = left.intersects(right);
        boolean canBeLess = left.nextSetBit(0) < right.length() - 1;
        boolean canBeGreater = right.nextSetBit(0) < left.length() - 1;
        if (!canHold(compare.relation(), canBeLess, canBeEqual, canBeGreater)) {
            return Truths.FALSE;
        }
        return canHold(compare.relation().negated(), canBeLess, canBeEqual, canBeGreater) ? compare : Truths.TRUE;
    }

    private static boolean canHold(Relation relation, boolean less, boolean equal, boolean greater) {
        return switch (relation) {
            case EQUAL -> equal;
            case NOT_EQUAL -> less || greater;
            case LESS -> less;
            case LESS_OR_EQUAL -> less || equal;
            case GREATER -> greater;
            case GREATER_OR_EQUAL -> greater || equal;
        };
    }

    /** A test that the user wrote stays in the Basic, even if no block makes it come out the other way yet. */
    private BitSet assumed(Value value) {
        boolean known = value instanceof Value.Literal
                || (value instanceof Place place
                        && isWhole(place)
                        && place.cell().owner() == Cell.Owner.WOODGRAIN);
        return possible.of(known ? value : new Value.NextRandom());
    }

    /** Whether every step that can change it names its cell. A list may be written by way of a pointer. */
    private static boolean isWhole(Place place) {
        return place instanceof Cell || place.cell().isRepeated();
    }

    private boolean isFixed(Cell cell) {
        return cell.owner() == Cell.Owner.WOODGRAIN && possible.of(cell).cardinality() <= 1;
    }
}
