package dev.woodgrain.blocks.project;

import java.util.List;

/** Blocks that hang together, never none, and where on the canvas the top one has its top left corner. */
public record Stack(int x, int y, List<Block> blocks) {
    public Stack {
        if (blocks.isEmpty()) {
            throw new IllegalArgumentException("A stack has at least one block.");
        }
        blocks = List.copyOf(blocks);
    }

    /** A stack goes by the id of this block. */
    public Block top() {
        return blocks.get(0);
    }

    public Stack withBlocks(List<Block> changed) {
        return new Stack(x, y, changed);
    }
}
