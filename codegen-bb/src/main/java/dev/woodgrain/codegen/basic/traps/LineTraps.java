package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Binary;
import dev.woodgrain.codegen.basic.syntax.Expression.Literal;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What goes wrong in stock batari Basic when a line is long, or has several statements or a {@code rem}. */
final class LineTraps {
    private static final int MOST_WORDS = 195;
    private static final int MOST_CHARACTERS = 498;
    private static final String OWN_LINE = "Give it a line of its own.";
    private static final String SEMICOLON = "Start the comment with \";\".";
    private static final Pattern WORD = Pattern.compile("[\\w$%.{}]++|[<>&|]=?+|\\S");

    private final Written written;
    private final Faults faults;

    LineTraps(Written written) {
        this.written = written;
        this.faults = written.faults();
    }

    void find() {
        for (Line line : written.program().tree().lines()) {
            String code = written.textOf(line);
            if (code.length() > MOST_CHARACTERS
                    || (code.length() > MOST_WORDS
                            && WORD.matcher(code).results().count() > MOST_WORDS)) {
                faults.stockRefuses(line.span(), "a line as long as this", "Split it.");
            }
            check(line.statements());
            checkRemark(line, code);
        }
    }

    private void checkRemark(Line line, String code) {
        String remark = line.comment() == null ? "" : written.after(line);
        if (!remark.startsWith("rem")) {
            return;
        }
        SourceSpan span = written.spanOfLine(line.span().line());
        boolean colonMissing = !line.statements().isEmpty()
                && !code.endsWith(":")
                && line.statements().get(line.statements().size() - 1) instanceof Assignment;
        if (colonMissing || !remark.matches("rem(\\s.*)?")) {
            faults.stockRefuses(span, "a \"rem\" that does not stand apart as a statement", SEMICOLON);
        } else if (line.statements().stream().anyMatch(Flow.If.class::isInstance) && remark.matches(".*\\selse\\b.*")) {
            faults.stockRefuses(span, "an \"else\" in the \"rem\" after an \"if\"", SEMICOLON);
        }
    }

    /** Stock batari Basic goes on taking A to hold the value last assigned, past statements that change either. */
    private void check(List<Statement> statements) {
        String held = "";
        boolean stale = false;
        Set<String> counters = new HashSet<>();
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            if (statement instanceof Assignment.Assign assignment
                    && written.textOf(assignment).contains("=")) {
                if (startsFrom(assignment.value(), held, stale)) {
                    faults.stockDiffers(statement.span(), "this, after the rest of its line", OWN_LINE);
                }
                held = Written.isPlain(assignment.value()) ? written.textOf(assignment.value()) : "";
                stale = false;
            } else if (statement instanceof Assignment.Assign step) {
                stale |= written.textOf(step.target()).equals(held);
            } else if (statement instanceof Flow.For loop) {
                stale = true;
                if (!counters.add(loop.counter().text())) {
                    faults.stockRefuses(loop.span(), "two loops with one counter on a line", OWN_LINE);
                }
            } else if (statement instanceof Flow.OnGoto choice
                    && written.textOf(choice.index()).equals(held)) {
                faults.stockDiffers(statement.span(), "this, after the rest of its line", OWN_LINE);
            } else if (statement instanceof Flow.If choice) {
                check(choice, i > 0);
            } else {
                stale = statement instanceof Command.Rerand;
                held = stale ? held : "";
            }
        }
    }

    private void check(Flow.If choice, boolean followsAnother) {
        if (followsAnother && choice.condition() instanceof Condition.Or) {
            faults.stockDiffers(choice.span(), "\"||\" after another statement", OWN_LINE);
        }
        check(choice.then());
        // An inner "if" has the same "else".
        if (choice.then().stream().noneMatch(Flow.If.class::isInstance)) {
            check(choice.otherwise());
        }
    }

    private boolean startsFrom(Expression value, String held, boolean stale) {
        if (value instanceof Binary binary) {
            boolean swapped = binary.operator() == Operator.MULTIPLY && binary.left() instanceof Literal;
            return (stale || swapped) && written.textOf(binary.left()).equals(held);
        }
        return stale && written.textOf(value).equals(held);
    }
}
