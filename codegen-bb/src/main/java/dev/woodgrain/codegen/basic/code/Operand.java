package dev.woodgrain.codegen.basic.code;

import java.util.Locale;

/**
 * A number or an address. Two operands with the same known value are equal, however they were spelt.
 *
 * @param text the assembler expression to print
 * @param value {@link #UNKNOWN} if only the assembler can work it out
 */
public record Operand(Kind kind, String text, int value) {
    public static final int UNKNOWN = -1;
    public static final Operand NONE = new Operand(Kind.NONE, "", 0);

    /** What an operand stands for, which decides what the optimiser may do with it. */
    public enum Kind {
        NONE,
        NUMBER,
        /** The console's RAM, which keeps what is written to it. */
        RAM,
        /** A table of the program's own. */
        ROM,
        /** A register of a chip, or anything unknown: no access is dropped or moved past another. */
        HARDWARE,
        /** Superchip RAM, which is like hardware but cannot be read and written by one instruction. */
        CARTRIDGE_RAM
    }

    public static Operand number(int value) {
        return new Operand(Kind.NUMBER, Integer.toString(value & 0xFF), value & 0xFF);
    }

    public static Operand hexadecimal(int value) {
        return new Operand(Kind.NUMBER, "$" + digits(value | 0x100, 16), value & 0xFF);
    }

    public static Operand mask(int value) {
        return new Operand(Kind.NUMBER, "%" + digits(value | 0x100, 2), value & 0xFF);
    }

    public static Operand unknown(Kind kind, String text) {
        return new Operand(kind, text, UNKNOWN);
    }

    public boolean isKnown() {
        return value != UNKNOWN;
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    public boolean isKnownNumber() {
        return isNumber() && isKnown();
    }

    public boolean isZeroPage() {
        return isKnown() && value <= 0xFF;
    }

    /** Whether reading or writing it may do more than fetch or keep a byte. */
    public boolean isVolatile() {
        return kind == Kind.HARDWARE || kind == Kind.CARTRIDGE_RAM;
    }

    /** The address so many bytes further on, taken to be of the same kind. */
    public Operand plus(int offset) {
        return offset == 0
                ? this
                : new Operand(kind, text + (offset > 0 ? "+" : "") + offset, isKnown() ? value + offset : UNKNOWN);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Operand that
                && kind == that.kind
                && value == that.value
                && (isKnown() || text.equals(that.text));
    }

    @Override
    public int hashCode() {
        return isKnown() ? value : text.hashCode();
    }

    private static String digits(int withLeadingOne, int radix) {
        return Integer.toString(withLeadingOne & 0x1FF, radix).substring(1).toUpperCase(Locale.ROOT);
    }
}
