package dev.woodgrain.emulator.arm;

import java.util.Locale;

/** Something that ARM code did and that a cartridge would not survive. The message completes "The code ...". */
final class ArmFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private ArmFault(String message) {
        super(message, null, false, false);
    }

    static ArmFault unknownInstruction(int instruction) {
        return new ArmFault(
                String.format(Locale.ROOT, "met $%04X, which is no Thumb instruction that it can run", instruction));
    }

    static ArmFault badAddress(String access, int address) {
        return new ArmFault(String.format(Locale.ROOT, "cannot %s $%08X", access, address));
    }
}
