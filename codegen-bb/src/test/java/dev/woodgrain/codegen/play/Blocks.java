package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.Slot;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;
import java.util.stream.Stream;

/** Writes blocks down as they read on the canvas. */
public final class Blocks {
    private Blocks() {}

    /**
     * A block with its slots filled from left to right; the rest keep their first values. A socket takes a number, a
     * truth value, a variable or a block, and a mouth takes a block or a list of them.
     */
    public static Block block(BlockType type, Object... contents) {
        return filled(type, Block.of(type.id()), contents);
    }

    /** An if block: conditions and bodies in turn, and perhaps one more body for else. */
    public static Block when(Object... arms) {
        Block block = Block.of(LogicBlocks.IF.id());
        block = arms.length > 3 ? LogicBlocks.ELSE_IFS.withCount(block, arms.length / 2 - 1) : block;
        return filled(LogicBlocks.IF, arms.length % 2 == 1 ? LogicBlocks.ELSES.withCount(block, 1) : block, arms);
    }

    public static Block set(Variable variable, Object value) {
        return block(
                variable.kind() == Variable.Kind.FLAG ? VariableBlocks.SET_FLAG : VariableBlocks.SET, variable, value);
    }

    public static Block change(Variable variable, Object amount) {
        return block(VariableBlocks.CHANGE, variable, amount);
    }

    public static Block item(Variable list, Object index) {
        return block(VariableBlocks.ITEM, index, list);
    }

    public static Block setItem(Variable list, Object index, Object value) {
        return block(VariableBlocks.SET_ITEM, index, list, value);
    }

    /** The operator is written as the block shows it. */
    public static Block math(Object left, String operator, Object right) {
        return block(MathBlocks.ARITHMETIC, left, labelled(MathBlocks.OPERATOR, operator), right);
    }

    public static Block is(Object left, String comparison, Object right) {
        return block(LogicBlocks.COMPARE, left, labelled(LogicBlocks.COMPARISON, comparison), right);
    }

    public static Block and(Object first, Object second) {
        return block(LogicBlocks.JOIN, first, LogicBlocks.Connective.AND, second);
    }

    public static Block or(Object first, Object second) {
        return block(LogicBlocks.JOIN, first, LogicBlocks.Connective.OR, second);
    }

    public static Block not(Object condition) {
        return block(LogicBlocks.NOT, condition);
    }

    public static Block call(Subroutine subroutine, Object... arguments) {
        return calling(SubroutineBlocks.CALL, subroutine, arguments);
    }

    public static Block result(Subroutine function, Object... arguments) {
        return calling(SubroutineBlocks.RESULT, function, arguments);
    }

    /** Reads a parameter, counted from 1. */
    public static Block parameter(Subroutine subroutine, int number) {
        return block(SubroutineBlocks.GET_PARAMETER, subroutine.parameters().get(number - 1));
    }

    public static Block giveBack(Object value) {
        return block(SubroutineBlocks.RETURN_VALUE, value);
    }

    public static Block waitFrames(Object frames) {
        return block(LoopBlocks.WAIT, frames);
    }

    private static Block calling(BlockType type, Subroutine callee, Object... arguments) {
        return filled(
                type,
                SubroutineBlocks.ARGUMENTS.withCount(Block.of(type.id()), arguments.length),
                Stream.concat(Stream.of(callee), Stream.of(arguments)).toArray());
    }

    private static Option labelled(Choice<?> choice, String label) {
        return choice.options().stream()
                .filter(option -> option.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static Block filled(BlockType type, Block empty, Object... contents) {
        Block block = empty;
        for (int index = 0; index < Math.max(contents.length, type.slots(block).size()); index++) {
            Slot slot = type.slots(block).get(index);
            if (slot instanceof Field field && !field.initial().isEmpty()) {
                block = block.withField(field.key(), field.initial());
            }
            block = index < contents.length ? put(block, slot, contents[index]) : block;
        }
        return block;
    }

    private static Block put(Block block, Slot slot, Object content) {
        if (slot instanceof Body) {
            List<?> blocks = content instanceof List<?> list ? list : List.of(content);
            return block.withBody(
                    slot.key(), blocks.stream().map(Block.class::cast).toList());
        }
        if (slot instanceof Reference reference) {
            return reference.pointedAt((Named) content, block);
        }
        if (content instanceof Variable variable) {
            return block.withInput(
                    slot.key(),
                    block(slot instanceof TruthSocket ? VariableBlocks.GET_FLAG : VariableBlocks.GET, variable));
        }
        if (content instanceof Block value) {
            return block.withInput(slot.key(), value);
        }
        if (content instanceof Boolean truth && slot instanceof TruthSocket socket && !socket.hasSwitch()) {
            return block.withInput(
                    slot.key(), block(LogicBlocks.TRUTH, truth ? LogicBlocks.Truth.TRUE : LogicBlocks.Truth.FALSE));
        }
        return block.withField(slot.key(), content instanceof Option option ? option.stored() : content.toString());
    }
}
