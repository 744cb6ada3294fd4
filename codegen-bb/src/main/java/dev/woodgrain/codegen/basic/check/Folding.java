package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.syntax.Operator;

/** Joins two values by an operator, doing now whatever can be done before the game runs. */
public final class Folding {
    private Folding() {}

    public static Value join(Operator operator, Value left, Value right) {
        Value plain = new Value.Operation(operator, left, right);
        if (operator == Operator.WIDE_MULTIPLY || operator == Operator.DIVIDE_WITH_REMAINDER) {
            return plain;
        }
        if (right.constant().isEmpty()) {
            return left.constant().isPresent() && commutes(operator) ? join(operator, right, left) : plain;
        }
        int number = right.constant().getAsInt();
        if (left.constant().isPresent()) {
            return Value.of(apply(operator, left.constant().getAsInt(), number));
        }
        if (number == identityOf(operator)) {
            return left;
        }
        if (left instanceof Value.Operation inner
                && !inner.decimal()
                && inner.right().constant().isPresent()) {
            int earlier = inner.right().constant().getAsInt();
            if (isSum(operator) && isSum(inner.operator())) {
                int total = apply(operator, apply(inner.operator(), 0, earlier), number);
                return join(Operator.ADD, inner.left(), Value.of(total));
            }
            if (operator == inner.operator() && commutes(operator)) {
                return join(operator, inner.left(), Value.of(apply(operator, earlier, number)));
            }
        }
        return plain;
    }

    public static boolean commutes(Operator operator) {
        return switch (operator) {
            case ADD, MULTIPLY, WIDE_MULTIPLY, AND, OR, XOR -> true;
            default -> false;
        };
    }

    public static boolean isSum(Operator operator) {
        return operator == Operator.ADD || operator == Operator.SUBTRACT;
    }

    private static int identityOf(Operator operator) {
        return switch (operator) {
            case MULTIPLY, DIVIDE -> 1;
            case AND -> 0xFF;
            default -> 0;
        };
    }

    private static int apply(Operator operator, int left, int right) {
        return switch (operator) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> right == 0 ? left : left / right;
            case AND -> left & right;
            case OR -> left | right;
            default -> left ^ right;
        };
    }
}
