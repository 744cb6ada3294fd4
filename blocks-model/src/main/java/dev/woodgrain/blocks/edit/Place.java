package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Id;

/** Somewhere that blocks can be put. */
public sealed interface Place {
    /** A place at which blocks join others. */
    sealed interface Joint extends Place {
        /** The block that is already there. */
        Id block();
    }

    /** As a stack of their own. */
    record OnCanvas(int x, int y) implements Place {}

    record Below(Id block) implements Joint {}

    /** On top of the stack that this block heads. */
    record Above(Id block) implements Joint {}

    /** First in one of the block's mouths. */
    record InMouth(Id block, String key) implements Joint {}

    record InSocket(Id block, String key) implements Joint {}

    /** Where this block is, taking it and all below it into the first mouth of the newcomer. */
    record Around(Id block) implements Joint {}
}
