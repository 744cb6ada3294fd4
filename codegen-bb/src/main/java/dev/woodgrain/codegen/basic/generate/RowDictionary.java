package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TAY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TXA;

import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.When;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Playfields of one bank stored as lists of rows, with each different row stored once. Rooms and mazes have few
 * different rows, and copying takes 53 cycles a row, against 52 for plain bytes.
 */
final class RowDictionary {
    /** All the lists of one dictionary are reached by one index. */
    private static final int MOST_LISTED = 256;

    private static final int ROUTINE_BYTES = 35;
    private static final int CALL_BYTES = 7;
    private static final int PLAIN_COPY_BYTES = 10;

    private final List<List<Operand>> different;
    private final List<Operand> listed = new ArrayList<>();
    private final Map<List<List<Operand>>, Integer> lastRows = new HashMap<>();
    private @Nullable String routine;

    private RowDictionary(List<List<List<Operand>>> playfields) {
        different = playfields.stream().flatMap(List::stream).distinct().toList();
        for (List<List<Operand>> playfield : playfields) {
            playfield.forEach(row -> listed.add(Operand.number(different.indexOf(row))));
            lastRows.put(playfield, listed.size() - 1);
        }
    }

    /** Dictionaries for those of the playfields that are the smaller for it. */
    static List<RowDictionary> covering(List<List<List<Operand>>> playfields) {
        Map<List<Operand>, Long> uses = playfields.stream()
                .flatMap(playfield -> playfield.stream().distinct())
                .collect(Collectors.groupingBy(row -> row, Collectors.counting()));
        List<List<List<List<Operand>>>> groups = new ArrayList<>();
        int room = 0;
        for (List<List<Operand>> playfield : playfields) {
            long ownRows = playfield.stream()
                    .distinct()
                    .filter(row -> uses.getOrDefault(row, 0L) == 1)
                    .count();
            if (CALL_BYTES + playfield.size() + ownRows * playfield.get(0).size() >= plainBytes(playfield)) {
                continue;
            }
            if (playfield.size() > room) {
                groups.add(new ArrayList<>());
                room = MOST_LISTED;
            }
            groups.get(groups.size() - 1).add(playfield);
            room -= playfield.size();
        }
        return groups.stream()
                .map(RowDictionary::new)
                .filter(RowDictionary::pays)
                .toList();
    }

    boolean has(List<List<Operand>> playfield) {
        return lastRows.containsKey(playfield);
    }

    void copy(List<List<Operand>> playfield, Context context) {
        Output out = context.out();
        if (routine == null) {
            String name = out.newMark("copy_rows");
            routine = name;
            out.inAppendix(out.bank(), () -> write(name, context));
        }
        out.add(LDY, lastRows.getOrDefault(playfield, 0));
        out.add(LDX, (playfield.size() - 1) * width());
        out.add(new Call(routine, Registers.X | Registers.Y));
    }

    private static int plainBytes(List<List<Operand>> playfield) {
        return PLAIN_COPY_BYTES + playfield.size() * playfield.get(0).size();
    }

    private boolean pays() {
        long columns =
                IntStream.range(0, width()).mapToObj(this::column).distinct().count();
        return ROUTINE_BYTES + CALL_BYTES * lastRows.size() + listed.size() + columns * different.size()
                < lastRows.keySet().stream().mapToInt(RowDictionary::plainBytes).sum();
    }

    private int width() {
        return different.get(0).size();
    }

    private List<Operand> column(int index) {
        return different.stream().map(row -> row.get(index)).toList();
    }

    /** From the last row up. The place in the list waits in the playfield's first byte, which is written last. */
    private void write(String name, Context context) {
        Output out = context.out();
        Operand read = context.names().kernelVariable("playfield");
        Operand written = context.names().forWriting(read);
        Map<List<Operand>, String> tables = new LinkedHashMap<>();
        out.mark(name);
        out.add(STY, written);
        out.add(LDA, Operand.unknown(Operand.Kind.ROM, name + "_lists"), Index.Y);
        out.add(TAY);
        // In a symmetrical picture the outer columns are the same, and so are the inner.
        List<Integer> order = IntStream.range(0, width())
                .boxed()
                .sorted(Comparator.comparingInt(i -> Math.min(i, width() - 1 - i)))
                .toList();
        String loaded = "";
        for (int i : order) {
            String table = tables.computeIfAbsent(column(i), unused -> name + "_column" + i);
            if (!table.equals(loaded)) {
                out.add(LDA, Operand.unknown(Operand.Kind.ROM, table), Index.Y);
            }
            loaded = table;
            out.add(STA, written.plus(i), Index.X);
        }
        out.add(LDY, read);
        out.add(DEY);
        out.add(TXA);
        out.add(SBX, width());
        out.jump(When.PLUS, name);
        out.add(new Return(false, 0));
        out.add(new Data(List.of(name + "_lists"), listed));
        tables.forEach((bytes, table) -> out.add(new Data(List.of(table), bytes)));
    }
}
