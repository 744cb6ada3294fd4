package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import java.util.List;
import java.util.stream.Stream;

/** Builds the blocks in which the import spells out what no one block of Woodgrain's does. */
final class Statements {
    private Statements() {}

    /** A flag takes a condition. */
    static Block set(Variable variable, Block value) {
        if (variable.kind() == Variable.Kind.FLAG) {
            return Sums.with(
                    VariableBlocks.FLAG.pointedAt(variable, Block.of(VariableBlocks.SET_FLAG.id())),
                    VariableBlocks.TRUTH,
                    value);
        }
        return Sums.with(
                VariableBlocks.VARIABLE.pointedAt(variable, Block.of(VariableBlocks.SET.id())),
                VariableBlocks.VALUE,
                value);
    }

    static Block set(Variable variable, int value) {
        return set(variable, Sums.of(value));
    }

    static Block change(Variable variable, int amount) {
        return Sums.with(
                VariableBlocks.VARIABLE.pointedAt(variable, Block.of(VariableBlocks.CHANGE.id())),
                VariableBlocks.AMOUNT,
                amount);
    }

    static Block when(Block condition, Block... blocks) {
        return when(condition, List.of(blocks));
    }

    static Block when(Block condition, List<Block> blocks) {
        return Sums.with(Block.of(LogicBlocks.IF.id()), LogicBlocks.CONDITION, condition)
                .withBody(LogicBlocks.THEN.key(), blocks);
    }

    static Block either(Block condition, List<Block> blocks, List<Block> otherwise) {
        return LogicBlocks.ELSES
                .withCount(when(condition, blocks), otherwise.isEmpty() ? 0 : 1)
                .withBody(LogicBlocks.ELSE.inArm(1).key(), otherwise);
    }

    static Block repeatWhile(Block condition, Block... blocks) {
        return Sums.with(Block.of(LoopBlocks.WHILE.id()), LoopBlocks.CONDITION, condition)
                .withBody(LoopBlocks.DO.key(), List.of(blocks));
    }

    static Block returning(Block number) {
        return Sums.with(Block.of(SubroutineBlocks.RETURN_VALUE.id()), SubroutineBlocks.VALUE, number);
    }

    /** A round block, if it is a function. */
    static Block call(Subroutine callee) {
        return callee.isFunction()
                ? SubroutineBlocks.FUNCTION.pointedAt(callee, Block.of(SubroutineBlocks.RESULT.id()))
                : SubroutineBlocks.SUBROUTINE.pointedAt(callee, Block.of(SubroutineBlocks.CALL.id()));
    }

    static Block comment(String text) {
        return Sums.with(Block.of(CommentBlocks.COMMENT.id()), CommentBlocks.TEXT, text);
    }

    static Block group(String heading, List<Block> blocks) {
        return Sums.with(Block.of(CommentBlocks.GROUP.id()), CommentBlocks.TEXT, heading)
                .withBody(CommentBlocks.DO.key(), blocks);
    }

    static List<Block> on(EventBlocks.Event event, List<Block> blocks) {
        return Stream.concat(
                        Stream.of(Sums.with(Block.of(EventBlocks.ON.id()), EventBlocks.EVENT, event)), blocks.stream())
                .toList();
    }
}
