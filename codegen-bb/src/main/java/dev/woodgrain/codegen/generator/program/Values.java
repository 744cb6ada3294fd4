package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.codegen.basic.syntax.Radix;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Short ways to write values. */
public final class Values {
    private Values() {}

    public static Value.Literal literal(int number) {
        return new Value.Literal(number, Radix.DECIMAL);
    }

    public static Value.Literal hex(int number) {
        return new Value.Literal(number, Radix.HEXADECIMAL);
    }

    public static Value plus(Value left, Value right) {
        return new Value.Operation(Operator.ADD, left, right);
    }

    public static Value plus(Value left, int right) {
        return plus(left, literal(right));
    }

    public static Value minus(Value left, Value right) {
        return new Value.Operation(Operator.SUBTRACT, left, right);
    }

    public static Value minus(Value left, int right) {
        return minus(left, literal(right));
    }

    public static Value times(Value left, Value right) {
        return new Value.Operation(Operator.MULTIPLY, left, right);
    }

    public static Value times(Value left, int right) {
        return times(left, literal(right));
    }

    public static Value dividedBy(Value left, int right) {
        return new Value.Operation(Operator.DIVIDE, left, literal(right));
    }

    public static Value masked(Value value, int mask) {
        return new Value.Operation(Operator.AND, value, literal(mask));
    }

    public static Value bitOr(Value left, Value right) {
        return new Value.Operation(Operator.OR, left, right);
    }

    public static Value bitAnd(Value left, Value right) {
        return new Value.Operation(Operator.AND, left, right);
    }

    public static Value bitXor(Value left, Value right) {
        return new Value.Operation(Operator.XOR, left, right);
    }

    public static Value smaller(Value left, Value right) {
        return new Value.Operation(Operator.SMALLER, left, right);
    }

    public static Value larger(Value left, Value right) {
        return new Value.Operation(Operator.LARGER, left, right);
    }

    public static Value difference(Value left, Value right) {
        return new Value.Operation(Operator.DIFFERENCE, left, right);
    }

    public static Value choose(Truth condition, Value then, Value otherwise) {
        return new Value.Choose(condition, then, otherwise);
    }

    public static Value lookUp(String tableName, List<Integer> bytes, Value index) {
        return new Value.Lookup(new Value.Table(tableName, bytes), index);
    }

    /** The same, with no table at all if its bytes are all alike. The index must cost nothing to leave out. */
    public static Value column(String tableName, List<Integer> bytes, Value index) {
        return Set.copyOf(bytes).size() == 1 ? literal(bytes.get(0)) : lookUp(tableName, bytes, index);
    }

    public static Value lowByte(Value value) {
        return value instanceof Place && !value.isBig() ? value : new Value.LowByte(value);
    }

    /** The value, or the nearer limit if it is beyond one. */
    public static Value within(Value value, int least, int most) {
        return smaller(larger(value, literal(least)), literal(most));
    }

    /** The byte, if it is a plain number. */
    public static OptionalInt fixed(Value value) {
        if (value instanceof Value.LowByte low) {
            return fixed(low.value());
        }
        return value instanceof Value.Literal literal ? OptionalInt.of(literal.asByte()) : OptionalInt.empty();
    }

    /** Whether the value is this very byte. */
    public static boolean is(Value value, int number) {
        return value instanceof Value.Literal literal && literal.asByte() == number;
    }
}
