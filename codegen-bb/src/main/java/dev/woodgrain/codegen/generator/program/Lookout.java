package dev.woodgrain.codegen.generator.program;

import java.util.function.IntFunction;

/**
 * How the blocks that follow long drawing can make sure that the frame has time left for them.
 *
 * @param allowance the cell that all such drawing writes, and that each picture renews
 * @param frame the routine that shows a picture
 * @param look for so many cycles, a step that shows the picture once more if drawing has left less
 * @param isEverywhere whether all blocks need such looks, drawing or not
 */
public record Lookout(Cell allowance, Mark frame, IntFunction<Step> look, boolean isEverywhere) {}
