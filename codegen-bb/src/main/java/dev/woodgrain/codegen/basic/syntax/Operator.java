package dev.woodgrain.codegen.basic.syntax;

/** What joins two values. */
public enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    /** Also leaves the high byte in {@code temp1}. */
    WIDE_MULTIPLY("**"),
    /** Also leaves the remainder in {@code temp1}. */
    DIVIDE_WITH_REMAINDER("//"),
    AND("&"),
    OR("|"),
    XOR("^"),
    /** Only in assembler expressions. */
    REMAINDER("%"),
    /** Only in assembler expressions. */
    SHIFT_LEFT("<<"),
    /** Only in assembler expressions. */
    SHIFT_RIGHT(">>");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
