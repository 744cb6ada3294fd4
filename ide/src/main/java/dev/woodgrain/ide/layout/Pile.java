package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.project.Stack;
import java.util.List;
import java.util.function.Consumer;

/** A measured stack. */
public record Pile(Stack stack, Column column) {
    public Area area() {
        return new Area(stack.x(), stack.y(), column.width(), column.height() + Sizes.NOTCH_DEPTH);
    }

    /** Its outermost blocks that touch an area. */
    public List<Placed> blocks(Area clip) {
        return column.at(stack.x(), stack.y(), clip);
    }

    /** Passes on each block that touches an area, at any depth, in reading order. */
    public void visit(Area clip, Consumer<Placed> visitor) {
        blocks(clip).forEach(block -> block.visit(clip, visitor));
    }
}
