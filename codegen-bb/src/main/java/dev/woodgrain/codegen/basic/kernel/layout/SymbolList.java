package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.Cartridge;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.kernel.Symbol.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The names that a kernel defines: those in its files of equates, and those that are worked out. */
public final class SymbolList {
    private final List<AssemblyResource> files = new ArrayList<>();
    private final List<Symbol> computed = new ArrayList<>();
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();

    /** Begins with what is the same under every kernel: the console's registers, the banks and the fonts. */
    public SymbolList(Cartridge cartridge) {
        addFile(AssemblyResource.REGISTERS, Kind.HARDWARE);
        if (cartridge.isBanked()) {
            add("bankswitch", cartridge.kilobytes(), Kind.CONSTANT);
            add("bankswitch_hotspot", cartridge.firstHotspot(), Kind.HARDWARE);
            add("bs_mask", Integer.highestOneBit(cartridge.banks() - 1) * 2 - 1, Kind.CONSTANT);
        }
        ScoreFont.names().forEach(font -> add(font.name(), font.value(), font.kind()));
    }

    public void addFile(AssemblyResource file, Kind kind) {
        files.add(file);
        file.equates(kind).forEach(symbol -> symbols.put(symbol.name(), symbol));
    }

    public void add(String name, int value, Kind kind) {
        Symbol symbol = new Symbol(name, value, kind);
        computed.add(symbol);
        symbols.put(name, symbol);
    }

    /** Adds {@code a} to {@code z} in both cases, and so many numbered variables from {@code var0} on. */
    public void addVariables(int firstLetter, int firstNumbered, int numbered) {
        for (int i = 0; i < numbered; i++) {
            add("var" + i, firstNumbered + i, Kind.RAM);
        }
        for (char letter = 'a'; letter <= 'z'; letter++) {
            add(String.valueOf(letter), firstLetter + letter - 'a', Kind.RAM);
            add(String.valueOf(Character.toUpperCase(letter)), firstLetter + letter - 'a', Kind.RAM);
        }
    }

    /** Adds those of these constants that the settings have. */
    public void addConstants(KernelSettings settings, String... names) {
        for (String name : names) {
            settings.constant(name).ifPresent(value -> add(name, value, Kind.CONSTANT));
        }
    }

    public Map<String, Symbol> symbols() {
        return Collections.unmodifiableMap(symbols);
    }

    /** Defines them all. The map gives other values for some of those that were worked out. */
    public void write(AssemblyText out, Map<String, Integer> moved) {
        files.forEach(file -> out.add(file.text() + "\n"));
        computed.forEach(symbol ->
                out.define(symbol.name(), AssemblyText.hex(moved.getOrDefault(symbol.name(), symbol.value()))));
    }
}
