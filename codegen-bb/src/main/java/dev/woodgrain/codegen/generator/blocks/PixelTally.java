package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.codegen.generator.playfield.Painter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the events whose single pixels and short runs can add up to long drawing: in loops, through calls or one after
 * the other. It counts the most that can have been drawn since the last picture, and stops at many.
 */
final class PixelTally {
    private static final int MANY = Painter.FEW_PIXELS + 1;

    /** Of blocks and calls inside each other. No game that builds comes near it. */
    private static final int DEEPEST = 300;

    private record Visit(Id block, int drawnBefore) {}

    private final Game game;
    private final Map<Visit, Integer> drawnAfter = new HashMap<>();
    private final Set<Id> amongMany = new HashSet<>();
    private boolean reachesMany;
    private int depth;

    PixelTally(Game game) {
        this.game = game;
        Stacks stacks = game.stacks();
        for (Event event : Event.values()) {
            tally(Stream.concat(
                            stacks.listeners().stream(),
                            stacks.under(event).stream().flatMap(List::stream))
                    .toList());
        }
    }

    boolean mayBeAmongMany(Block drawing) {
        return amongMany.contains(drawing.id());
    }

    private void tally(List<Block> ofAFrame) {
        drawnAfter.clear();
        reachesMany = false;
        after(ofAFrame, 0);
        if (reachesMany) {
            drawnAfter.keySet().forEach(visit -> amongMany.add(visit.block()));
        }
    }

    private int after(List<Block> blocks, int before) {
        int drawn = before;
        for (Block block : blocks) {
            drawn = block.marks().disabled() ? drawn : after(block, drawn);
        }
        return drawn;
    }

    private int after(Block block, int before) {
        Visit visit = new Visit(block.id(), before);
        // Noted beforehand, so that a subroutine that calls itself is gone through once.
        if (drawnAfter.putIfAbsent(visit, before) == null && depth < DEEPEST) {
            depth++;
            drawnAfter.put(visit, LoopBlocks.isLoop(block) ? afterLoop(block, before) : afterOnce(block, before));
            depth--;
        }
        return drawnAfter.getOrDefault(visit, before);
    }

    private int afterLoop(Block loop, int before) {
        int most = before;
        int drawn = before;
        for (int round = Math.min(MANY, LoopSteps.knownRounds(loop, game).orElse(MANY)); round > 0; round--) {
            drawn = afterOnce(loop, drawn);
            most = Math.max(most, drawn);
        }
        return most;
    }

    private int afterOnce(Block block, int before) {
        // There is no telling how often a label is jumped back to.
        int entered = LoopBlocks.LABEL.isTypeOf(block)
                ? MANY
                : after(
                        Joining.slots(block, Socket.class)
                                .flatMap(socket -> socket.built(block).stream())
                                .toList(),
                        before);
        int pixels = pixelsOf(block);
        reachesMany |= pixels > 0 && entered + pixels >= MANY;
        int drawn = showsPicture(block) ? 0 : Math.min(MANY, entered + pixels);
        int called = SubroutineBlocks.callee(block)
                .map(game.stacks().definitions()::get)
                .map(definition -> after(Catalogue.built(definition), drawn))
                .orElse(drawn);
        int inArms = Joining.slots(block, Body.class)
                .mapToInt(body -> after(body.in(block), called))
                .max()
                .orElse(called);
        return LoopBlocks.isLoop(block) ? inArms : Math.max(inArms, called);
    }

    /** A longer run sees to its own time. */
    private static int pixelsOf(Block block) {
        if (PlayfieldBlocks.LINE.isTypeOf(block)) {
            int length = Scope.fixedNumber(block, PlayfieldBlocks.LENGTH).orElse(MANY);
            return length < MANY ? length : 0;
        }
        return PlayfieldBlocks.PIXEL.isTypeOf(block) ? 1 : 0;
    }

    private static boolean showsPicture(Block block) {
        return PlayfieldBlocks.DRAW_SCREEN.isTypeOf(block)
                || (LoopBlocks.WAIT.isTypeOf(block)
                        && Scope.fixedNumber(block, LoopBlocks.FRAMES).orElse(0) > 0);
    }
}
