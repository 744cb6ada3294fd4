package dev.woodgrain.blocks.check;

import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Id;
import java.util.Optional;

/**
 * Something wrong with a block, in whole sentences for the user.
 *
 * @param stopsBuild whether it is an error, rather than a warning
 * @param fix an edit that mends it, named as its button is, where one is plainly right
 */
public record Problem(Id block, boolean stopsBuild, String cause, String remedy, Optional<Edit> fix) {
    public static Problem error(Id block, String cause, String remedy) {
        return new Problem(block, true, cause, remedy, Optional.empty());
    }

    public static Problem warning(Id block, String cause, String remedy) {
        return new Problem(block, false, cause, remedy, Optional.empty());
    }

    public Problem fixedBy(Edit edit) {
        return new Problem(block, stopsBuild, cause, remedy, Optional.of(edit));
    }
}
