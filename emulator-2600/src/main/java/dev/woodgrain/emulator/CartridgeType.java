package dev.woodgrain.emulator;

import java.util.Arrays;
import java.util.Optional;

/** The kinds of cartridge that the console plays. SC stands for the Superchip, 128 more bytes of RAM. */
public enum CartridgeType {
    PLAIN_2K("2K"),
    PLAIN_4K("4K"),
    F8("F8"),
    F8SC("F8SC"),
    F6("F6"),
    F6SC("F6SC"),
    F4("F4"),
    F4SC("F4SC"),
    DPC_PLUS("DPC+");

    private final String label;

    CartridgeType(String label) {
        this.label = label;
    }

    /** The type with this label, in any letter case. */
    public static Optional<CartridgeType> labelled(String label) {
        return Arrays.stream(values())
                .filter(type -> type.label.equalsIgnoreCase(label))
                .findFirst();
    }

    /** The name that emulators and programmers use, such as "4K" or "DPC+". */
    public String label() {
        return label;
    }
}
