package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Kernel;

/**
 * That a block, or one of its choices, works on one kernel only.
 *
 * @param reason why, in a whole sentence
 */
public record KernelNeed(Kernel kernel, String reason) {}
