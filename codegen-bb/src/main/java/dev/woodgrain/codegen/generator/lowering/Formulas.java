package dev.woodgrain.codegen.generator.lowering;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;

/** Spells out the operators that batari Basic lacks, at either width, in terms of those that it has. */
final class Formulas {
    private Formulas() {}

    static Value spelledOut(Value.Operation operation, boolean big) {
        Preparation first = new Preparation();
        Value left = first.hold(operation.left(), big);
        Value right = first.hold(operation.right(), big);
        Value result = switch (operation.operator()) {
            case SMALLER -> choose(less(left, right), left, right);
            case LARGER -> choose(less(left, right), right, left);
            case DIFFERENCE -> choose(less(left, right), minus(right, left), minus(left, right));
            case REMAINDER -> remainder(left, right);
            case POWER -> power(left, right, big, first);
            default -> throw new IllegalArgumentException(operation.toString());
        };
        return first.then(result);
    }

    private static Value remainder(Value left, Value right) {
        if (right instanceof Value.Literal literal && literal.number() > 0 && Integer.bitCount(literal.number()) == 1) {
            return masked(left, literal.number() - 1);
        }
        return minus(left, times(new Value.Operation(Operator.DIVIDE, left, right), right));
    }

    /** By squaring, so that a large exponent takes a few rounds and not hundreds. */
    private static Value power(Value base, Value exponent, boolean big, Preparation first) {
        Cell square = first.copy(base, "square", big);
        Cell rest = first.copy(exponent, "exponent", big);
        Cell power = first.copy(literal(1), "power", big);
        first.add(repeatWhile(
                not(equal(rest, 0)),
                when(new Truth.Bit(rest, 0), assign(power, times(power, square))),
                assign(square, times(square, square)),
                assign(rest, dividedBy(rest, 2))));
        return power;
    }
}
