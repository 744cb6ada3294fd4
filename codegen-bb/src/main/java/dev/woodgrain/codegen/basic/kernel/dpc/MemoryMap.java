package dev.woodgrain.codegen.basic.kernel.dpc;

import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Symbol.Kind;
import dev.woodgrain.codegen.basic.kernel.layout.SymbolList;
import java.util.List;

/** The names of the DPC+ kernel: the cartridge's registers, variables, display RAM, and the ARM's jobs. */
final class MemoryMap {
    static final int FETCHERS = 8;

    /** Each register of fetcher 0, in the order of their addresses, eight apart. A gap is a row of other registers. */
    private static final List<String> FETCHER_REGISTERS = List.of(
            "",
            "DATA",
            "DATAW",
            "FRACDATA",
            "FLAG",
            "FRACLOW",
            "FRACHI",
            "FRACINC",
            "TOP",
            "BOT",
            "LOW",
            "",
            "PUSH",
            "HI",
            "",
            "WRITE");

    private static final int FIRST_REGISTER = 0x1000;
    private static final int FETCHERS_WITH_FLAGS = 4;
    private static final int SPRITES = 9;

    private MemoryMap() {}

    static SymbolList of(KernelSettings settings) {
        SymbolList names = new SymbolList(settings.cartridge());
        names.addFile(DpcPlusContents.file("registers"), Kind.HARDWARE);
        addFetchers(names);
        names.addFile(DpcPlusContents.file("memory"), Kind.RAM);
        addPlayers(names);
        names.addVariables(0xD1, 0xEC, 9);
        names.addFile(DpcPlusContents.file("display"), Kind.CONSTANT);
        names.addFile(DpcPlusContents.file("jobs"), Kind.CONSTANT);
        // People's assembly tells the kernels apart by this.
        names.add("multisprite", 2, Kind.CONSTANT);
        names.add("wg_sprites", settings.constant("dpcspritemax").orElse(SPRITES), Kind.CONSTANT);
        names.addConstants(
                settings, "overscan_time", "vblank_time", "dpcspritemax", "wg_watched_latch", "wg_watched_bit");
        return names;
    }

    private static void addFetchers(SymbolList names) {
        for (int row = 0; row < FETCHER_REGISTERS.size(); row++) {
            String register = FETCHER_REGISTERS.get(row);
            int fetchers = register.isEmpty() ? 0 : register.equals("FLAG") ? FETCHERS_WITH_FLAGS : FETCHERS;
            for (int fetcher = 0; fetcher < fetchers; fetcher++) {
                names.add("DF" + fetcher + register, FIRST_REGISTER + row * FETCHERS + fetcher, Kind.HARDWARE);
            }
        }
        names.add("wg_increments", FIRST_REGISTER + FETCHER_REGISTERS.indexOf("FRACINC") * FETCHERS, Kind.HARDWARE);
    }

    private static void addPlayers(SymbolList names) {
        for (int player = 0; player <= SPRITES; player++) {
            if (player >= 1) {
                names.add("player" + player + "x", 0x8F + player, Kind.RAM);
            }
            names.add("player" + player + "y", 0x99 + player, Kind.RAM);
            names.add("player" + player + "height", 0xA5 + player, Kind.RAM);
            if (player >= 2) {
                names.add("NUSIZ" + player, 0xAE + player, Kind.RAM);
            }
        }
    }
}
