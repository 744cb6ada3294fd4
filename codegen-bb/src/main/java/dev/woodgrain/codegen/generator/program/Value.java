package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.codegen.basic.syntax.Radix;
import java.util.List;

/**
 * A number. It is worked out in bytes, unless something in it is big or it is assigned to or compared with something
 * big: then all of it is worked out in 16 bits.
 */
public sealed interface Value
        permits Place,
                Value.Literal,
                Value.Lookup,
                Value.Operation,
                Value.Choose,
                Value.AtMost,
                Value.LowByte,
                Value.After,
                Value.NextRandom {
    int BYTE_MASK = 0xFF;
    int BIG_MASK = 0xFFFF;

    default boolean isBig() {
        return false;
    }

    /** This value with each of its direct parts rewritten. */
    default Value map(Rewriter rewriter) {
        return this;
    }

    /** A number below 0 wraps at whatever width it is used in. */
    record Literal(int number, Radix radix) implements Value {
        @Override
        public boolean isBig() {
            return number > BYTE_MASK || number < Byte.MIN_VALUE;
        }

        public int asByte() {
            return number & BYTE_MASK;
        }
    }

    /** Bytes in ROM. */
    record Table(String name, List<Integer> bytes) {}

    /** One byte of a table. Nothing here checks the index. */
    record Lookup(Table table, Value index) implements Value {
        @Override
        public Value map(Rewriter rewriter) {
            return new Lookup(table, rewriter.value(index));
        }
    }

    /** Arithmetic on two values. */
    record Operation(Operator operator, Value left, Value right) implements Value {
        @Override
        public boolean isBig() {
            return left.isBig() || right.isBig();
        }

        @Override
        public Value map(Rewriter rewriter) {
            return new Operation(operator, rewriter.value(left), rewriter.value(right));
        }
    }

    /** One value or the other. */
    record Choose(Truth condition, Value then, Value otherwise) implements Value {
        @Override
        public boolean isBig() {
            return then.isBig() || otherwise.isBig();
        }

        @Override
        public Value map(Rewriter rewriter) {
            return new Choose(rewriter.truth(condition), rewriter.value(then), rewriter.value(otherwise));
        }
    }

    /** A value with the promise that it does not pass a bound, which lets checks further on be left out. */
    record AtMost(Value value, Value bound) implements Value {
        @Override
        public boolean isBig() {
            return value.isBig();
        }

        @Override
        public Value map(Rewriter rewriter) {
            return new AtMost(rewriter.value(value), rewriter.value(bound));
        }
    }

    /** A value worked out at its own width, whatever stands around it, and then cut to a byte. */
    record LowByte(Value value) implements Value {
        @Override
        public Value map(Rewriter rewriter) {
            return new LowByte(rewriter.value(value));
        }
    }

    /** A value that needs some steps first. They change nothing that the values around this one read. */
    record After(List<Step> steps, Value value) implements Value {
        @Override
        public boolean isBig() {
            return value.isBig();
        }

        @Override
        public Value map(Rewriter rewriter) {
            return new After(rewriter.steps(steps), rewriter.value(value));
        }
    }

    /** Steps the random generator, and gives its byte. */
    record NextRandom() implements Value {}
}
