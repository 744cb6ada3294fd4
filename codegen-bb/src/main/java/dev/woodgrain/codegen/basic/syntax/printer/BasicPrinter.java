package dev.woodgrain.codegen.basic.syntax.printer;

import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Node;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Writes a program in ASCII with one statement a line, labels alone in the first column, and rows indented below
 * their block. Whatever a comment holds stays a comment; there alone, characters beyond ASCII are kept.
 */
public final class BasicPrinter {
    private static final String INDENT = "  ";
    private static final int COMMENT_WIDTH = 116;
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final int SHORT_REMARK = 60;
    private static final int VALUES_IN_A_ROW = 16;

    /** Stock bB fails on a row of 200 characters. */
    private static final int ROW_WIDTH = 180;

    private final StringBuilder text = new StringBuilder();
    private final IdentityHashMap<Node, Integer> lineNumbers = new IdentityHashMap<>();
    private final List<Line> owners = new ArrayList<>();

    private BasicPrinter() {}

    public static PrintedProgram print(BasicProgram program) {
        BasicPrinter printer = new BasicPrinter();
        program.lines().forEach(printer::line);
        return new PrintedProgram(printer.text.toString(), printer.lineNumbers, printer.owners);
    }

    private void line(Line line) {
        Label label = line.label();
        String comment = line.comment();
        if (comment != null
                && label == null
                && line.statements().size() == 1
                && line.statements().get(0) instanceof Declaration.Dim dim
                && comment.length() <= SHORT_REMARK
                && commentLines(comment).size() == 1) {
            write(
                    line,
                    INDENT + StatementPrinter.words(dim) + " ; "
                            + commentLines(comment).get(0));
            lineNumbers.put(line, owners.size());
            lineNumbers.put(dim, owners.size());
            return;
        }
        if (comment != null) {
            commentLines(comment).forEach(part -> write(line, (INDENT + "; " + part).stripTrailing()));
        }
        boolean onlyComment =
                comment != null && label == null && line.statements().isEmpty();
        lineNumbers.put(line, owners.size() + (onlyComment ? 0 : 1));
        if (label != null) {
            write(line, label.name());
        } else if (comment == null && line.statements().isEmpty()) {
            write(line, "");
        }
        for (Statement statement : line.statements()) {
            write(line, INDENT + StatementPrinter.words(statement));
            rest(line, statement, owners.size());
        }
    }

    /** Notes where a statement and those in its arms stand, and writes their rows. */
    private void rest(Line line, Statement statement, int number) {
        lineNumbers.put(statement, number);
        if (statement instanceof Flow.If conditional) {
            conditional.then().forEach(inner -> rest(line, inner, number));
            if (StatementPrinter.writesElse(conditional)) {
                conditional.otherwise().forEach(inner -> rest(line, inner, number));
            }
        } else if (statement instanceof Declaration.Function function) {
            function.body().forEach(this::line);
            write(line, "end");
        } else {
            rows(statement).ifPresent(rows -> {
                rows.forEach(row -> write(line, row));
                write(line, "end");
            });
        }
    }

    private static Optional<List<String>> rows(Statement statement) {
        if (statement instanceof Graphics.Player player) {
            return valueRows(player.rows(), 1);
        }
        if (statement instanceof Graphics.PlayerColours colours) {
            return valueRows(colours.rows(), 1);
        }
        if (statement instanceof Graphics.Rows block) {
            return valueRows(block.rows(), 1);
        }
        if (statement instanceof Table table) {
            return valueRows(table.values(), VALUES_IN_A_ROW);
        }
        if (statement instanceof Graphics.Playfield playfield) {
            return Optional.of(
                    playfield.rows().stream().map(row -> INDENT + row).toList());
        }
        if (statement instanceof Declaration.Macro macro) {
            return Optional.of(macro.body());
        }
        return statement instanceof Inclusion.Asm asm ? Optional.of(asm.lines()) : Optional.empty();
    }

    private static Optional<List<String>> valueRows(List<Expression> values, int mostInARow) {
        List<String> rows = new ArrayList<>();
        int inRow = mostInARow;
        for (Expression value : values) {
            String cell = ExpressionPrinter.constantText(value);
            int last = rows.size() - 1;
            if (inRow == mostInARow || rows.get(last).length() + cell.length() > ROW_WIDTH) {
                rows.add(INDENT + cell);
                inRow = 1;
            } else {
                rows.set(last, rows.get(last) + ", " + cell);
                inRow++;
            }
        }
        return Optional.of(rows);
    }

    private static List<String> commentLines(String comment) {
        String plain = comment.chars().allMatch(c -> c >= ' ' && c <= '~') ? comment : plain(comment);
        List<String> lines = new ArrayList<>();
        for (String paragraph : LINE_END.split(plain, -1)) {
            int start = 0;
            while (paragraph.length() - start > COMMENT_WIDTH) {
                int space =
                        paragraph.substring(start, start + COMMENT_WIDTH + 1).lastIndexOf(' ');
                int end = start + (space > 0 ? space : COMMENT_WIDTH);
                end -= Character.isLowSurrogate(paragraph.charAt(end)) ? 1 : 0;
                lines.add(paragraph.substring(start, end));
                start = space > 0 ? end + 1 : end;
            }
            lines.add(paragraph.substring(start));
        }
        return lines;
    }

    /** What cannot be seen might disguise the code around it. The two joiners are part of some scripts' spelling. */
    private static String plain(String comment) {
        return Normalizer.normalize(comment, Normalizer.Form.NFC)
                .replaceAll("[\u2018\u2019]", "'")
                .replaceAll("[\u201C\u201D]", "\"")
                .replaceAll("\\p{Pd}", "-")
                .replaceAll("\\h", " ")
                .replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\r\\n\\u200C\\u200D]]", "?");
    }

    private void write(Line owner, String line) {
        text.append(line).append('\n');
        owners.add(owner);
    }
}
