package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.RowColourBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.generator.playfield.Painter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import java.util.List;

/**
 * Leaves time for the blocks that share a frame with long drawing, in a DPC+ game that draws figures.
 *
 * <p>A look at the timer before every block would fill the cartridge, so only the slowest blocks have one.
 */
final class Pacing {
    /** Enough for a bounce, or for a dozen ordinary blocks. */
    private static final int SPARED_CYCLES = 920;

    private static final int FEW_BLOCKS = 100;

    private static final List<BlockType> FIGURES =
            List.of(DrawingBlocks.LINE_BETWEEN, DrawingBlocks.AREA, DrawingBlocks.CIRCLE);
    private static final List<BlockType> OTHER_PLAYFIELD_WORK =
            List.of(LocatingBlocks.FIND, PlayfieldBlocks.SHOW_NUMBER, RowColourBlocks.RAINBOW);

    private Pacing() {}

    static boolean drawsFigures(Game game) {
        return FIGURES.stream().anyMatch(type -> !game.all(type).isEmpty());
    }

    static List<Step> around(Block block, Scope scope, List<Step> steps) {
        if (!scope.isDpcPlus() || !drawsFigures(scope.game()) || !canBeCrowded(scope.game())) {
            return steps;
        }
        if (MotionBlocks.BOUNCE.isTypeOf(block) && !MotionBlocks.AIMED.in(block)) {
            return Steps.inOrder(waitIfLate(scope), steps, waitIfLate(scope));
        }
        return isAmong(FIGURES, block) || isAmong(OTHER_PLAYFIELD_WORK, block)
                ? Steps.inOrder(steps, waitIfLate(scope))
                : steps;
    }

    /** A light game is left to the allowance alone, which keeps it in step with stock batari Basic's build. */
    private static boolean canBeCrowded(Game game) {
        return game.blockCount() > FEW_BLOCKS || !game.all(MotionBlocks.BOUNCE).isEmpty();
    }

    private static boolean isAmong(List<BlockType> types, Block block) {
        return types.stream().anyMatch(type -> type.isTypeOf(block));
    }

    private static List<Step> waitIfLate(Scope scope) {
        return List.of(Painter.in(scope.features()).waitIfLate(SPARED_CYCLES));
    }
}
