package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;

/**
 * A value. Brackets leave no node: the shape of the tree holds the grouping.
 *
 * <p>After {@code dim} and {@code const} and in the rows of blocks stand <em>assembler expressions</em>, which use the
 * same nodes, are worked out while building, and take a name to mean its address.
 */
public sealed interface Expression extends Node {
    /**
     * A whole number, never negative and not yet checked to fit a byte.
     *
     * @param digits how many digits to write at least
     */
    record Literal(int value, Radix radix, int digits, SourceSpan span) implements Expression {
        public static Literal decimal(int value) {
            return new Literal(value, Radix.DECIMAL, 1, SourceSpan.GENERATED);
        }

        public static Literal hexadecimal(int value) {
            return new Literal(value, Radix.HEXADECIMAL, 2, SourceSpan.GENERATED);
        }

        public static Literal binary(int value) {
            return new Literal(value, Radix.BINARY, 8, SourceSpan.GENERATED);
        }

        /** The value in a {@code score} statement, where {@code 000100} is a hundred rather than octal. */
        public int scoreValue() {
            return radix == Radix.OCTAL ? Integer.parseInt(Integer.toOctalString(value)) : value;
        }
    }

    /** A number with a point, cut down to 256ths: {@code 1.5} is 384. */
    record FixedLiteral(int in256ths, SourceSpan span) implements Expression {}

    /** A variable, constant, register or table, {@code rand} and {@code score} included. */
    record Name(String text, SourceSpan span) implements Expression {
        public static Name of(String text) {
            return new Name(text, SourceSpan.GENERATED);
        }
    }

    /** {@code table[index]} */
    record Element(Name table, Expression index, SourceSpan span) implements Expression {}

    /** {@code left + right} */
    record Binary(Operator operator, Expression left, Expression right, SourceSpan span) implements Expression {}

    /** {@code -operand} */
    record Unary(Prefix prefix, Expression operand, SourceSpan span) implements Expression {}

    /** {@code function(arguments)} */
    record Call(Name function, List<Expression> arguments, SourceSpan span) implements Expression {
        public Call {
            arguments = List.copyOf(arguments);
        }
    }

    /** {@code sread(stream)} */
    record SequentialRead(Name stream, SourceSpan span) implements Expression {}

    /** What may stand before a value: all but {@link #NEGATE} only in assembler expressions. */
    enum Prefix {
        NEGATE("-"),
        LOW_BYTE("<"),
        HIGH_BYTE(">"),
        COMPLEMENT("~");

        private final String symbol;

        Prefix(String symbol) {
            this.symbol = symbol;
        }

        public String symbol() {
            return symbol;
        }
    }
}
