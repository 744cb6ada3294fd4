package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import java.util.List;

/** Puts blocks at a place so that nothing seems to jump: a stack grows upwards for what is put on top of it. */
public final class Landing {
    private Landing() {}

    public static Project land(Project project, Place place, List<Block> blocks, Measurer measurer) {
        Joining.Joined joined = Joining.join(project, place, blocks);
        Id first = blocks.get(0).id();
        if (place instanceof Place.Above) {
            return BlockEdits.moveStack(
                    joined.project(), first, 0, (int) -measurer.column(blocks).height());
        }
        if (place instanceof Place.Around) {
            Box.Mouth mouth = measurer.box(blocks.get(0)).mouths().get(0);
            return BlockEdits.moveStack(joined.project(), first, (int) -Sizes.SPINE, (int) -mouth.top());
        }
        return joined.pushedOut()
                .map(value -> putBeside(joined.project(), first, List.of(value), measurer))
                .orElse(joined.project());
    }

    /** Adds blocks as a stack of their own, to the right of the stack that holds a block. */
    public static Project putBeside(Project project, Id neighbour, List<Block> blocks, Measurer measurer) {
        return Joining.join(project, beside(project, neighbour, blocks, measurer), blocks)
                .project();
    }

    public static Place.OnCanvas beside(Project project, Id neighbour, List<Block> blocks, Measurer measurer) {
        Sheet sheet = measurer.sheet(project.stacks());
        Area stack = measurer.pile(
                        BlockTree.find(project, neighbour).orElseThrow().stack())
                .area();
        double y = sheet.locate(neighbour).map(Placed::y).orElse(stack.y());
        return sheet.freePlace(stack.right() + Sizes.GUTTER / 2.0, y, measurer.column(blocks));
    }
}
