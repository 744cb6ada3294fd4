package dev.woodgrain.codegen.generator.program;

import java.util.Optional;
import java.util.function.IntFunction;

/**
 * How the blocks that follow long drawing can make sure that the frame has time left for them.
 *
 * @param allowance the cell that all such drawing writes, and that each picture renews
 * @param frame the routine that shows a picture
 * @param look for so many cycles, a step that shows the picture once more if drawing has left less
 * @param isEverywhere whether all blocks need such looks, drawing or not
 */
public record Lookout(Cell allowance, Mark frame, IntFunction<Step> look, boolean isEverywhere, Optional<Title> title) {
    /**
     * For a game with title pages.
     *
     * @param page 0 unless one shows
     * @param isTimed a flag to set at power on, if their frames must be timed too
     */
    public record Title(Cell page, Cell isTimed) {}
}
