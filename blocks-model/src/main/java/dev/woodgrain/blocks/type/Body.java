package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import java.util.List;

/** The mouth of a C-shaped block. */
public record Body(String key) implements Slot {
    public static Body named(String key) {
        return new Body(key);
    }

    public List<Block> in(Block block) {
        return block.body(key);
    }

    /** This mouth in an arm of the block, counted from 1. */
    public Body inArm(int number) {
        return new Body(key + number);
    }
}
