package dev.woodgrain.codegen.assembler.syntax;

/** DASM's binary operators. Those of two characters come first, so that they are tried first. */
public enum Infix {
    SHIFT_LEFT("<<", 8),
    SHIFT_RIGHT(">>", 8),
    LESS_OR_EQUAL("<=", 7),
    GREATER_OR_EQUAL(">=", 7),
    DOUBLE_EQUAL("==", 6),
    NOT_EQUAL("!=", 6),
    BOTH("&&", 2),
    EITHER("||", 1),
    MULTIPLY("*", 10),
    DIVIDE("/", 10),
    REMAINDER("%", 10),
    ADD("+", 9),
    SUBTRACT("-", 9),
    LESS("<", 7),
    GREATER(">", 7),
    EQUAL("=", 6),
    AND("&", 5),
    XOR("^", 4),
    OR("|", 3),
    /** The right side if the left is true, otherwise 0. */
    ONLY_IF("?", 0);

    private final String symbol;
    private final int rank;

    Infix(String symbol, int rank) {
        this.symbol = symbol;
        this.rank = rank;
    }

    String symbol() {
        return symbol;
    }

    int rank() {
        return rank;
    }

    public long apply(long left, long right) {
        if (right == 0 && (this == DIVIDE || this == REMAINDER)) {
            throw new AssemblyError("This divides by zero.", "Check the value after the sign.");
        }
        return switch (this) {
            case SHIFT_LEFT -> left << right;
            case SHIFT_RIGHT -> left >> right;
            case LESS_OR_EQUAL -> truth(left <= right);
            case GREATER_OR_EQUAL -> truth(left >= right);
            case DOUBLE_EQUAL, EQUAL -> truth(left == right);
            case NOT_EQUAL -> truth(left != right);
            case BOTH -> truth(left != 0 && right != 0);
            case EITHER -> truth(left != 0 || right != 0);
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            case REMAINDER -> left % right;
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case LESS -> truth(left < right);
            case GREATER -> truth(left > right);
            case AND -> left & right;
            case XOR -> left ^ right;
            case OR -> left | right;
            case ONLY_IF -> left != 0 ? right : 0;
        };
    }

    private static long truth(boolean holds) {
        return holds ? 1 : 0;
    }
}
