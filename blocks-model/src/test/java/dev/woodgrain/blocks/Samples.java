package dev.woodgrain.blocks;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;

/** Blocks and projects for tests to work on. */
public final class Samples {
    private Samples() {}

    public static Block make(BlockType type) {
        return type.create(Project.EMPTY);
    }

    /** A project with one stack. */
    public static Project stackOf(Block... blocks) {
        return Project.EMPTY.withStacks(List.of(new Stack(0, 0, List.of(blocks))));
    }

    public static Block comment(String text) {
        return make(CommentBlocks.COMMENT).withField(CommentBlocks.TEXT.key(), text);
    }

    public static Block repeat(Block... body) {
        return make(LoopBlocks.REPEAT).withBody(LoopBlocks.DO.key(), List.of(body));
    }

    /** Repeat blocks, each inside the last. */
    public static Block nested(int depth) {
        return depth == 1 ? repeat() : repeat(nested(depth - 1));
    }

    public static Block setting(Variable variable) {
        return VariableBlocks.VARIABLE.pointedAt(variable, make(VariableBlocks.SET));
    }

    public static Block collapsed(Block block) {
        return block.withMarks(new Block.Marks("", false, true));
    }
}
