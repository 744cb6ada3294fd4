package dev.woodgrain.blocks.check;

import dev.woodgrain.blocks.project.Id;

/**
 * Something wrong with a block, in whole sentences for the user.
 *
 * @param stopsBuild whether it is an error, rather than a warning
 */
public record Problem(Id block, boolean stopsBuild, String cause, String remedy) {
    public static Problem error(Id block, String cause, String remedy) {
        return new Problem(block, true, cause, remedy);
    }

    public static Problem warning(Id block, String cause, String remedy) {
        return new Problem(block, false, cause, remedy);
    }
}
