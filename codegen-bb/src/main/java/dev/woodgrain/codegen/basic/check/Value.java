package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.syntax.Operator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** An expression with its names looked up and its constant parts worked out. Every value is a byte. */
public sealed interface Value {
    /** Whether one instruction can take it as its operand, after at most loading X. */
    default boolean isAtom() {
        return this instanceof Plain || (this instanceof Indexed element && element.index() instanceof Plain);
    }

    /** Whether working it out changes nothing and calls nothing. */
    default boolean isPure() {
        if (this instanceof Indexed element) {
            return element.index().isPure();
        }
        if (this instanceof Operation operation) {
            return operation.routine().isEmpty()
                    && operation.left().isPure()
                    && operation.right().isPure();
        }
        return this instanceof Plain;
    }

    /** Whether this or any part of it passes a test. */
    default boolean has(Predicate<Value> test) {
        return test.test(this)
                || (this instanceof Indexed element && element.index().has(test))
                || (this instanceof Operation operation
                        && (operation.left().has(test) || operation.right().has(test)))
                || (this instanceof Result result && result.arguments().stream().anyMatch(part -> part.has(test)));
    }

    /** Its value, if that is known before the ROM is laid out. */
    default OptionalInt constant() {
        return this instanceof Plain plain && plain.operand().isKnownNumber()
                ? OptionalInt.of(plain.operand().value())
                : OptionalInt.empty();
    }

    default boolean is(int number) {
        return constant().orElse(-1) == number;
    }

    static Value of(int number) {
        return new Plain(Operand.number(number));
    }

    /** A number, or the byte at an address. */
    record Plain(Operand operand) implements Value {}

    /** The byte so many places after an address. */
    record Indexed(Operand base, Value index) implements Value {}

    /** Two values joined by an operator; if {@code decimal}, in binary-coded decimal. */
    record Operation(Operator operator, Value left, Value right, boolean decimal) implements Value {
        public Operation(Operator operator, Value left, Value right) {
            this(operator, left, right, false);
        }

        /** The routine of the library that it takes, unless a few instructions do. */
        public Optional<Routine> routine() {
            return Optional.ofNullable(
                    switch (operator) {
                        case MULTIPLY -> right.constant().isPresent() ? null : Routine.MULTIPLY;
                        case DIVIDE -> Integer.bitCount(right.constant().orElse(0)) == 1 ? null : Routine.DIVIDE;
                        case WIDE_MULTIPLY -> Routine.MULTIPLY_WIDE;
                        case DIVIDE_WITH_REMAINDER -> Routine.DIVIDE_WITH_REMAINDER;
                        default -> null;
                    });
        }
    }

    /** The next random number. */
    record NextRandom() implements Value {}

    /** What a function gives. */
    record Result(String function, List<Value> arguments) implements Value {}

    /** The byte that a pointer points at, after which the pointer moves on. */
    record NextByte(Operand pointer) implements Value {}
}
