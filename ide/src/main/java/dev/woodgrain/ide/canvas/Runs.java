package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Placed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives lifted blocks the places that they have on the canvas. */
public final class Runs {
    private Runs() {}

    public static List<Stack> asStacks(Lifted lifted, BlockCanvas canvas) {
        Map<Id, Placed> placed = new HashMap<>();
        canvas.sheet().visit(Area.EVERYWHERE, block -> placed.put(block.id(), block));
        return lifted.runs().stream()
                .map(run -> Optional.ofNullable(placed.get(run.get(0).id()))
                        .map(top -> new Stack((int) top.x(), (int) top.y(), run))
                        .orElseGet(() -> new Stack(
                                (int) canvas.seen().middleX(),
                                (int) canvas.seen().middleY(),
                                run)))
                .toList();
    }
}
