package dev.woodgrain.codegen.generator.program;

import java.math.BigInteger;

/** Arithmetic on numbers that are never below 0, and wrap. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Rounds down. Dividing by 0 gives the left side, as it does in batari Basic. */
    DIVIDE,
    AND,
    OR,
    XOR,
    REMAINDER,
    POWER,
    SMALLER,
    LARGER,
    DIFFERENCE;

    /** Whether batari Basic has it. The others are spelt out in terms of these. */
    public boolean isBasic() {
        return compareTo(XOR) <= 0;
    }

    public boolean commutes() {
        return this == ADD || this == MULTIPLY || this == AND || this == OR || this == XOR;
    }

    /** The result for two numbers that are within the mask. */
    public int apply(int left, int right, int mask) {
        return mask
                & switch (this) {
                    case ADD -> left + right;
                    case SUBTRACT -> left - right;
                    case MULTIPLY -> left * right;
                    case DIVIDE -> right == 0 ? left : left / right;
                    case AND -> left & right;
                    case OR -> left | right;
                    case XOR -> left ^ right;
                    case REMAINDER -> right == 0 ? left : left % right;
                    case POWER ->
                        BigInteger.valueOf(left)
                                .modPow(BigInteger.valueOf(right), BigInteger.valueOf(mask + 1L))
                                .intValue();
                    case SMALLER -> Math.min(left, right);
                    case LARGER -> Math.max(left, right);
                    case DIFFERENCE -> Math.abs(left - right);
                };
    }
}
