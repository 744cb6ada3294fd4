package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import java.util.Optional;

/** A slot that takes a value block, which then covers whatever was typed there. */
public sealed interface Socket extends Slot permits NumberSocket, TruthSocket {
    /** The shape that fits. */
    Shape takes();

    default Optional<Block> plugged(Block block) {
        return block.input(key());
    }

    /** A disabled block counts as if it were not there. */
    default Optional<Block> built(Block block) {
        return plugged(block).filter(value -> !value.marks().disabled());
    }
}
