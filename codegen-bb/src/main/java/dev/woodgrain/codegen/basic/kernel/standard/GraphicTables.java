package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.Graphic.Kind;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.kernel.Store;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import dev.woodgrain.codegen.basic.kernel.layout.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The form in which the standard kernel reads each kind of graphic, and how it is told where to find one.
 *
 * <p>The colours and heights of playfield rows are read with the index of the row's pixels, so their entries lie a
 * row's width apart. Several such lists are woven into one table to use the bytes between.
 */
final class GraphicTables {
    /** The kernel's index for the byte after the playfield. */
    private static final int END_INDEX = 132;

    private static final int LIVES_COUNT_BITS = 0xE0;

    private final MemoryMap memory;
    private final PlayfieldMemory playfield;
    private final boolean colours;
    private final boolean heights;
    private final boolean background;

    GraphicTables(KernelSettings settings, MemoryMap memory) {
        this.memory = memory;
        this.playfield = memory.playfield();
        this.colours = settings.has(KernelOption.PF_COLOURS);
        this.heights = settings.has(KernelOption.PF_HEIGHTS);
        this.background = settings.has(KernelOption.BACKGROUND) && !settings.has(KernelOption.NO_BLANK_LINES);
    }

    List<Store> show(Graphic graphic) {
        String label = graphic.label();
        return switch (graphic.kind()) {
            case PLAYER, PLAYER_COLOURS ->
                graphic.players().stream()
                        .flatMap(player -> showPlayer(graphic, "player" + player).stream())
                        .toList();
            case PLAYFIELD_COLOURS -> showRows(graphic, "COLUPF", colours && !heights);
            case PLAYFIELD_HEIGHTS -> showRows(graphic, "playfieldpos", heights && !colours);
            // The pointer's high byte is "lives" itself: the console has only 13 address lines.
            case LIVES ->
                List.of(
                        new Store("lifepointer", "<" + label),
                        new Store("lives", "[>" + label + "] & $1F", LIVES_COUNT_BITS, Store.Via.A));
            default -> throw new IllegalArgumentException("The standard kernel has no " + graphic.kind());
        };
    }

    private static List<Store> showPlayer(Graphic graphic, String player) {
        return graphic.kind() == Kind.PLAYER_COLOURS
                ? pointer(player + "color", graphic.label())
                : List.of(
                        new Store(player + "pointerlo", "<" + graphic.label()),
                        new Store(player + "pointerhi", ">" + graphic.label()),
                        new Store(
                                player + "height", String.valueOf(graphic.rows().size() - 1)));
    }

    /** The tables for a program's graphics. Names that point into the middle of one are written out at once. */
    List<Table> tables(List<Graphic> graphics, AssemblyText names) {
        List<Table> tables = new ArrayList<>();
        Map<List<String>, List<String>> labelsByRows = new LinkedHashMap<>();
        if (colours && heights) {
            // There is no time for pointers, so the kernel reads the one pair of lists by name.
            addRows(labelsByRows, "wg_row_colours", first(graphics, Kind.PLAYFIELD_COLOURS, 0));
            addRows(labelsByRows, "wg_row_heights", first(graphics, Kind.PLAYFIELD_HEIGHTS, memory.rowHeight()));
        }
        for (Graphic graphic : graphics) {
            if (graphic.kind() != Kind.PLAYFIELD_COLOURS && graphic.kind() != Kind.PLAYFIELD_HEIGHTS) {
                tables.add(new Table(graphic.label(), graphic.rows()));
            } else if (colours != heights && colours == (graphic.kind() == Kind.PLAYFIELD_COLOURS)) {
                addRows(labelsByRows, graphic.label(), withLastColour(graphic.rows()));
            }
        }
        List<Map.Entry<List<String>, List<String>>> lists = List.copyOf(labelsByRows.entrySet());
        for (int i = 0; i < lists.size(); i += playfield.bytesPerRow()) {
            int end = Math.min(lists.size(), i + playfield.bytesPerRow());
            tables.add(weave("wg_row_lists_" + i, lists.subList(i, end), names));
        }
        return tables;
    }

    /** The first entry goes straight to its register; the kernel reads the others as it reaches their rows. */
    private List<Store> showRows(Graphic graphic, String firstRow, boolean byPointer) {
        List<Store> stores =
                new ArrayList<>(List.of(new Store(firstRow, graphic.rows().get(0))));
        if (byPointer) {
            stores.addAll(pointer("pfcolortable", "[" + graphic.label() + "-" + firstIndex() + "]"));
        }
        return stores;
    }

    /** The entry for the hidden row goes to the playfield even if the others go to the background. */
    private List<String> withLastColour(List<String> rows) {
        List<String> all = new ArrayList<>(rows);
        while (colours && background && all.size() < playfield.rows()) {
            all.add(rows.get(all.size() < playfield.rows() - 1 ? rows.size() - 1 : 0));
        }
        return all;
    }

    /** A list that is too short goes on with its last entry. */
    private void addRows(Map<List<String>, List<String>> labelsByRows, String label, List<String> rows) {
        int most = (Table.PAGE - firstIndex()) / playfield.bytesPerRow();
        List<String> entries = new ArrayList<>(rows.subList(1, Math.min(rows.size(), most + 1)));
        while (entries.size() < playfield.rows() - 1) {
            entries.add(rows.get(rows.size() - 1));
        }
        labelsByRows.computeIfAbsent(entries, unused -> new ArrayList<>()).add(label);
    }

    private Table weave(String table, List<Map.Entry<List<String>, List<String>>> lists, AssemblyText names) {
        List<String> bytes = new ArrayList<>();
        for (int lane = 0; lane < lists.size(); lane++) {
            List<String> entries = lists.get(lane).getKey();
            for (int row = 0; row < entries.size(); row++) {
                int index = row * playfield.bytesPerRow() + lane;
                bytes.addAll(Collections.nCopies(Math.max(0, index + 1 - bytes.size()), "0"));
                bytes.set(index, entries.get(row));
            }
            for (String label : lists.get(lane).getValue()) {
                names.define(label, table + " + " + lane);
            }
        }
        int margin = colours && heights ? playfield.bytesPerRow() : 0;
        return new Table(table, bytes, 1, Math.min(firstIndex() + margin, Table.PAGE - bytes.size()));
    }

    private int firstIndex() {
        return END_INDEX - playfield.bytes();
    }

    private static List<String> first(List<Graphic> graphics, Kind kind, int otherwise) {
        return graphics.stream()
                .filter(graphic -> graphic.kind() == kind)
                .map(Graphic::rows)
                .findFirst()
                .orElse(List.of(String.valueOf(otherwise)));
    }

    private static List<Store> pointer(String pointer, String address) {
        return List.of(new Store(pointer, "<" + address), new Store(pointer + "+1", ">" + address));
    }
}
