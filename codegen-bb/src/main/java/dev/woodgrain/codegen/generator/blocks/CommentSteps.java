package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;

/** Words for people, which become comments. */
final class CommentSteps {
    private CommentSteps() {}

    static void register(Meanings meanings) {
        meanings.step(CommentBlocks.COMMENT, (block, scope) -> new Step.Comment(CommentBlocks.TEXT.stored(block)));
        meanings.steps(
                CommentBlocks.GROUP,
                (block, scope) -> Steps.section(CommentBlocks.TEXT.stored(block), scope.body(block, CommentBlocks.DO)));
    }
}
