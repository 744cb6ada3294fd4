package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Expression.Binary;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Statement;
import java.util.regex.Pattern;

/** The forms of {@code if} that stock batari Basic misreads. */
final class ConditionTraps {
    private static final String SPLIT_IT = "Use an \"if ... then goto\" for each part.";
    private static final Pattern TAKEN_FOR_LABEL =
            Pattern.compile("(pfclear|rerand|bkcolors:)\\s*+(;.*)?|drawscreen\\s*+:\\s*+rem\\b.*");

    private final Written written;
    private final Faults faults;
    private final ArithmeticTraps arithmetic;

    ConditionTraps(Written written, ArithmeticTraps arithmetic) {
        this.written = written;
        this.faults = written.faults();
        this.arithmetic = arithmetic;
    }

    void check(Flow.If choice) {
        check(choice.condition());
        if (!choice.then().isEmpty()
                && TAKEN_FOR_LABEL.matcher(written.from(choice.then().get(0))).matches()) {
            faults.stockRefuses(choice.then().get(0).span(), "this straight after \"then\"", "Jump round it instead.");
        }
        for (Statement statement : choice.otherwise()) {
            if (statement instanceof Flow.If inner && !inner.otherwise().isEmpty()) {
                faults.stockRefuses(inner.span(), "a line with two \"else\"", SPLIT_IT);
            }
        }
    }

    private void check(Condition condition) {
        if (condition instanceof Condition.Not not) {
            if (not.operand() instanceof Condition.Comparison) {
                faults.stockDiffers(not.span(), "\"!\" before a comparison", "Turn the comparison round.");
            }
            check(not.operand());
        } else if (condition instanceof Condition.And and) {
            and.operands().forEach(this::check);
            and.operands().subList(0, and.operands().size() - 1).stream()
                    .filter(test ->
                            test instanceof Condition.Not not && not.operand() instanceof Condition.PlayfieldRead)
                    .forEach(test -> faults.stockRefuses(test.span(), "\"!pfread\" before \"&&\"", SPLIT_IT));
        } else if (condition instanceof Condition.Or or) {
            checkAlternatives(or);
        } else if (condition instanceof Condition.Comparison test) {
            checkComparison(test);
        } else if (condition instanceof Condition.NotZero test) {
            arithmetic.check(test.value());
        } else if (condition instanceof Condition.PlayfieldRead read
                && !(Written.isPlain(read.x()) && Written.isPlain(read.y()))) {
            faults.stockDiffers(read.span(), "a place that is worked out", "Put it in variables first.");
        }
    }

    private void checkAlternatives(Condition.Or or) {
        or.operands().forEach(this::check);
        if (or.operands().size() > 2) {
            faults.stockRefuses(or.span(), "a condition with more than one \"||\"", SPLIT_IT);
        } else if (or.operands().stream().anyMatch(Condition.And.class::isInstance)) {
            faults.stockDiffers(or.span(), "\"&&\" mixed with \"||\"", SPLIT_IT);
        } else if (or.operands().get(0) instanceof Condition.PlayfieldRead
                || (or.operands().get(0) instanceof Condition.Comparison test && hasSum(test))) {
            faults.stockRefuses(or.operands().get(0).span(), "this before \"||\"", SPLIT_IT);
        }
    }

    private void checkComparison(Condition.Comparison test) {
        if (!(test.left() instanceof Name name && name.text().equals("score"))) {
            arithmetic.check(test.left());
            arithmetic.check(test.right());
        }
        if (hasSum(test) && !Written.isPlain(test.left()) && !Written.isPlain(test.right())) {
            faults.stockDiffers(
                    test.span(), "some comparisons of two values that are worked out", "Put one in a variable first.");
        }
    }

    private static boolean hasSum(Condition.Comparison test) {
        return test.left() instanceof Binary || test.right() instanceof Binary;
    }
}
