package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.Paths;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The branches of stock batari Basic that cannot reach, and the tables that it runs into. */
final class DistanceTraps {
    private static final int REACH = 128;

    private final Written written;
    private final Code code;
    private final NavigableMap<Integer, Integer> offsetsByLine = new TreeMap<>();
    private final Map<SourceSpan, Integer> sizes;

    DistanceTraps(Written written, Code code) {
        this.written = written;
        this.code = code;
        sizes = StockBytes.byStatement(written.program(), code);
        Map<Integer, Integer> bytesByLine = new TreeMap<>();
        sizes.forEach((statement, size) -> bytesByLine.merge(statement.line(), size, Integer::sum));
        int offset = 0;
        for (Map.Entry<Integer, Integer> line : bytesByLine.entrySet()) {
            offsetsByLine.put(line.getKey(), offset);
            offset += line.getValue();
        }
        offsetsByLine.put(Integer.MAX_VALUE, offset);
    }

    void find() {
        boolean smart = written.isSet("smartbranching", "on")
                || written.program().tree().lines().stream()
                        .anyMatch(line -> "smartbranching on".equals(line.comment()));
        Deque<Flow.For> loops = new ArrayDeque<>();
        for (Flow flow : written.all(Flow.class)) {
            if (flow instanceof Flow.If choice) {
                checkArm(choice);
            } else if (flow instanceof Flow.For loop) {
                loops.push(loop);
            } else if (flow instanceof Flow.Next && !loops.isEmpty()) {
                checkBranch(flow, loops.pop().span().line() + 1, smart);
            } else if (flow instanceof Flow.Goto jump && jump.isBare()) {
                int mark = code.positionOf(written.program().labels().nameOf(jump.target()));
                checkBranch(
                        flow,
                        (mark == Code.FOREIGN
                                        ? flow.span()
                                        : code.steps().get(mark).source())
                                .line(),
                        smart);
            }
        }
        if (written.program().settings().hasBareTables()) {
            checkBareTables();
        }
    }

    private void checkArm(Flow.If choice) {
        int bytes = choice.then().stream()
                .map(Statement::span)
                .distinct()
                .mapToInt(span -> sizes.getOrDefault(span, 0))
                .sum();
        if (bytes >= REACH) {
            written.faults().stockRefuses(choice.span(), "so much after one \"then\"", "Jump round it instead.");
        }
    }

    private void checkBranch(Flow branch, int targetLine, boolean smart) {
        int line = branch.span().line();
        int distance =
                targetLine > line ? offsetOf(targetLine) - offsetOf(line + 1) : offsetOf(line) - offsetOf(targetLine);
        if (!smart && distance >= REACH) {
            written.faults()
                    .stockRefuses(
                            branch.span(), "a branch that goes so far", "Put \"set smartbranching on\" at the top.");
        }
    }

    private int offsetOf(int line) {
        return Objects.requireNonNull(offsetsByLine.ceilingEntry(line)).getValue();
    }

    /** Control reaches a table where it reaches the jump over it. */
    private void checkBareTables() {
        int[] reached = new Paths(code).spread(position -> position == 0 ? 1 : 0, new Paths.Rule() {
            @Override
            public int after(int position, int facts) {
                return code.op(position) instanceof Verbatim ? 0 : facts;
            }
        });
        Set<SourceSpan> tables =
                written.all(Table.Data.class).stream().map(Table::span).collect(Collectors.toSet());
        for (int i = 0; i < code.length(); i++) {
            SourceSpan source = code.steps().get(i).source();
            if (reached[i] != 0 && code.op(i) instanceof Op.Jump && tables.contains(source)) {
                written.faults()
                        .warning(
                                source,
                                "Under \"noinlinedata\" stock batari Basic runs into this table, and crashes.",
                                "Move it below a \"goto\" or a \"return\".");
            }
        }
    }
}
