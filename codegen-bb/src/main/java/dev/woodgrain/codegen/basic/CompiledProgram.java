package dev.woodgrain.codegen.basic;

import java.util.SortedMap;

/** A program that built: its ROM, the assembly text that the ROM was made from, and what lies where. */
public final class CompiledProgram {
    private final String assembly;
    private final byte[] rom;
    private final String cartridge;
    private final SortedMap<String, Integer> symbols;
    private final LineMap lines;
    private final Sizes sizes;

    CompiledProgram(
            String assembly,
            byte[] rom,
            String cartridge,
            SortedMap<String, Integer> symbols,
            LineMap lines,
            Sizes sizes) {
        this.assembly = assembly;
        this.rom = rom.clone();
        this.cartridge = cartridge;
        this.symbols = symbols;
        this.lines = lines;
        this.sizes = sizes;
    }

    /** One file that DASM builds to the same ROM. */
    public String assembly() {
        return assembly;
    }

    public byte[] rom() {
        return rom.clone();
    }

    /** Stella's name for the kind of cartridge: {@code 4K}, {@code F8}, {@code F6SC}, {@code DPC+}. */
    public String cartridge() {
        return cartridge;
    }

    /** The value of every variable, constant, table and kernel name. The label {@code foo} is {@code .foo}. */
    public SortedMap<String, Integer> symbols() {
        return symbols;
    }

    public LineMap lines() {
        return lines;
    }

    public Sizes sizes() {
        return sizes;
    }
}
