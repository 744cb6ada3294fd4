package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.generator.program.Target;
import java.util.List;

/** The cartridges that a game can go on, smallest first. */
public enum RomSize {
    K2(1, 839),
    K4(1, 2879),
    K8(2, 2718),
    K16(4, 2718),
    K32(8, 2718),
    /** Its first bank is the kernel's, and has room only for a few jumps. */
    DPC_PLUS(6, 0);

    /** What stock batari Basic leaves free in the bank that holds a DPC+ game's pictures. */
    static final int ROOM_FOR_DPC_PLUS_GRAPHICS = 3628;

    private static final int ROOM_IN_OTHER_BANKS = 4052;
    private static final int ROOM_IN_DPC_PLUS_BANK_2 = 3892;
    private static final int ROOM_IN_DPC_PLUS_BANKS = 3923;
    private static final int SUPERCHIP_WINDOW = 256;
    private static final int SUPERCHIP_IN_KERNEL_BANK = 331;

    private final int banks;
    private final int roomBesideKernel;

    RomSize(int banks, int roomBesideKernel) {
        this.banks = banks;
        this.roomBesideKernel = roomBesideKernel;
    }

    /** Those that the options allow. */
    static List<RomSize> choicesFor(Target target) {
        if (target.isDpcPlus()) {
            return List.of(DPC_PLUS);
        }
        Options.Cartridge chosen = target.options().cartridge();
        if (chosen != Options.Cartridge.AUTOMATIC) {
            return List.of(valueOf(chosen.name()));
        }
        return target.hasSuperchip() ? List.of(K8, K16, K32) : List.of(K2, K4, K8, K16, K32);
    }

    public int banks() {
        return banks;
    }

    public boolean isBanked() {
        return banks > 1;
    }

    /** Counted from 1, as all banks are. */
    public int kernelBank() {
        return this == DPC_PLUS ? 1 : banks;
    }

    /** The one in which the game's own steps start. */
    public int firstBank() {
        return this == DPC_PLUS ? 2 : 1;
    }

    /** The word after {@code set romsize}. */
    public String keyword(boolean superchip) {
        return name().substring(1) + (superchip ? "kSC" : "k");
    }

    String label() {
        return this == DPC_PLUS ? "a DPC+ cartridge" : "a cartridge of " + name().substring(1) + "K";
    }

    /** The bytes that stock batari Basic leaves free in a bank. */
    int room(int bank, boolean superchip) {
        if (bank == kernelBank()) {
            return roomBesideKernel - (superchip ? SUPERCHIP_IN_KERNEL_BANK : 0);
        }
        if (this == DPC_PLUS) {
            return bank == firstBank() ? ROOM_IN_DPC_PLUS_BANK_2 : ROOM_IN_DPC_PLUS_BANKS;
        }
        return ROOM_IN_OTHER_BANKS - (superchip ? SUPERCHIP_WINDOW : 0);
    }
}
