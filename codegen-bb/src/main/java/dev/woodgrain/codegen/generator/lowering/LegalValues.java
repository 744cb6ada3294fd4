package dev.woodgrain.codegen.generator.lowering;

import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;

/**
 * Breaks values down. What is left is a <i>chain</i>: an atom, then up to three operators, each with an atom on its
 * right. An <i>atom</i> is plain, or an item with a plain index; <i>plain</i> is a number or a variable.
 */
final class LegalValues {
    private static final int LONGEST_CHAIN = 3;
    private static final int MOST_NAMES = Legaliser.MOST_NAMES_ON_A_LINE - 1;

    private final Legaliser code;

    LegalValues(Legaliser code) {
        this.code = code;
    }

    static boolean isPlain(Value value) {
        return value instanceof Value.Literal || value instanceof Cell;
    }

    static boolean isAtom(Value value) {
        return isPlain(value)
                || (value instanceof Place.Item item && isPlain(item.index()))
                || (value instanceof Value.Lookup lookup && isPlain(lookup.index()));
    }

    void assign(Place target, Value value) {
        if (target instanceof Place.Item item) {
            // Stock batari Basic mixes up the indices if there is arithmetic on the right.
            Place place = new Place.Item(item.cell(), plain(item.index()));
            code.emit(Steps.assign(place, atom(value)));
            return;
        }
        Value bare = opened(value);
        if (bare instanceof Value.Choose choice) {
            code.step(Steps.either(
                    choice.condition(), Steps.assign(target, choice.then()), Steps.assign(target, choice.otherwise())));
        } else if (!bare.equals(target)) {
            code.emit(Steps.assign(target, bare instanceof Value.NextRandom ? bare : chain(bare)));
        }
    }

    Value plain(Value value) {
        Value bare = opened(value);
        return isPlain(bare) ? bare : spilled(bare);
    }

    Cell variable(Value value) {
        Value bare = opened(value);
        return bare instanceof Cell cell ? cell : spilled(bare);
    }

    Value atom(Value value) {
        Value bare = opened(value);
        if (bare instanceof Place.Item item) {
            return new Place.Item(item.cell(), plain(item.index()));
        }
        return bare instanceof Value.Lookup lookup
                ? new Value.Lookup(lookup.table(), plain(lookup.index()))
                : plain(bare);
    }

    /** Emits the steps that a value carries with it, and takes off whatever Basic has no word for. */
    private Value opened(Value value) {
        if (value instanceof Value.After after) {
            code.steps(after.steps());
            return opened(after.value());
        }
        if (value instanceof Value.AtMost atMost) {
            return opened(atMost.value());
        }
        return value instanceof Value.Operation operation
                        && !operation.operator().isBasic()
                ? opened(Formulas.spelledOut(operation, false))
                : value;
    }

    private Value chain(Value value) {
        Value bare = opened(value);
        if (!(bare instanceof Value.Operation operation)) {
            return atom(bare);
        }
        Operator operator = operation.operator();
        boolean swap = operator.commutes() && isAtom(operation.left()) && !isAtom(operation.right());
        Value left = swap ? operation.right() : operation.left();
        Value right = swap ? operation.left() : operation.right();
        if (operator == Operator.MULTIPLY
                && right instanceof Value.Literal factor
                && Integer.bitCount(factor.asByte()) == 2) {
            return chain(byShifting(plain(left), factor.asByte()));
        }
        boolean scales = operator == Operator.MULTIPLY || operator == Operator.DIVIDE;
        Value second = scales ? scale(right) : atom(right);
        Value first = chain(left);
        if ((scales && first instanceof Value.Literal)
                || length(first) == LONGEST_CHAIN
                || names(first) + names(second) > MOST_NAMES) {
            first = spilled(first);
        }
        if (scales && !(second instanceof Value.Literal) && code.ownArithmetic().isPresent()) {
            return opened(code.ownArithmetic().get().result(operator, first, second));
        }
        return new Value.Operation(operator, first, second);
    }

    /** Times 10 is (x × 4 + x) × 2: smaller and far quicker than a call to the multiplying routine. */
    private static Value byShifting(Value number, int factor) {
        int even = Integer.lowestOneBit(factor);
        Value odd = plus(times(number, factor / even - 1), number);
        return even == 1 ? odd : times(odd, even);
    }

    /** The only numbers that stock batari Basic always multiplies and divides by rightly are 2, 4 … 128. */
    private Value scale(Value value) {
        Value atom = atom(value);
        if (!(atom instanceof Value.Literal literal)) {
            return atom;
        }
        return literal.asByte() > 1 && Integer.bitCount(literal.asByte()) == 1
                ? literal(literal.asByte())
                : spilled(atom);
    }

    private Cell spilled(Value value) {
        Cell cell = Cell.nameless();
        assign(cell, value);
        return cell;
    }

    private static int length(Value chain) {
        return chain instanceof Value.Operation operation ? 1 + length(operation.left()) : 0;
    }

    private static int names(Value value) {
        Contents contents = Contents.of(value);
        return contents.reads().size() + contents.all(Value.Lookup.class).size();
    }
}
