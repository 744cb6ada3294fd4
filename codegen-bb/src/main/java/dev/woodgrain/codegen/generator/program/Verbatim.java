package dev.woodgrain.codegen.generator.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Lines that go into the Basic as they are, but for their names.
 *
 * @param cells the cell that each of these words stands for; after a flag's word, {@code Mask} stands for its bit
 * @param operands those of the words that may turn into a number, if their cell never varies
 * @param tables the same for tables, which are put in the lines' bank
 * @param reads the cells whose old values it needs
 * @param writes the cells that it changes. One that it does not read as well, it must always write
 * @param bytes of ROM, at most
 * @param stackBytes at most
 */
public record Verbatim(
        Language language,
        List<String> lines,
        Map<String, Cell> cells,
        Set<String> operands,
        Map<String, Value.Table> tables,
        List<Cell> reads,
        List<Cell> writes,
        int bytes,
        int stackBytes)
        implements Step {
    /** What is in a word can be a name. After a comma, a lone x or y is a register. */
    public static final Pattern WORD = Pattern.compile("(?<![\\w$%.])(?!(?<=,)[xyXY]\\b)\\.?[A-Za-z_]\\w*");

    private static final Set<String> DECLARING = Set.of("dim", "const", "data", "sdata");

    /** What the lines are written in. */
    public enum Language {
        ASSEMBLY,
        BASIC
    }

    @Override
    public Step map(Rewriter rewriter) {
        Map<String, String> numbers = new HashMap<>();
        Map<String, Cell> left = new LinkedHashMap<>(cells);
        List<Cell> stillRead = new ArrayList<>(reads);
        cells.forEach((word, cell) -> {
            if (operands.contains(word) && rewriter.value(cell) instanceof Value.Literal fixed) {
                numbers.put(word, "#" + fixed.asByte());
                left.remove(word);
                stillRead.remove(cell);
            }
        });
        return numbers.isEmpty()
                ? this
                : new Verbatim(
                        language,
                        renamed(lines, numbers),
                        left,
                        operands,
                        tables,
                        stillRead,
                        writes,
                        bytes,
                        stackBytes);
    }

    public Verbatim withLines(List<String> changed) {
        return new Verbatim(language, changed, cells, operands, tables, reads, writes, bytes, stackBytes);
    }

    public static List<String> renamed(List<String> lines, Map<String, String> names) {
        return lines.stream()
                .map(line -> WORD.matcher(line)
                        .replaceAll(word -> Matcher.quoteReplacement(names.getOrDefault(word.group(), word.group()))))
                .toList();
    }

    /** The words outside comments. */
    public Set<String> words() {
        return lines.stream()
                .flatMap(line -> WORD.matcher(withoutComment(line)).results())
                .map(MatchResult::group)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The words in the first column. Those that start with an underscore get a new name in each copy of the lines. */
    public List<String> labels() {
        return lines.stream()
                .map(WORD::matcher)
                .filter(Matcher::lookingAt)
                .map(Matcher::group)
                .filter(word -> language == Language.ASSEMBLY || !word.equals("end"))
                .toList();
    }

    public boolean canBeCopied() {
        return labels().stream().allMatch(label -> label.startsWith("_"))
                && (language == Language.ASSEMBLY || Collections.disjoint(words(), DECLARING));
    }

    public static String withoutComment(String line) {
        return line.contains(";") ? line.substring(0, line.indexOf(';')) : line;
    }
}
