package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.program.Step;

/** Calling and returning. */
final class SubroutineSteps {
    private SubroutineSteps() {}

    static void register(Meanings meanings) {
        meanings.step(SubroutineBlocks.CALL, SubroutineSteps::call);
        meanings.step(SubroutineBlocks.RETURN, (block, scope) -> scope.exit());
    }

    private static Step call(Block block, Scope scope) {
        Id subroutine = SubroutineBlocks.SUBROUTINE.in(block);
        scope.game().calls().note(scope.top().id(), block.id(), subroutine);
        return new Step.Call(scope.game().subroutine(subroutine));
    }
}
