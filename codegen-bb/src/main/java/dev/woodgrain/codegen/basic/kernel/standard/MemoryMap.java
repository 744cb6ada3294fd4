package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Cartridge;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.kernel.Symbol.Kind;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import dev.woodgrain.codegen.basic.kernel.layout.ScoreFont;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names of the standard kernel: registers, variables, and the constants that follow from the settings. */
final class MemoryMap {
    private static final AssemblyResource VARIABLES = AssemblyResource.read(MemoryMap.class, "memory.asm");

    private static final int FIRST_VAR = 0xA4;
    private static final int FIRST_LETTER = 0xD4;
    private static final int SUPERCHIP_WRITE = 0xF000;
    private static final int SUPERCHIP_BYTES = 128;
    private static final int DEFAULT_ROWS = 12;

    private final KernelSettings settings;
    private final List<Symbol> computed = new ArrayList<>();
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();

    MemoryMap(KernelSettings settings) {
        this.settings = settings;
        addVariables();
        addCartridge(settings.cartridge());
        addPlayfield();
        addSwitches();
        computed.addAll(ScoreFont.names());
        Stream.of(AssemblyResource.REGISTERS.equates(Kind.HARDWARE), VARIABLES.equates(Kind.RAM), computed)
                .flatMap(List::stream)
                .forEach(symbol -> symbols.put(symbol.name(), symbol));
    }

    Map<String, Symbol> symbols() {
        return Collections.unmodifiableMap(symbols);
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

    void write(AssemblyText out) {
        out.add(AssemblyResource.REGISTERS.text());
        out.add("\n" + VARIABLES.text() + "\n");
        computed.forEach(symbol -> out.define(symbol.name(), AssemblyText.hex(symbol.value())));
    }

    private void addVariables() {
        for (int address = FIRST_VAR; address < FIRST_LETTER; address++) {
            add("var" + (address - FIRST_VAR), address, Kind.RAM);
        }
        for (char letter = 'a'; letter <= 'z'; letter++) {
            add(String.valueOf(letter), FIRST_LETTER + letter - 'a', Kind.RAM);
            add(String.valueOf(Character.toUpperCase(letter)), FIRST_LETTER + letter - 'a', Kind.RAM);
        }
    }

    private void addCartridge(Cartridge cartridge) {
        if (cartridge.kilobytes() == 2) {
            add("ROM2k", 1, Kind.CONSTANT);
        }
        if (cartridge.isBanked()) {
            add("bankswitch", cartridge.kilobytes(), Kind.CONSTANT);
            add("bankswitch_hotspot", cartridge.firstHotspot(), Kind.HARDWARE);
            add("bs_mask", cartridge.banks() - 1, Kind.CONSTANT);
        }
        if (cartridge.superchip()) {
            add("superchip", 1, Kind.CONSTANT);
            addPort("w", "write_RAM", SUPERCHIP_WRITE);
            addPort("r", "read_RAM", SUPERCHIP_WRITE + SUPERCHIP_BYTES);
        }
    }

    private void addPort(String letter, String name, int address) {
        add(name, address, Kind.CARTRIDGE_RAM);
        add(letter + "RAM", address, Kind.CARTRIDGE_RAM);
        for (int i = 0; i < SUPERCHIP_BYTES; i++) {
            add(letter + Integer.toString(1000 + i).substring(1), address + i, Kind.CARTRIDGE_RAM);
        }
    }

    private void addPlayfield() {
        PlayfieldMemory playfield = playfield();
        Kind kind = settings.cartridge().superchip() ? Kind.CARTRIDGE_RAM : Kind.RAM;
        add("playfield", playfield.readAddress(), kind);
        add("playfieldbase", playfield.readAddress() + playfield.bytes() - DEFAULT_ROWS * 4, kind);
        add("wg_playfield_write", playfield.writeAddress(), kind);
        add("pfwidth", playfield.bytesPerRow(), Kind.CONSTANT);
        add("wg_rows", playfield.rows(), Kind.CONSTANT);
        add("wg_row_height", rowHeight(), Kind.CONSTANT);
    }

    /** The names that the kernel's source, and people's own assembly, test with {@code ifconst}. */
    private void addSwitches() {
        boolean colours = settings.has(KernelOption.PF_COLOURS);
        boolean heights = settings.has(KernelOption.PF_HEIGHTS);
        for (KernelOption option : KernelOption.values()) {
            if (settings.has(option) && option != KernelOption.PF_COLOURS && option != KernelOption.PF_HEIGHTS) {
                add(option.word(), 1, Kind.CONSTANT);
            }
        }
        if (colours || heights) {
            add(colours && heights ? "PFcolorandheight" : colours ? "PFcolors" : "PFheights", 1, Kind.CONSTANT);
        }
        add("wg_pal", settings.tv() == KernelSettings.Tv.PAL ? 1 : 0, Kind.CONSTANT);
        for (String name : List.of("legacy", "debugscore", "debugcycles", "overscan_time", "vblank_time")) {
            settings.constant(name).ifPresent(value -> add(name, value, Kind.CONSTANT));
        }
    }

    private void add(String name, int value, Kind kind) {
        computed.add(new Symbol(name, value, kind));
    }
}
