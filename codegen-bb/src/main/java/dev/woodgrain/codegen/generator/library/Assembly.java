package dev.woodgrain.codegen.generator.library;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One use of an {@code .asm} resource, with a meaning for each {@code _Name} that the file leaves open.
 *
 * <p>The lines run from the top and go on with the next step, so tables and subroutines among them need a jump round
 * them, or a routine of their own that they leave by {@code RETURN}. A label that starts with an underscore belongs
 * to one use; any other is the same throughout the game. The {@code temp} bytes are free to use.
 */
public final class Assembly {
    private static final Pattern USES_STACK = Pattern.compile("(?i)\\s(jsr|pha|php)\\b");
    private static final int USUAL_STACK_BYTES = 2;

    private final List<String> lines;
    private final Map<String, String> numbers = new HashMap<>();
    private final Map<String, List<String>> insertions = new HashMap<>();
    private final Map<String, Cell> cells = new LinkedHashMap<>();
    private final Map<String, Value.Table> tables = new LinkedHashMap<>();
    private final List<Cell> reads = new ArrayList<>();
    private final List<Cell> writes = new ArrayList<>();
    private final Set<String> operands = new HashSet<>();
    private int slack;
    private OptionalInt stackBytes = OptionalInt.empty();

    private Assembly(List<String> lines) {
        this.lines = lines;
    }

    public static Assembly of(String file) {
        return ofLines(Resources.text(file + ".asm").text().lines().toList());
    }

    public static Assembly ofLines(List<String> lines) {
        return new Assembly(lines);
    }

    public Assembly with(String name, int number) {
        numbers.put("_" + name, Integer.toString(number));
        return this;
    }

    public Assembly with(String name, Value.Table table) {
        tables.put("_" + name, table);
        return this;
    }

    /** Replaces each line that holds just the name. The new lines may have open names too. */
    public Assembly withLines(String name, List<String> inserted) {
        insertions.put("_" + name, inserted);
        return this;
    }

    /**
     * The cell stays in the zero page. A flag's bit is {@code _NameMask}, and a big number's high byte, which need not
     * follow the low one, is {@code _NameHigh}.
     */
    public Assembly reading(String name, Cell cell) {
        reads.addAll(cell.parts());
        return naming(name, cell);
    }

    /** For a byte that the lines only load, add or compare with. If it never varies, it becomes {@code #n}. */
    public Assembly withOperand(String name, Cell cell) {
        operands.add("_" + name);
        return reading(name, cell);
    }

    /** For a cell that the lines always give a value, and whose old one they do not look at. */
    public Assembly writing(String name, Cell cell) {
        writes.addAll(cell.parts());
        return naming(name, cell);
    }

    public Assembly changing(String name, Cell cell) {
        return reading(name, cell).writing(name, cell);
    }

    /** Room for padding that depends on where the lines start. That of the first {@code align} is counted anyway. */
    public Assembly padded(int bytes) {
        slack = bytes;
        return this;
    }

    /** Needed only by lines that go deeper than one {@code jsr}. */
    public Assembly usingStack(int bytes) {
        stackBytes = OptionalInt.of(bytes);
        return this;
    }

    public Verbatim step() {
        List<String> text = Verbatim.renamed(
                lines.stream()
                        .flatMap(line -> insertions.getOrDefault(line.strip(), List.of(line)).stream())
                        .toList(),
                numbers);
        boolean usesStack = text.stream()
                .anyMatch(line ->
                        USES_STACK.matcher(Verbatim.withoutComment(line)).find());
        Verbatim unmeasured = verbatim(text, 0, 0);
        return verbatim(
                text, AssemblySize.of(unmeasured) + slack, stackBytes.orElse(usesStack ? USUAL_STACK_BYTES : 0));
    }

    private Verbatim verbatim(List<String> text, int bytes, int stack) {
        return new Verbatim(
                Verbatim.Language.ASSEMBLY,
                text,
                cells,
                operands,
                tables,
                List.copyOf(reads),
                List.copyOf(writes),
                bytes,
                stack);
    }

    private Assembly naming(String name, Cell cell) {
        cells.put("_" + name, cell.parts().get(0));
        if (cell.isBig()) {
            cells.put("_" + name + "High", cell.high());
        }
        return this;
    }
}
