package dev.woodgrain.codegen.generator.layout;

/** The cartridges that a game can go on, smallest first. */
public enum RomSize {
    K2(1, 839),
    K4(1, 2879),
    K8(2, 2718),
    K16(4, 2718),
    K32(8, 2718);

    private static final int ROOM_IN_OTHER_BANKS = 4052;
    private static final int SUPERCHIP_WINDOW = 256;
    private static final int SUPERCHIP_IN_KERNEL_BANK = 331;

    private final int banks;
    private final int roomBesideKernel;

    RomSize(int banks, int roomBesideKernel) {
        this.banks = banks;
        this.roomBesideKernel = roomBesideKernel;
    }

    public int banks() {
        return banks;
    }

    public boolean isBanked() {
        return banks > 1;
    }

    /** The word after {@code set romsize}. */
    public String keyword(boolean superchip) {
        return name().substring(1) + (superchip ? "kSC" : "k");
    }

    /** The bytes that stock batari Basic leaves free in a bank, counted from 1. The kernel is in the last. */
    int room(int bank, boolean superchip) {
        return bank == banks
                ? roomBesideKernel - (superchip ? SUPERCHIP_IN_KERNEL_BANK : 0)
                : ROOM_IN_OTHER_BANKS - (superchip ? SUPERCHIP_WINDOW : 0);
    }
}
