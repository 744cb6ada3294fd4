package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Moves tables out of the way of the code, drops those that nothing reads, and lets equal ones share their bytes. */
final class DataTables {
    private static final Pattern WORD = Pattern.compile("\\w+");

    private DataTables() {}

    /** To the end of their bank, in order. One that assembly names or stands above stays: its address may matter. */
    static Code moveAside(Code code) {
        List<Step> kept = new ArrayList<>();
        Map<Integer, List<Step>> moved = new TreeMap<>();
        boolean pinned = false;
        for (int i = 0; i < code.length(); i++) {
            Op op = code.op(i);
            if (op instanceof Data table && !pinned && Collections.disjoint(table.names(), code.entries())) {
                moved.computeIfAbsent(code.bankAt(i), unused -> new ArrayList<>())
                        .add(code.steps().get(i));
            } else {
                kept.add(code.steps().get(i));
            }
            pinned = op instanceof Verbatim
                    || (pinned && (op instanceof Data || op instanceof Jump || op instanceof Mark));
        }
        return code.with(kept).appending(moved);
    }

    /** Not for a program that may read on from one table into the next. */
    static Code share(Code code, Marks names) {
        Set<String> read = new HashSet<>(code.entries());
        for (Step step : code.steps()) {
            if (step.op() instanceof Instruction instruction
                    && !instruction.operand().isKnown()) {
                WORD.matcher(instruction.operand().text()).results().forEach(word -> read.add(word.group()));
            }
        }
        Edits edits = new Edits(code, names);
        Map<List<Object>, Integer> firsts = new HashMap<>();
        Map<Integer, Data> merged = new HashMap<>();
        for (int i = 0; i < code.length(); i++) {
            if (!(code.op(i) instanceof Data table) || table.names().stream().anyMatch(code.entries()::contains)) {
                continue;
            }
            if (table.names().stream().noneMatch(read::contains)) {
                edits.remove(i);
                continue;
            }
            Integer first = firsts.putIfAbsent(List.of(code.bankAt(i), table.bytes()), i);
            if (first != null) {
                Data earlier = merged.getOrDefault(first, (Data) code.op(first));
                Data both = new Data(
                        Stream.concat(earlier.names().stream(), table.names().stream())
                                .toList(),
                        table.bytes());
                merged.put(first, both);
                edits.replace(first, both);
                edits.merge(i, first);
            }
        }
        return edits.done();
    }
}
