package dev.woodgrain.codegen.basic.syntax.printer;

import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Binary;
import dev.woodgrain.codegen.basic.syntax.Radix;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes values and conditions. Every inner operation is bracketed, so the text owes nothing to precedence. */
public final class ExpressionPrinter {
    private static final BigDecimal STEPS = BigDecimal.valueOf(256);

    private ExpressionPrinter() {}

    /** An assembler expression as DASM reads it. Its square brackets cannot be taken for an addressing mode. */
    public static String assemblerText(Expression expression) {
        return constantText(expression).replace('(', '[').replace(')', ']');
    }

    /** An assembler expression as it stands in Basic. */
    static String constantText(Expression expression) {
        return text(expression).replace("#", "");
    }

    public static String text(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return digits(literal);
        }
        if (expression instanceof Expression.FixedLiteral fixed) {
            BigDecimal exact = BigDecimal.valueOf(fixed.in256ths()).divide(STEPS);
            return exact.setScale(Math.max(1, exact.scale()), RoundingMode.UNNECESSARY)
                    .toPlainString();
        }
        if (expression instanceof Expression.Element element) {
            return element.table().text() + "[" + text(element.index()) + "]";
        }
        if (expression instanceof Binary binary) {
            return operand(binary.left()) + " " + binary.operator().symbol() + " " + operand(binary.right());
        }
        if (expression instanceof Expression.Unary unary) {
            Expression operand = unary.operand();
            // Only the # lets a running statement take a byte of an address.
            return (unary.prefix() == Expression.Prefix.NEGATE ? "" : "#")
                    + unary.prefix().symbol()
                    + (operand instanceof Expression.Unary ? "(" + text(operand) + ")" : operand(operand));
        }
        if (expression instanceof Expression.Call call) {
            return call.function().text() + "(" + joined(call.arguments(), ", ") + ")";
        }
        if (expression instanceof Expression.SequentialRead read) {
            return "sread(" + read.stream().text() + ")";
        }
        return ((Expression.Name) expression).text();
    }

    public static String text(Condition condition) {
        if (condition instanceof Condition.Comparison test) {
            return text(test.left()) + " " + test.relation().symbol() + " " + text(test.right());
        }
        if (condition instanceof Condition.NotZero test) {
            return text(test.value());
        }
        if (condition instanceof Condition.Bit test) {
            return text(test.value()) + "{" + text(test.bit()) + "}";
        }
        if (condition instanceof Condition.Pressed test) {
            return test.input().keyword();
        }
        if (condition instanceof Condition.Collision test) {
            return "collision(" + test.first().keyword() + "," + test.second().keyword() + ")";
        }
        if (condition instanceof Condition.PlayfieldRead test) {
            return "pfread(" + text(test.x()) + "," + text(test.y()) + ")";
        }
        if (condition instanceof Condition.Not not) {
            Condition operand = not.operand();
            return "!" + (operand instanceof Condition.Comparison ? "(" + text(operand) + ")" : operand(operand));
        }
        return condition instanceof Condition.And and
                ? joinedTests(and.operands(), " && ")
                : joinedTests(((Condition.Or) condition).operands(), " || ");
    }

    static String joined(List<? extends Expression> values, String separator) {
        return values.stream().map(ExpressionPrinter::text).collect(Collectors.joining(separator));
    }

    /** A value among others that only spaces separate. */
    static String argument(Expression value) {
        return value instanceof Expression.Unary ? "(" + text(value) + ")" : operand(value);
    }

    private static String operand(Expression value) {
        return value instanceof Binary ? "(" + text(value) + ")" : text(value);
    }

    private static String joinedTests(List<Condition> tests, String separator) {
        return tests.stream().map(ExpressionPrinter::operand).collect(Collectors.joining(separator));
    }

    private static String operand(Condition test) {
        return test instanceof Condition.And || test instanceof Condition.Or ? "(" + text(test) + ")" : text(test);
    }

    private static String digits(Expression.Literal literal) {
        Radix radix = literal.radix();
        String digits = Integer.toString(literal.value(), radix.base()).toUpperCase(Locale.ROOT);
        // A leading zero is what makes a number octal.
        int width = switch (radix) {
            case DECIMAL -> 1;
            case OCTAL -> Math.max(literal.digits(), digits.length() + (literal.value() == 0 ? 0 : 1));
            case HEXADECIMAL, BINARY -> literal.digits();
        };
        return radix.prefix() + "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
