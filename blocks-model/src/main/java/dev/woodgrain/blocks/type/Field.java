package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.Optional;

/** A slot that is typed in or chosen, and kept as text in the block's fields. */
public sealed interface Field extends Slot
        permits NumberSocket, TruthSocket, NumberField, TextField, Checkbox, Choice, Reference {
    /** What a new block holds here. */
    String initial();

    /** What is wrong with a value, and what would do instead, in whole sentences; empty if it is fine. */
    Optional<Complaint> check(String value, Project project);

    default String stored(Block block) {
        return block.field(key()).orElse(initial());
    }

    /** The value as the user reads it. */
    default String shown(Block block, Project project) {
        return stored(block);
    }
}
