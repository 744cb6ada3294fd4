package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.Cartridge;
import dev.woodgrain.codegen.basic.kernel.FarJump;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.Locale;
import java.util.Optional;

/** Where the banks of a cartridge lie. Each has its own origin, so the top three bits of an address name its bank. */
public record Banks(Cartridge cartridge) {
    private static final int VECTOR_BYTES = 4;
    private static final int SWITCHING_BYTES = 32;
    private static final int SUPERCHIP_PORTS = 256;
    private static final int DPC_PLUS_REGISTERS = 128;

    public int last() {
        return cartridge.banks();
    }

    /** The bank of {@code drawscreen} and the start-up code. */
    public int kernel() {
        return cartridge.isDpcPlus() ? 1 : last();
    }

    /** A routine's label in the bank where it lies. */
    public static String label(Routine routine, int bank) {
        return switch (routine) {
            case DRAWSCREEN -> "drawscreen";
            case RETURN_TO_ANY_BANK -> "BS_return";
            case REBOOT -> "wg_reset";
            default ->
                Arithmetic.has(routine)
                        ? Arithmetic.label(routine, bank)
                        : Kernel.PRIVATE_PREFIX + routine.name().toLowerCase(Locale.ROOT);
        };
    }

    int origin(int bank) {
        return cartridge.isDpcPlus() ? 0x1000 + (bank - 1) * 0x2000 : 0xF000 - (last() - bank) * 0x2000;
    }

    /** How much of the start of a bank is of no use, since the cartridge answers there itself. */
    int hiddenBytes(int bank) {
        if (cartridge.isDpcPlus()) {
            // The ARM sees through the registers, and its code begins there.
            return bank == kernel() ? 0 : DPC_PLUS_REGISTERS;
        }
        return cartridge.superchip() ? SUPERCHIP_PORTS : 0;
    }

    /** The offset in a bank of the reset vector. */
    int vectors() {
        return cartridge.bankBytes() - VECTOR_BYTES;
    }

    /** The offset in a bank at which its fixed end begins: the switching code, the hotspots and the vectors. */
    int fixedEnd() {
        return cartridge.isBanked() ? (cartridge.firstHotspot() & 0xFFF) - SWITCHING_BYTES : vectors();
    }

    /** The bank in which a routine lies for a caller. */
    int bankOf(Routine routine, int caller) {
        boolean inEveryBank =
                Arithmetic.has(routine) || routine == Routine.RETURN_TO_ANY_BANK || routine == Routine.REBOOT;
        return inEveryBank ? caller : kernel();
    }

    Optional<FarJump> farJumpTo(Routine routine, int caller) {
        int bank = bankOf(routine, caller);
        return bank == caller ? Optional.empty() : Optional.of(new FarJump(label(routine, bank), bank));
    }
}
