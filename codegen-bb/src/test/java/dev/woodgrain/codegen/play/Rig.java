package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;

/** The machines that every block is played on. */
public enum Rig {
    STANDARD,
    SUPERCHIP,
    DPC_PLUS;

    public boolean isDpcPlus() {
        return this == DPC_PLUS;
    }

    public Options options() {
        return Options.DEFAULT.with(draft -> {
            draft.kernel = isDpcPlus() ? Kernel.DPC_PLUS : Kernel.STANDARD;
            draft.superchip = this == SUPERCHIP ? Options.Superchip.ALWAYS : Options.Superchip.AUTOMATIC;
        });
    }

    static Rig of(Options options) {
        return options.isDpcPlus() ? DPC_PLUS : options.superchip() == Options.Superchip.ALWAYS ? SUPERCHIP : STANDARD;
    }
}
