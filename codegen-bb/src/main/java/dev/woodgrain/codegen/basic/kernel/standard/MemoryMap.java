package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Cartridge;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.kernel.Symbol.Kind;
import dev.woodgrain.codegen.basic.kernel.layout.SymbolList;

/** The names of the standard kernel: registers, variables, and the constants that follow from the settings. */
final class MemoryMap {

    private static final int FIRST_VAR = 0xA4;
    private static final int FIRST_LETTER = 0xD4;
    private static final int SUPERCHIP_WRITE = 0xF000;
    private static final int SUPERCHIP_BYTES = 128;
    private static final int DEFAULT_ROWS = 12;

    private final KernelSettings settings;
    private final SymbolList names;

    MemoryMap(KernelSettings settings) {
        this.settings = settings;
        this.names = new SymbolList(settings.cartridge());
        names.addFile(StandardContents.file("halves"), Kind.HARDWARE);
        names.addFile(StandardContents.file("memory"), Kind.RAM);
        names.addVariables(FIRST_LETTER, FIRST_VAR, FIRST_LETTER - FIRST_VAR);
        addCartridge(settings.cartridge());
        addPlayfield();
        addSwitches();
    }

    SymbolList names() {
        return names;
    }

    /** The playfield ends where its memory does: at the letters, or at the top of the Superchip. */
    PlayfieldMemory playfield() {
        int rows = settings.constant("pfres").orElse(DEFAULT_ROWS);
        int width = settings.constant("pfhalfwidth").isPresent() ? 2 : 4;
        if (!settings.cartridge().superchip()) {
            return new PlayfieldMemory(FIRST_LETTER - rows * width, FIRST_LETTER - rows * width, rows, width);
        }
        // The low mirror of the cartridge, since that is where batari Basic's "playfield" points.
        int write = 0x1000 + SUPERCHIP_BYTES - rows * width;
        return new PlayfieldMemory(write + SUPERCHIP_BYTES, write, rows, width);
    }

    /** The usual height of a row, in pairs of lines. */
    int rowHeight() {
        return settings.constant("pfrowheight").orElse(96 / playfield().rows());
    }

    private void addCartridge(Cartridge cartridge) {
        if (cartridge.kilobytes() == 2) {
            names.add("ROM2k", 1, Kind.CONSTANT);
        }
        if (cartridge.superchip()) {
            names.add("superchip", 1, Kind.CONSTANT);
            addPort("w", "write_RAM", SUPERCHIP_WRITE);
            addPort("r", "read_RAM", SUPERCHIP_WRITE + SUPERCHIP_BYTES);
        }
    }

    private void addPort(String letter, String name, int address) {
        names.add(name, address, Kind.CARTRIDGE_RAM);
        names.add(letter + "RAM", address, Kind.CARTRIDGE_RAM);
        for (int i = 0; i < SUPERCHIP_BYTES; i++) {
            names.add(letter + Integer.toString(1000 + i).substring(1), address + i, Kind.CARTRIDGE_RAM);
        }
    }

    private void addPlayfield() {
        PlayfieldMemory playfield = playfield();
        Kind kind = settings.cartridge().superchip() ? Kind.CARTRIDGE_RAM : Kind.RAM;
        names.add("playfield", playfield.readAddress(), kind);
        names.add("playfieldbase", playfield.readAddress() + playfield.bytes() - DEFAULT_ROWS * 4, kind);
        names.add("wg_playfield_write", playfield.writeAddress(), kind);
        names.add("pfwidth", playfield.bytesPerRow(), Kind.CONSTANT);
        names.add("wg_rows", playfield.rows(), Kind.CONSTANT);
        names.add("wg_row_height", rowHeight(), Kind.CONSTANT);
    }

    /** The names that the kernel's source, and people's own assembly, test with {@code ifconst}. */
    private void addSwitches() {
        boolean colours = settings.has(KernelOption.PF_COLOURS);
        boolean heights = settings.has(KernelOption.PF_HEIGHTS);
        for (KernelOption option : KernelOption.values()) {
            if (settings.has(option) && option != KernelOption.PF_COLOURS && option != KernelOption.PF_HEIGHTS) {
                names.add(option.word(), 1, Kind.CONSTANT);
            }
        }
        if (colours || heights) {
            names.add(colours && heights ? "PFcolorandheight" : colours ? "PFcolors" : "PFheights", 1, Kind.CONSTANT);
        }
        names.add("wg_pal", settings.tv() == KernelSettings.Tv.PAL ? 1 : 0, Kind.CONSTANT);
        names.addConstants(settings, "legacy", "debugscore", "debugcycles", "overscan_time", "vblank_time");
    }
}
