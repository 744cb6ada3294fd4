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
import java.util.stream.Stream;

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
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, List<String>> insertions = new HashMap<>();
    private final Map<String, Cell> cells = new LinkedHashMap<>();
    private final Map<String, Value.Table> tables = new LinkedHashMap<>();
    private final List<Cell> reads = new ArrayList<>();
    private final List<Cell> writes = new ArrayList<>();
    private final Set<String> operands = new HashSet<>();
    private final Map<String, Boolean> switches = new HashMap<>();
    private int parts;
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
        texts.put("_" + name, Integer.toString(number));
        return this;
    }

    /** The name stands for one of the kernel's, or for any other term. */
    public Assembly withName(String name, String term) {
        texts.put("_" + name, term);
        return this;
    }

    /** Keeps or drops the lines after {@code IF _Name}, {@code IF !_Name} and their {@code ELSE}. */
    public Assembly withSwitch(String name, boolean isOn) {
        switches.put("_" + name, isOn);
        return this;
    }

    public Assembly withParts(String name, Assembly part) {
        return withParts(name, List.of(part));
    }

    /**
     * Replaces each line that holds just the name by other uses, which are complete. Their labels and cells stay their
     * own, and the names that they leave open are those of these lines.
     */
    public Assembly withParts(String name, List<Assembly> inserted) {
        return withLines(
                name, inserted.stream().flatMap(part -> adopt(part).stream()).toList());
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
        slack += bytes;
        return this;
    }

    /** Needed only by lines that go deeper than one {@code jsr}. */
    public Assembly usingStack(int bytes) {
        stackBytes = OptionalInt.of(bytes);
        return this;
    }

    public Verbatim step() {
        List<String> text = text();
        boolean usesStack = text.stream()
                .anyMatch(line ->
                        USES_STACK.matcher(Verbatim.withoutComment(line)).find());
        Verbatim unmeasured = verbatim(text, 0, 0);
        return verbatim(
                text, AssemblySize.of(unmeasured) + slack, stackBytes.orElse(usesStack ? USUAL_STACK_BYTES : 0));
    }

    /** An operand of lines that a switch has dropped is not read. */
    private List<String> text() {
        List<String> text = Verbatim.renamed(
                Switches.settled(lines, switches).stream()
                        .flatMap(line -> insertions.getOrDefault(line.strip(), List.of(line)).stream())
                        .toList(),
                texts);
        Set<String> words = verbatim(text, 0, 0).words();
        operands.stream()
                .filter(word -> !words.contains(word))
                .map(cells::remove)
                .forEach(reads::remove);
        return text;
    }

    private List<String> adopt(Assembly part) {
        parts++;
        Verbatim own = part.verbatim(part.text(), 0, 0);
        Map<String, String> names = new HashMap<>();
        Stream.concat(own.labels().stream(), own.cells().keySet().stream())
                .forEach(word -> names.put(word, word + "_" + parts));
        own.cells().forEach((word, cell) -> cells.put(word + "_" + parts, cell));
        own.operands().forEach(word -> operands.add(word + "_" + parts));
        reads.addAll(own.reads());
        writes.addAll(own.writes());
        slack += part.slack;
        return Verbatim.renamed(own.lines(), names);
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
