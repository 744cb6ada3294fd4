package dev.woodgrain.ide.lesson;

import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import java.util.Optional;

/** The one thing to do next. */
sealed interface Hint {
    String sentence();

    /** Drag a block out of the toolbox: to a joint or, with none, to free room. */
    record Fetch(String sentence, Block offer, Optional<Place.Joint> to) implements Hint {}

    /** Drag a block that was dropped in the wrong place. */
    record Move(String sentence, Block stray, Place.Joint to) implements Hint {}

    /** Change a field. */
    record Change(String sentence, Id block, String key) implements Hint {}
}
