package dev.woodgrain.codegen.basic.kernel;

/** A name that the kernel defines, with the address or number that it stands for. */
public record Symbol(String name, int value, Kind kind) {
    /** What lies behind a name. */
    public enum Kind {
        /** A register of a chip: every access counts, and what is written cannot be read back. */
        HARDWARE,
        /** A byte of the console's RAM. */
        RAM,
        /** A port of the cartridge's RAM, which is either only read or only written. */
        CARTRIDGE_RAM,
        CONSTANT
    }
}
