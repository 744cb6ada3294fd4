package dev.woodgrain.emulator.arm;

import java.util.Locale;

/** Something that ARM code did and that a cartridge would not survive. The message completes "The code ...". */
final class ArmFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    ArmFault(String format, int number) {
        super(String.format(Locale.ROOT, format, number), null, false, false);
    }

    static ArmFault unknownInstruction(int instruction) {
        return new ArmFault("met $%04X, which is no Thumb instruction that it can run", instruction);
    }
}
