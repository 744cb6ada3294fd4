package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.codegen.basic.syntax.Relation;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to write truths. */
public final class Truths {
    public static final Truth TRUE = constant(true);
    public static final Truth FALSE = constant(false);

    private Truths() {}

    public static Truth constant(boolean value) {
        return new Truth.Constant(value);
    }

    public static Truth isSet(Cell flag) {
        return new Truth.Flag(flag);
    }

    public static Truth isClear(Cell flag) {
        return not(isSet(flag));
    }

    public static Truth equal(Value left, Value right) {
        return new Truth.Compare(Relation.EQUAL, left, right);
    }

    public static Truth equal(Value left, int right) {
        return equal(left, Values.literal(right));
    }

    public static Truth less(Value left, Value right) {
        return new Truth.Compare(Relation.LESS, left, right);
    }

    public static Truth less(Value left, int right) {
        return less(left, Values.literal(right));
    }

    public static Truth atLeast(Value left, Value right) {
        return not(less(left, right));
    }

    public static Truth atLeast(Value left, int right) {
        return not(less(left, right));
    }

    public static Truth and(Truth first, Truth second) {
        return new Truth.And(first, second);
    }

    public static Truth or(Truth first, Truth second) {
        return new Truth.Or(first, second);
    }

    /** The truths that are joined by "and", or else the truth itself. */
    public static List<Truth> conjuncts(Truth truth) {
        return truth instanceof Truth.And and
                ? Stream.concat(conjuncts(and.first()).stream(), conjuncts(and.second()).stream())
                        .toList()
                : List.of(truth);
    }

    /** The opposite, with the "not" pushed in as far as it goes. */
    public static Truth not(Truth truth) {
        if (truth instanceof Truth.Constant constant) {
            return constant(!constant.value());
        }
        if (truth instanceof Truth.Not not) {
            return not.operand();
        }
        if (truth instanceof Truth.Compare compare) {
            return new Truth.Compare(compare.relation().negated(), compare.left(), compare.right());
        }
        if (truth instanceof Truth.And both) {
            return or(not(both.first()), not(both.second()));
        }
        if (truth instanceof Truth.Or either) {
            return and(not(either.first()), not(either.second()));
        }
        return truth instanceof Truth.After after
                ? new Truth.After(after.steps(), not(after.truth()))
                : new Truth.Not(truth);
    }
}
