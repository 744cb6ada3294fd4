package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Cartridge;
import dev.woodgrain.codegen.basic.kernel.FarJump;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.Optional;

/** Where the banks of a cartridge lie. Each has its own origin, so the top three bits of an address name its bank. */
record Banks(Cartridge cartridge) {
    private static final int VECTOR_BYTES = 4;
    private static final int SWITCHING_BYTES = 32;

    int last() {
        return cartridge.banks();
    }

    int origin(int bank) {
        return 0xF000 - (last() - bank) * 0x2000;
    }

    /** The offset in a bank of the reset vector. */
    int vectors() {
        return cartridge.bankBytes() - VECTOR_BYTES;
    }

    /** The offset in a bank at which its fixed end begins: the switching code, the hotspots and the vectors. */
    int fixedEnd() {
        return cartridge.isBanked() ? (cartridge.firstHotspot() & 0xFFF) - SWITCHING_BYTES : vectors();
    }

    Optional<FarJump> farJumpTo(Routine routine, int fromBank) {
        return Library.liesInKernelBank(routine) && fromBank != last()
                ? Optional.of(new FarJump(Library.label(routine, last()), last()))
                : Optional.empty();
    }
}
