package dev.woodgrain.codegen.basic.syntax.parser;

import java.util.function.Supplier;

/** Keeps one value or condition within the limits, so that nothing that walks its tree runs out of stack. */
final class Nesting {
    private final Tokens tokens;
    private int depth;
    private int operators;

    Nesting(Tokens tokens) {
        this.tokens = tokens;
    }

    <T> T deeper(Supplier<T> rule) {
        if (depth == 0) {
            operators = 0;
        }
        if (++depth > Limits.BRACKET_DEPTH) {
            throw tooMuch("is nested more than " + Limits.BRACKET_DEPTH + " deep");
        }
        T result = rule.get();
        depth--;
        return result;
    }

    void countOperator() {
        if (++operators > Limits.OPERATORS_IN_A_VALUE) {
            throw tooMuch("has more than " + Limits.OPERATORS_IN_A_VALUE + " operators");
        }
    }

    private SyntaxError tooMuch(String what) {
        return new SyntaxError(
                tokens.peek().span(), "This value " + what + ".", "Work it out in steps, through a variable.");
    }
}
