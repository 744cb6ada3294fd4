package dev.woodgrain.codegen.basic.kernel.layout;

import static dev.woodgrain.codegen.basic.kernel.layout.Table.PAGE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Tables packed downwards from an address, each within one page. Equal tables share their bytes, and small ones fill
 * the gaps that large ones leave.
 */
public final class PackedTables {
    private static final Comparator<Table> HARDEST_FIRST = Comparator.comparingInt(Table::alignment)
            .thenComparingInt(table -> table.firstIndex() + table.bytes().size())
            .reversed();

    private final int top;
    private final TreeMap<Integer, List<Table>> tablesByAddress = new TreeMap<>();

    /** @param top the address of the first byte above the tables */
    public PackedTables(int top, List<Table> tables) {
        this.top = top;
        Map<Table, List<Table>> alike = new LinkedHashMap<>();
        tables.forEach(table -> alike.computeIfAbsent(table.unnamed(), unused -> new ArrayList<>())
                .add(table));
        List<Integer> pageTops = new ArrayList<>(List.of(top));
        alike.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(HARDEST_FIRST))
                .forEachOrdered(equal -> tablesByAddress.put(take(pageTops, equal.getKey()), equal.getValue()));
    }

    /** The room that they take, gaps included. */
    public int bytes() {
        return tablesByAddress.isEmpty() ? 0 : top - tablesByAddress.firstKey();
    }

    int bytesWithoutGaps() {
        return tablesByAddress.values().stream()
                .mapToInt(alike -> alike.get(0).bytes().size())
                .sum();
    }

    /** Writes exactly {@link #bytes} bytes. */
    public void write(AssemblyText out) {
        int next = top - bytes();
        for (Map.Entry<Integer, List<Table>> placed : tablesByAddress.entrySet()) {
            writeGap(placed.getKey() - next, out);
            placed.getValue().forEach(table -> out.add(table.label()));
            List<String> bytes = placed.getValue().get(0).bytes();
            out.bytes(bytes);
            next = placed.getKey() + bytes.size();
        }
        writeGap(top - next, out);
    }

    /** Takes room in the highest page that has it. Each entry is the end of what is still free in its page. */
    private int take(List<Integer> pageTops, Table table) {
        for (int page = 0; ; page++) {
            int bottom = (Math.floorDiv(top - 1, PAGE) - page) * PAGE;
            if (page == pageTops.size()) {
                pageTops.add(bottom + PAGE);
            }
            int address =
                    Math.floorDiv(pageTops.get(page) - table.bytes().size(), table.alignment()) * table.alignment();
            if (address >= bottom + table.firstIndex()) {
                pageTops.set(page, address);
                return address;
            }
        }
    }

    private static void writeGap(int bytes, AssemblyText out) {
        if (bytes > 0) {
            out.instruction("ds " + bytes + ", 0");
        }
    }
}
