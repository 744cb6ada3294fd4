package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Meaning;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Literal;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Node;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program together with its text, which keeps the brackets and spellings that its tree has lost. */
final class Written {
    private final CheckedProgram program;
    private final String file;
    private final List<String> lines;

    Written(CheckedProgram program, SourceText source) {
        this.program = program;
        this.file = source.name();
        this.lines = source.text().lines().toList();
    }

    CheckedProgram program() {
        return program;
    }

    Faults faults() {
        return program.faults();
    }

    <T> List<T> all(Class<T> kind) {
        return program.outline().all(kind);
    }

    int lineCount() {
        return lines.size();
    }

    String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    SourceSpan spanOfLine(int number) {
        return new SourceSpan(file, number, 1, line(number).length());
    }

    /** The text from the start of a part to the end of its line. */
    String from(Node node) {
        return fromColumn(node.span(), node.span().column());
    }

    /** What follows a part on its line, without spaces round it. */
    String after(Node node) {
        return fromColumn(node.span(), node.span().column() + node.span().length())
                .strip();
    }

    String textOf(Node node) {
        String rest = from(node);
        return rest.substring(0, Math.min(rest.length(), node.span().length()));
    }

    boolean isSet(String option, String value) {
        return all(Declaration.Setting.class).stream()
                .anyMatch(setting -> setting.option().text().equals(option)
                        && setting.values().stream()
                                .anyMatch(word -> word.text().equals(value)));
    }

    @Nullable
    Meaning meaningOf(Expression expression) {
        return expression instanceof Name name && program.names().isDeclared(name.text())
                ? program.names().meaningOf(name)
                : null;
    }

    /** A name or a number, perhaps with a minus sign. */
    static boolean isPlain(Expression expression) {
        return expression instanceof Name
                || expression instanceof Literal
                || expression instanceof Expression.FixedLiteral
                || (expression instanceof Expression.Unary unary
                        && (unary.operand() instanceof Literal || unary.prefix() != Expression.Prefix.NEGATE));
    }

    private String fromColumn(SourceSpan span, int column) {
        String line = line(span.line());
        return line.substring(Math.max(0, Math.min(line.length(), column - 1)));
    }
}
