package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.BlockType;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Turns a run of blocks into a subroutine, and leaves a call in their place. */
public final class Extraction {
    private static final List<BlockType> TIED_TO_THEIR_STACK = List.of(
            SubroutineBlocks.RETURN,
            SubroutineBlocks.RETURN_VALUE,
            SubroutineBlocks.GET_PARAMETER,
            LoopBlocks.LABEL,
            LoopBlocks.GO_TO);

    private Extraction() {}

    /**
     * Whether the blocks would do the same in a subroutine: they are statements that hang together, and none of them
     * returns, jumps, is a label, reads a parameter, or leaves a loop that stays behind.
     */
    public static boolean isPossible(Project project, Collection<Id> ids) {
        List<List<Block>> runs = Lifted.of(project, ids).runs();
        return runs.size() == 1
                && Joining.shapeOf(runs.get(0).get(0)).joinsAbove()
                && runs.get(0).stream().noneMatch(block -> isTiedDown(block, false));
    }

    public static Project extract(Project project, Collection<Id> ids, Subroutine subroutine, Place.OnCanvas place) {
        List<Block> run = Lifted.of(project, ids).runs().get(0);
        BlockTree.Site site = BlockTree.find(project, run.get(0).id()).orElseThrow();
        Block call = SubroutineBlocks.SUBROUTINE.pointedAt(subroutine, SubroutineBlocks.CALL.create(project));
        Project calling = BlockTree.splice(project, site, site.index(), site.index() + run.size(), List.of(call));
        List<Block> definition = Stream.concat(Stream.of(Names.definition(subroutine)), run.stream())
                .toList();
        return Joining.join(calling, place, definition).project();
    }

    private static boolean isTiedDown(Block block, boolean inLoop) {
        if (TIED_TO_THEIR_STACK.stream().anyMatch(type -> type.isTypeOf(block))
                || (LoopBlocks.LEAVE.isTypeOf(block) && !inLoop)) {
            return true;
        }

        return block.children().stream().anyMatch(child -> isTiedDown(child, inLoop || LoopBlocks.isLoop(block)));
    }
}
