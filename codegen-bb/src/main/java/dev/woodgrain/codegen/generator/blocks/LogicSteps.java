package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.lowByte;
import static dev.woodgrain.codegen.generator.program.Values.minus;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.basic.syntax.Relation;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** Deciding. */
final class LogicSteps {
    private static final int SIGN = 0x80;
    private static final int BIG_SIGN = 0x8000;

    private LogicSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(LogicBlocks.IF, LogicSteps::ifElse);
        meanings.truth(LogicBlocks.COMPARE, LogicSteps::compare);
        meanings.truth(LogicBlocks.COMPARE_SIGNED, LogicSteps::compareSigned);
        meanings.truth(LogicBlocks.JOIN, LogicSteps::join);
        meanings.truth(LogicBlocks.NOT, (block, scope) -> Truths.not(scope.truth(block, LogicBlocks.CONDITION)));
        meanings.truth(
                LogicBlocks.TRUTH,
                (block, scope) -> Truths.constant(LogicBlocks.VALUE.is(block, LogicBlocks.Truth.TRUE)));
    }

    private static List<Step> ifElse(Block block, Scope scope) {
        Truth condition = scope.truth(block, LogicBlocks.CONDITION);
        List<Step> then = scope.body(block, LogicBlocks.THEN);
        int elseIfs = LogicBlocks.ELSE_IFS.count(block);
        if (elseIfs == 0) {
            return List.of(new Step.If(condition, then, otherwise(block, scope)));
        }
        // One after the other rather than one inside the other, so that many arms make no deep tree.
        Mark end = new Mark("end if");
        List<Step> steps = new ArrayList<>(List.of(arm(condition, then, end)));
        for (int arm = 1; arm <= elseIfs; arm++) {
            steps.add(arm(
                    scope.truth(block, LogicBlocks.CONDITION.inArm(arm)),
                    scope.body(block, LogicBlocks.THEN.inArm(arm)),
                    end));
        }
        return Steps.inOrder(steps, otherwise(block, scope), List.of(end));
    }

    private static Step arm(Truth condition, List<Step> body, Mark end) {
        return Steps.when(condition, Steps.inOrder(body, List.of(Steps.jump(end))));
    }

    private static List<Step> otherwise(Block block, Scope scope) {
        return LogicBlocks.ELSES.count(block) == 0 ? List.of() : scope.body(block, LogicBlocks.ELSE.inArm(1));
    }

    private static Relation relation(Block block) {
        return switch (LogicBlocks.COMPARISON.in(block)) {
            case EQUAL -> Relation.EQUAL;
            case NOT_EQUAL -> Relation.NOT_EQUAL;
            case LESS -> Relation.LESS;
            case AT_MOST -> Relation.LESS_OR_EQUAL;
            case GREATER -> Relation.GREATER;
            case AT_LEAST -> Relation.GREATER_OR_EQUAL;
        };
    }

    private static Truth compare(Block block, Scope scope) {
        Relation relation = relation(block);
        if (relation == Relation.LESS
                && Scope.fixedNumber(block, LogicBlocks.RIGHT).equals(OptionalInt.of(0))) {
            scope.warn(
                    block,
                    "No number is less than 0, so this is never true: one less than 0 is 255.",
                    "Compare with “= 0” before taking away, or compare “with signs”.");
        }
        return new Truth.Compare(
                relation, scope.wideNumber(block, LogicBlocks.LEFT), scope.wideNumber(block, LogicBlocks.RIGHT));
    }

    /** Turning the sign bits over puts the negative numbers below the others. */
    private static Truth compareSigned(Block block, Scope scope) {
        Value left = scope.wideNumber(block, LogicBlocks.LEFT);
        Value right = scope.wideNumber(block, LogicBlocks.RIGHT);
        boolean big = left.isBig() || right.isBig();
        UnaryOperator<Value> ordered =
                value -> new Value.Operation(Operator.XOR, big ? widened(value) : value, hex(big ? BIG_SIGN : SIGN));
        return new Truth.Compare(relation(block), ordered.apply(left), ordered.apply(right));
    }

    /** A byte keeps its sign in 16 bits. A typed number is what it says. */
    private static Value widened(Value value) {
        return value.isBig() || value instanceof Value.Literal
                ? value
                : minus(lowByte(new Value.Operation(Operator.XOR, value, hex(SIGN))), SIGN);
    }

    private static Truth join(Block block, Scope scope) {
        Truth first = scope.truth(block, LogicBlocks.FIRST);
        Truth second = scope.truth(block, LogicBlocks.SECOND);
        return LogicBlocks.CONNECTIVE.is(block, LogicBlocks.Connective.AND)
                ? Truths.and(first, second)
                : Truths.or(first, second);
    }
}
