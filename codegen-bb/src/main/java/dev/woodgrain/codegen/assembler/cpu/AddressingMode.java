package dev.woodgrain.codegen.assembler.cpu;

/** How a 6502 instruction finds its operand. Shifting the accumulator counts as {@link #IMPLIED}. */
public enum AddressingMode {
    IMPLIED(1, "", ""),
    IMMEDIATE(2, "#", ""),
    ZERO_PAGE(2, "", ""),
    ZERO_PAGE_X(2, "", ",x"),
    ZERO_PAGE_Y(2, "", ",y"),
    ABSOLUTE(3, "", ""),
    ABSOLUTE_X(3, "", ",x"),
    ABSOLUTE_Y(3, "", ",y"),
    INDIRECT_X(2, "(", ",x)"),
    INDIRECT_Y(2, "(", "),y"),
    INDIRECT(3, "(", ")"),
    RELATIVE(2, "", "");

    private final int size;
    private final String before;
    private final String after;

    AddressingMode(int size, String before, String after) {
        this.size = size;
        this.before = before;
        this.after = after;
    }

    /** The bytes of a whole instruction in this mode. */
    public int size() {
        return size;
    }

    /** An operand as it is written in this mode: {@code (pointer),y}. */
    public String format(String operand) {
        return before + operand + after;
    }
}
