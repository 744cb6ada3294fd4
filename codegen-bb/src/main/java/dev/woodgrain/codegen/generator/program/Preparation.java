package dev.woodgrain.codegen.generator.program;

import java.util.ArrayList;
import java.util.List;

/** The steps that work values out once, ahead of a formula that mentions them several times. */
public final class Preparation {
    private final List<Step> steps = new ArrayList<>();

    /** Something with the same value that costs nothing to mention again. */
    public Value hold(Value value) {
        return hold(value, value.isBig());
    }

    /** As {@link #hold(Value)}, but worked out at the given width. */
    public Value hold(Value value, boolean big) {
        Value bare = value instanceof Value.LowByte low && !low.value().isBig() && !big ? low.value() : value;
        return bare instanceof Cell || bare instanceof Value.Literal ? bare : copy(value, "", big);
    }

    /** A new cell with the value in it. */
    public Cell copy(Value value, String name, boolean big) {
        Cell cell = Cell.number(name, big);
        steps.add(Steps.assign(cell, value));
        return cell;
    }

    public void add(Step step) {
        steps.add(step);
    }

    public void add(List<Step> more) {
        steps.addAll(more);
    }

    public Value then(Value value) {
        return steps.isEmpty() ? value : new Value.After(List.copyOf(steps), value);
    }

    public Truth then(Truth truth) {
        return steps.isEmpty() ? truth : new Truth.After(List.copyOf(steps), truth);
    }

    public List<Step> then(Step... more) {
        return then(List.of(more));
    }

    public List<Step> then(List<Step> more) {
        return Steps.inOrder(steps, more);
    }
}
