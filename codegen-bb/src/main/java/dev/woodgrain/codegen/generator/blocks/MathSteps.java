package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.either;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.difference;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** Working numbers out, and chance. */
final class MathSteps {
    private static final int HALF_VALUES = 16;

    private MathSteps() {}

    static void register(Meanings meanings) {
        meanings.wideNumber(MathBlocks.NUMBER, (block, scope) -> Scope.typed(MathBlocks.VALUE.stored(block)));
        meanings.wideNumber(
                MathBlocks.ARITHMETIC,
                (block, scope) -> operation(MathBlocks.OPERATOR.in(block).name(), block, scope));
        meanings.wideNumber(
                MathBlocks.PICK,
                (block, scope) -> operation(MathBlocks.EXTREME.in(block).name(), block, scope));
        meanings.wideNumber(
                MathBlocks.DIFFERENCE, (block, scope) -> operation(Operator.DIFFERENCE.name(), block, scope));
        meanings.wideNumber(MathBlocks.CLAMP, MathSteps::clamp);
        meanings.wideNumber(MathBlocks.ABSOLUTE, MathSteps::absolute);
        meanings.truth(
                MathBlocks.BIT_IS_SET,
                (block, scope) -> new Truth.Bit(scope.number(block, MathBlocks.OF), MathBlocks.BIT.in(block)));
        meanings.steps(MathBlocks.SET_BIT, MathSteps::setBit);
        meanings.number(MathBlocks.GET_HALF, MathSteps::half);
        meanings.step(MathBlocks.SET_HALF, MathSteps::setHalf);
        meanings.number(
                MathBlocks.RANDOM,
                (block, scope) ->
                        random(scope.number(block, MathBlocks.FROM), scope.number(block, MathBlocks.TO), scope));
        meanings.number(
                MathBlocks.QUICK_RANDOM,
                (block, scope) -> random(
                        literal(MathBlocks.SPAN.in(block).least()),
                        literal(MathBlocks.SPAN.in(block).most()),
                        scope));
        meanings.steps(MathBlocks.SET_SEED, MathSteps::setSeed);
    }

    private static Value operation(String operator, Block block, Scope scope) {
        return new Value.Operation(
                Operator.valueOf(operator),
                scope.wideNumber(block, MathBlocks.LEFT),
                scope.wideNumber(block, MathBlocks.RIGHT));
    }

    private static Value clamp(Block block, Scope scope) {
        Value atLeast = larger(scope.wideNumber(block, MathBlocks.OF), scope.wideNumber(block, MathBlocks.LEAST));
        return smaller(atLeast, scope.wideNumber(block, MathBlocks.MOST));
    }

    /** Which numbers are negative depends on the width, so the width is that of the operand alone. */
    private static Value absolute(Block block, Scope scope) {
        Value operand = scope.wideNumber(block, MathBlocks.OF);
        Preparation first = new Preparation();
        Cell number = first.copy(operand, "", operand.isBig());
        Truth negative = new Truth.Bit(number.isBig() ? number.high() : number, Byte.SIZE - 1);
        first.add(when(negative, assign(number, minus(literal(0), number))));
        return first.then(number);
    }

    private static List<Step> setBit(Block block, Scope scope) {
        Cell variable = lowByteOf(block, scope);
        int bit = 1 << MathBlocks.BIT.in(block);
        return List.of(either(
                scope.truth(block, MathBlocks.TRUTH),
                assign(variable, bitOr(variable, new Value.Literal(bit, Radix.BINARY))),
                assign(
                        variable,
                        new Value.Operation(
                                Operator.AND, variable, new Value.Literal(Value.BYTE_MASK - bit, Radix.BINARY)))));
    }

    private static Value half(Block block, Scope scope) {
        Value number = scope.number(block, MathBlocks.OF);
        return MathBlocks.HALF.is(block, MathBlocks.Half.FIRST)
                ? masked(number, HALF_VALUES - 1)
                : dividedBy(number, HALF_VALUES);
    }

    private static Step setHalf(Block block, Scope scope) {
        Cell variable = lowByteOf(block, scope);
        Value value = scope.number(block, MathBlocks.NIBBLE);
        return assign(
                variable,
                MathBlocks.HALF.is(block, MathBlocks.Half.FIRST)
                        ? bitOr(masked(variable, Value.BYTE_MASK - (HALF_VALUES - 1)), masked(value, HALF_VALUES - 1))
                        : bitOr(masked(variable, HALF_VALUES - 1), times(value, HALF_VALUES)));
    }

    private static Cell lowByteOf(Block block, Scope scope) {
        return scope.variable(block, MathBlocks.VARIABLE).parts().get(0);
    }

    private static List<Step> setSeed(Block block, Scope scope) {
        return scope.features().dice().seed(scope.cappedNumber(block, MathBlocks.SEED));
    }

    private static Value random(Value one, Value other, Scope scope) {
        Preparation first = new Preparation();
        Value from = first.hold(one);
        Value to = first.hold(other);
        Cell span = first.copy(difference(from, to), "random span", false);
        Value mask = maskFor(from, to, span, first);
        Cell roll = Cell.number("roll");
        Mark again = new Mark("roll again");
        // Rolling again, where a remainder would be quicker, is what makes each number equally likely.
        first.add(List.of(
                again,
                assign(roll, scope.features().dice().roll()),
                assign(roll, new Value.Operation(Operator.AND, roll, mask))));
        first.add(when(and(less(span, mask), less(span, roll)), jump(again)));
        return first.then(plus(new Value.AtMost(roll, span), smaller(from, to)));
    }

    /** The smallest run of low bits that covers the span. */
    private static Value maskFor(Value from, Value to, Cell span, Preparation first) {
        if (from instanceof Value.Literal one && to instanceof Value.Literal other) {
            return literal(Math.max(0, Integer.highestOneBit(Math.abs(one.asByte() - other.asByte())) * 2 - 1));
        }
        Cell mask = first.copy(literal(0), "random mask", false);
        first.add(repeatWhile(less(mask, span), assign(mask, plus(times(mask, 2), 1))));
        return mask;
    }
}
