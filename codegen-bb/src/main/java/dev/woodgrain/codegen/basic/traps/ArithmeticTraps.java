package dev.woodgrain.codegen.basic.traps;

import static dev.woodgrain.codegen.basic.traps.Traps.IN_A_VARIABLE;

import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Meaning;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Binary;
import dev.woodgrain.codegen.basic.syntax.Expression.Literal;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The values that stock batari Basic works out wrongly, or not at all. */
final class ArithmeticTraps {
    private static final Set<Integer> WRONG_FACTORS =
            Set.of(9, 18, 27, 36, 45, 54, 63, 72, 81, 90, 108, 126, 135, 144, 162, 180, 189, 216, 225, 243, 252);

    private final Written written;
    private final Faults faults;
    private final Map<String, Boolean> libraries = new HashMap<>();

    ArithmeticTraps(Written written) {
        this.written = written;
        this.faults = written.faults();
    }

    /** A value that stands on its own, such as the right side of an assignment. */
    void check(Expression value) {
        check(value, false);
    }

    void needsLibrary(String file, SourceSpan use) {
        if (!libraries.computeIfAbsent(file, this::isInFirstBank)) {
            faults.stockRefuses(use, "this without " + file, "Put \"include " + file + "\" on the first line.");
            libraries.put(file, true);
        }
    }

    private void check(Expression value, boolean isPart) {
        if (value instanceof Binary binary) {
            check(binary.left(), true);
            check(binary.right(), true);
            checkOperator(binary, isPart);
        } else if (value instanceof Expression.Unary unary && unary.prefix() == Expression.Prefix.NEGATE) {
            checkMinus(unary, isPart);
        } else if (value instanceof Expression.Element element && !Written.isPlain(element.index())) {
            faults.stockDiffers(element.index().span(), "an index that is worked out", IN_A_VARIABLE);
        } else if (value instanceof Literal number && number.radix() == Radix.OCTAL && number.value() > 7) {
            faults.warning(
                    number.span(),
                    "A leading zero makes a number octal, so this is " + number.value() + ".",
                    "If " + number.scoreValue() + " is meant, leave the zero out.");
        } else if (value instanceof Expression.Call || value instanceof Expression.SequentialRead) {
            checkCall(value, isPart);
        }
    }

    private void checkMinus(Expression.Unary minus, boolean isPart) {
        Expression operand = minus.operand();
        boolean taken =
                operand instanceof Name || (operand instanceof Literal number && number.radix() == Radix.DECIMAL);
        if (!(operand instanceof Expression.FixedLiteral) && (isPart || !taken)) {
            faults.stockDiffers(minus.span(), "this minus sign", "Take the value from 0, or use a number up to 255.");
        }
    }

    private void checkCall(Expression call, boolean isPart) {
        if (isPart) {
            faults.stockDiffers(call.span(), "a call that is part of a sum", IN_A_VARIABLE);
        }
        if (call instanceof Expression.Call function) {
            function.arguments().stream()
                    .filter(argument -> !Written.isPlain(argument))
                    .forEach(argument ->
                            faults.stockRefuses(argument.span(), "an argument that is worked out", IN_A_VARIABLE));
        }
    }

    private void checkOperator(Binary binary, boolean isPart) {
        switch (binary.operator()) {
            case MULTIPLY, DIVIDE -> checkProduct(binary, isPart);
            case WIDE_MULTIPLY, DIVIDE_WITH_REMAINDER -> {
                faults.stockDiffers(
                        binary.span(),
                        "some values with \"" + binary.operator().symbol() + "\"",
                        "Work it out with a subroutine of your own.");
                if (!(binary.right() instanceof Literal)) {
                    needsLibrary("div_mul16.asm", binary.span());
                }
            }
            default -> {}
        }
    }

    private void checkProduct(Binary product, boolean isPart) {
        boolean multiplies = product.operator() == Operator.MULTIPLY;
        boolean swapped = multiplies && product.left() instanceof Literal && !(product.right() instanceof Literal);
        Expression factor = swapped ? product.left() : product.right();
        Expression other = swapped ? product.right() : product.left();
        if (swapped && isPart) {
            faults.stockDiffers(factor.span(), "a number to the left of \"*\"", "Put it on the right.");
        } else if (written.meaningOf(factor) instanceof Meaning.Constant
                || (factor instanceof Literal number && (number.radix() != Radix.DECIMAL || number.value() == 0))) {
            faults.stockRefuses(factor.span(), "a product with this number, and hangs", IN_A_VARIABLE);
        } else if (!(factor instanceof Literal number) || (!multiplies && Integer.bitCount(number.value()) > 1)) {
            needsLibrary("div_mul.asm", product.span());
        } else if (Integer.bitCount(number.value()) > 1) {
            checkFactor(number, other);
        }
    }

    private void checkFactor(Literal factor, Expression other) {
        int rest = factor.value();
        for (int prime : List.of(2, 3, 5, 7)) {
            while (rest % prime == 0) {
                rest /= prime;
            }
        }
        if (rest > 1 && factor.value() % 2 == 0) {
            faults.stockRefuses(factor.span(), "a product with this number, and hangs", IN_A_VARIABLE);
        } else if (rest > 1) {
            needsLibrary("div_mul.asm", factor.span());
        } else if (WRONG_FACTORS.contains(factor.value())) {
            faults.stockDiffers(factor.span(), "a product with " + factor.value(), IN_A_VARIABLE);
        } else if (!Written.isPlain(other)) {
            faults.stockDiffers(other.span(), "this times " + factor.value(), IN_A_VARIABLE);
        }
    }

    /** An {@code include} counts only above the lines that choose another layout of the ROM. */
    private boolean isInFirstBank(String file) {
        boolean banked = written.program().settings().banks() > 1;
        int layoutLine = written.all(Declaration.Setting.class).stream()
                .filter(setting -> banked
                        && Set.of("romsize", "kernel").contains(setting.option().text()))
                .mapToInt(setting -> setting.span().line())
                .min()
                .orElse(Integer.MAX_VALUE);
        return written.program().outline().placed(Inclusion.class).stream()
                .anyMatch(placed -> placed.node() instanceof Inclusion.Include include
                        ? include.file().equals(file) && include.span().line() < layoutLine
                        : placed.node() instanceof Inclusion.Inline inline
                                && inline.file().equals(file)
                                && placed.bank() == 1);
    }
}
