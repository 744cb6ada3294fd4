package dev.woodgrain.codegen.assembler.syntax;

/** An expression in DASM's syntax. */
public sealed interface Term {
    /** A number or a character. */
    record Constant(long value) implements Term {}

    /** A string, or as a number its one character. */
    record Text(String text) implements Term {}

    /** A label or a constant. */
    record Name(String name) implements Term {}

    /** {@code *} or {@code .}: the address of this line. */
    record Here() implements Term {}

    /** {@code [value]d}: a number as text, for {@code ECHO}. */
    record InDecimal(Term value) implements Term {}

    /** One of {@code - ~ ! < >} before a value. */
    record Unary(char sign, Term operand) implements Term {}

    /** Two values and the sign between them. */
    record Binary(Infix sign, Term left, Term right) implements Term {}
}
