package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.Option;

/** Whatever can be touched. */
public sealed interface Thing extends Option permits Sprite, Thing.Scenery {
    /** What can be touched and is no sprite. */
    enum Scenery implements Thing {
        PLAYFIELD
    }
}
