package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.kernel.Kernel;

/** Names for the labels that the optimiser adds. */
final class Marks {
    private int made;

    String next(String purpose) {
        return Kernel.PRIVATE_PREFIX + purpose + "_" + ++made;
    }
}
