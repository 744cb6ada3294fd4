package dev.woodgrain.codegen.basic.syntax;

/** How a number was written. */
public enum Radix {
    DECIMAL(10, ""),
    HEXADECIMAL(16, "$"),
    BINARY(2, "%"),
    /** With a leading zero, and no 8 or 9. */
    OCTAL(8, "");

    private final int base;
    private final String prefix;

    Radix(int base, String prefix) {
        this.base = base;
        this.prefix = prefix;
    }

    public int base() {
        return base;
    }

    public String prefix() {
        return prefix;
    }
}
