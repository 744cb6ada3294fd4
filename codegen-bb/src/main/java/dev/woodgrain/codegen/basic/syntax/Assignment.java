package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;

/** A statement that stores a value. Its target is a name or an element. */
public sealed interface Assignment extends Statement {
    Expression target();

    /** {@code target = value}. The parser also reads {@code x++} and {@code x--} as this. */
    record Assign(Expression target, Expression value, SourceSpan span) implements Assignment {}

    /** {@code dec target = value}, which adds and subtracts in binary-coded decimal. */
    record AssignDecimal(Expression target, Expression value, SourceSpan span) implements Assignment {}

    /** {@code target{bit} = value}. A plain 0 or 1 is a {@link Condition.NotZero} of that literal. */
    record AssignBit(Expression target, Expression bit, Condition value, SourceSpan span) implements Assignment {}
}
