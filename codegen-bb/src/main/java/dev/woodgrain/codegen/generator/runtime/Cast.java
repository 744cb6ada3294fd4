package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.either;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Those who share a feature: one alone, or the numbered players. A feature is written for one member, with cells that
 * it gets here. With several members each such cell stands for a list, and {@link #at} says which item is meant.
 */
public final class Cast {
    private final String name;
    private final int size;
    private final Cell member = Cell.number("member");
    private final Map<Cell, Function<Value, Place>> standIns = new HashMap<>();

    public Cast(String name, int size) {
        this.name = name;
        this.size = size;
    }

    public static Cast alone(String name) {
        return new Cast(name, 1);
    }

    public String name() {
        return name;
    }

    public int size() {
        return size;
    }

    /** Which member the steps are about, from 0. */
    public Value member() {
        return size == 1 ? literal(0) : member;
    }

    public Cell number(String what) {
        return number(what, false);
    }

    public Cell number(String what, boolean big) {
        return forEachMember(Cell.number(name + " " + what, big));
    }

    public Cell flag(String what) {
        return forEachMember(Cell.flag(name + " " + what));
    }

    /** A cell for something that already has a place for each member. */
    public Cell standIn(String what, Function<Value, Place> place) {
        if (size == 1) {
            return (Cell) place.apply(literal(0));
        }
        Cell standIn = Cell.number(name + " " + what);
        standIns.put(standIn, place);
        return standIn;
    }

    /** Calls a routine whose steps are {@link #forCurrent}. */
    public List<Step> call(Mark entry) {
        // This is no idle step: binding replaces only its right side.
        return size == 1 ? List.of(new Step.Call(entry)) : List.of(assign(member, member), new Step.Call(entry));
    }

    public List<Step> forCurrent(List<Step> steps) {
        return at(member()).steps(steps);
    }

    /** In a loop, from the last member to the first. */
    public List<Step> forEach(List<Step> steps) {
        return forEachFrom(0, steps);
    }

    public List<Step> forEachFrom(int first, List<Step> steps) {
        if (first >= size || steps.isEmpty()) {
            return List.of();
        }
        if (size == 1) {
            return steps;
        }
        Mark again = new Mark("next " + name);
        return inOrder(
                List.of(assign(member, size), again, assign(member, minus(member, 1))),
                forCurrent(steps),
                List.of(when(not(equal(member, first)), jump(again))));
    }

    /** Written out for each member, so that first values of 0 cost nothing. */
    public List<Step> setUp(List<Step> steps) {
        return IntStream.range(0, size)
                .mapToObj(index -> at(literal(index)).steps(steps))
                .flatMap(List::stream)
                .toList();
    }

    /** Turns what was written for any member into the same for one. The index costs nothing to mention again. */
    public Rewriter at(Value index) {
        return new Binding(index);
    }

    private Cell forEachMember(Cell cell) {
        if (size > 1) {
            for (Cell part : cell.parts()) {
                Cell items = part.repeated(size);
                standIns.put(part, index -> new Place.Item(items, index));
            }
        }
        return cell;
    }

    private final class Binding extends Rewriter {
        private final Value index;

        Binding(Value index) {
            this.index = index;
        }

        @Override
        public Value value(Value value) {
            if (!(value instanceof Cell cell) || !isOurs(cell)) {
                return value.equals(member) ? index : value.map(this);
            }
            if (!cell.isBig()) {
                return placeOf(cell);
            }
            Cell copy = Cell.number("", true);
            return new Value.After(
                    List.of(assign(copy.low(), placeOf(cell.low())), assign(copy.high(), placeOf(cell.high()))), copy);
        }

        @Override
        public Truth truth(Truth truth) {
            return truth instanceof Truth.Flag flag && isOurs(flag.cell())
                    ? new Truth.Bit(placeOf(flag.cell()), 0)
                    : truth.map(this);
        }

        @Override
        public List<Step> step(Step step) {
            if (step instanceof Step.Assign assign && assign.target() instanceof Cell cell && isOurs(cell)) {
                return store(cell, value(assign.value()));
            }
            if (step instanceof Step.SetFlag set && isOurs(set.flag())) {
                Place flag = placeOf(set.flag());
                return List.of(
                        set.truth() instanceof Truth.Constant known
                                ? assign(flag, known.value() ? 1 : 0)
                                : either(truth(set.truth()), assign(flag, 1), assign(flag, 0)));
            }
            if (step instanceof Step.Switch choice && isOurs(choice.selector())) {
                Cell copy = Cell.number("", choice.selector().isBig());
                return steps(List.of(assign(copy, choice.selector()), new Step.Switch(copy, choice.cases())));
            }
            return super.step(step);
        }

        private List<Step> store(Cell cell, Value value) {
            if (!cell.isBig()) {
                return List.of(assign(placeOf(cell), value));
            }
            Cell copy = Cell.number("", true);
            return List.of(
                    assign(copy, value),
                    assign(placeOf(cell.low()), copy.low()),
                    assign(placeOf(cell.high()), copy.high()));
        }

        private boolean isOurs(Cell cell) {
            return standIns.containsKey(cell.parts().get(0));
        }

        private Place placeOf(Cell cell) {
            return Objects.requireNonNull(standIns.get(cell)).apply(index);
        }
    }
}
