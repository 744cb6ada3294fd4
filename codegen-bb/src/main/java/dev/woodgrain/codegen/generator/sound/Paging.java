package dev.woodgrain.codegen.generator.sound;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A byte reaches only 256 places in a table, so longer data is cut into pages, each read by a routine of its own. */
final class Paging {
    static final int BYTES = 256;

    private final String name;
    private final Map<Integer, Mark> entries = new HashMap<>();

    Paging(String name) {
        this.name = name;
    }

    Step call(Cell page, int count) {
        return new Step.Switch(
                page,
                IntStream.range(0, count)
                        .mapToObj(index -> new Step.Switch.Case(index, List.of(new Step.Call(entry(index)))))
                        .toList());
    }

    <P> List<Routine> routines(List<P> pages, String heading, Function<P, List<Step>> steps) {
        return IntStream.range(0, pages.size())
                .mapToObj(index -> Routine.returning(entry(index), heading, true, steps.apply(pages.get(index))))
                .toList();
    }

    /** What a table takes, which is nothing if its bytes are all alike. */
    static int bytesOf(List<Integer> column) {
        return column.stream().distinct().count() == 1 ? 0 : column.size();
    }

    private Mark entry(int index) {
        return entries.computeIfAbsent(index, first -> new Mark(name + " page " + (index + 1)));
    }
}
