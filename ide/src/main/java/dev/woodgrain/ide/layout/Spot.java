package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Id;

/** Somewhere that the block cursor can be. */
public sealed interface Spot {
    Id block();

    record Whole(Id block) implements Spot {}

    /** A field, an empty socket or a button. */
    record Control(Id block, String key) implements Spot {}

    /** The end of a stack or of a mouth, where the next block would go. */
    record Gap(Place.Joint place) implements Spot {
        @Override
        public Id block() {
            return place.block();
        }
    }
}
