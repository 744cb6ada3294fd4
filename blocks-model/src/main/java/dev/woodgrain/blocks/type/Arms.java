package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;

/**
 * A piece of a block that the user can add and remove, such as "else if". The block keeps the count in a field, and
 * the slots of arm <i>n</i> under their key followed by <i>n</i>.
 */
public record Arms(String key, String name, int most) {
    public int count(Block block) {
        return Math.min(most, block.count(key));
    }

    public Block withCount(Block block, int count) {
        return block.withField(key, Integer.toString(count));
    }
}
