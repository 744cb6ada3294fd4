package dev.woodgrain.codegen.basic.kernel;

import java.util.Set;

/** The size of the ROM, and whether the cartridge has the Superchip's 128 bytes of RAM. */
public record Cartridge(int kilobytes, boolean superchip) {
    /** Its size is that of its six banks and its graphics, as batari Basic counts it. */
    public static final Cartridge DPC_PLUS = new Cartridge(28, false);

    public Cartridge {
        if (!Set.of(2, 4, 8, 16, 28, 32).contains(kilobytes) || (superchip && kilobytes < 8)) {
            throw new IllegalArgumentException("No such cartridge: " + kilobytes + "K, Superchip " + superchip);
        }
    }

    public boolean isDpcPlus() {
        return equals(DPC_PLUS);
    }

    /** Those that the 6502 can run. */
    public int banks() {
        return isDpcPlus() ? 6 : Math.max(1, kilobytes / 4);
    }

    public boolean isBanked() {
        return banks() > 1;
    }

    public int bankBytes() {
        return Math.min(kilobytes, 4) * 1024;
    }

    /** The address that switches to bank 1 when touched; those of the other banks follow it. */
    public int firstHotspot() {
        return switch (kilobytes) {
            case 32 -> 0x1FF4;
            case 16, 28 -> 0x1FF6;
            default -> 0x1FF8;
        };
    }

    /** Stella's name for the type, such as {@code 4K} or {@code F6SC}. */
    public String typeName() {
        if (isDpcPlus()) {
            return "DPC+";
        }
        return isBanked() ? "F" + (firstHotspot() & 0xF) + (superchip ? "SC" : "") : kilobytes + "K";
    }
}
