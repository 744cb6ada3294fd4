package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.difference;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** Working numbers out, and chance. */
final class MathSteps {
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
        meanings.number(MathBlocks.RANDOM, MathSteps::random);
        meanings.steps(
                MathBlocks.SET_SEED,
                (block, scope) -> scope.features().dice().seed(scope.number(block, MathBlocks.SEED)));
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

    private static Value random(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value from = first.hold(scope.number(block, MathBlocks.FROM));
        Value to = first.hold(scope.number(block, MathBlocks.TO));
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
