package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.syntax.Expression;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Works out assembler expressions, as far as that can be done before the ROM is laid out. */
final class Equates {
    /** How many names and operators may lie on the way from one name to a number. */
    private static final int DEEPEST = 500;

    private final Map<String, Symbol> given;
    private final Faults faults;
    private final Map<String, Expression> definitions = new HashMap<>();
    private final Map<String, OptionalInt> values = new HashMap<>();
    private final Set<String> open = new HashSet<>();
    private int depth;

    Equates(Map<String, Symbol> given, Faults faults) {
        this.given = given;
        this.faults = faults;
    }

    void define(String name, Expression value) {
        definitions.putIfAbsent(name, value);
    }

    OptionalInt valueOf(Expression expression) {
        if (depth == DEEPEST) {
            faults.error(
                    expression.span(),
                    "This value rests on a chain of more than " + DEEPEST + " names and operators.",
                    "Give one of the names in the chain a plain number.");
            return OptionalInt.empty();
        }
        depth++;
        OptionalInt value = OptionalInt.empty();
        if (expression instanceof Expression.Literal literal) {
            value = OptionalInt.of(literal.value());
        } else if (expression instanceof Expression.Name name) {
            value = valueOfName(name);
        } else if (expression instanceof Expression.Unary unary) {
            value = valueOf(unary.operand()).stream()
                    .map(operand -> apply(unary.prefix(), operand))
                    .findFirst();
        } else if (expression instanceof Expression.Binary binary) {
            OptionalInt left = valueOf(binary.left());
            OptionalInt right = valueOf(binary.right());
            if (left.isPresent() && right.isPresent()) {
                value = OptionalInt.of(apply(binary, left.getAsInt(), right.getAsInt()));
            }
        }
        depth--;
        return value;
    }

    private OptionalInt valueOfName(Expression.Name name) {
        Symbol symbol = given.get(name.text());
        Expression definition = definitions.get(name.text());
        if (symbol != null || definition == null) {
            return symbol == null ? OptionalInt.empty() : OptionalInt.of(symbol.value());
        }
        OptionalInt value = values.get(name.text());
        if (value != null) {
            return value;
        }
        if (!open.add(name.text())) {
            faults.error(
                    name.span(),
                    "\"" + name.text() + "\" is defined by way of itself.",
                    "Give it a number, or a variable such as \"a\".");
            return OptionalInt.empty();
        }
        value = valueOf(definition);
        open.remove(name.text());
        values.put(name.text(), value);
        return value;
    }

    private static int apply(Expression.Prefix prefix, int operand) {
        return switch (prefix) {
            case NEGATE -> -operand;
            case LOW_BYTE -> operand & 0xFF;
            case HIGH_BYTE -> (operand >> 8) & 0xFF;
            case COMPLEMENT -> ~operand;
        };
    }

    private int apply(Expression.Binary binary, int left, int right) {
        return switch (binary.operator()) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY, WIDE_MULTIPLY -> left * right;
            case DIVIDE, DIVIDE_WITH_REMAINDER -> left / divisor(binary, right);
            case REMAINDER -> left % divisor(binary, right);
            case AND -> left & right;
            case OR -> left | right;
            case XOR -> left ^ right;
            case SHIFT_LEFT -> right < Integer.SIZE ? left << right : 0;
            case SHIFT_RIGHT -> left >> Math.min(right, Integer.SIZE - 1);
        };
    }

    private int divisor(Expression.Binary division, int value) {
        if (value == 0) {
            faults.error(division.right().span(), "This divides by zero.", "Divide by another number.");
        }
        return value == 0 ? 1 : value;
    }
}
