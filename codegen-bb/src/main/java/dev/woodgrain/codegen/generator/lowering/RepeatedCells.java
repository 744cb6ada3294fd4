package dev.woodgrain.codegen.generator.lowering;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.is;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the {@linkplain Cell#repeated repeated} cells that trimming has left into lists, eight flags to a list. */
final class RepeatedCells extends Rewriter {
    private record Home(Cell list, int bit) {}

    private final Map<Cell, Home> homes = new HashMap<>();
    private final Map<Integer, Home> lastFlagByLength = new HashMap<>();

    private RepeatedCells() {}

    static Program asLists(Program program) {
        return program.rewrittenBy(new RepeatedCells());
    }

    @Override
    public Value value(Value value) {
        return value instanceof Place.Item item && item.cell().isRepeated() ? inList(item) : super.value(value);
    }

    @Override
    public Truth truth(Truth truth) {
        return truth instanceof Truth.Bit test && test.value() instanceof Place.Item item && isFlag(item)
                ? new Truth.Bit(inList(item), homeOf(item.cell()).bit())
                : super.truth(truth);
    }

    @Override
    public List<Step> step(Step step) {
        if (!(step instanceof Step.Assign assign
                && assign.target() instanceof Place.Item item
                && item.cell().isRepeated())) {
            return super.step(step);
        }
        Place place = inList(item);
        if (!isFlag(item)) {
            return List.of(assign(place, value(assign.value())));
        }
        int mask = 1 << homeOf(item.cell()).bit();
        return List.of(assign(
                place, is(assign.value(), 0) ? masked(place, Value.BYTE_MASK - mask) : bitOr(place, literal(mask))));
    }

    private static boolean isFlag(Place.Item item) {
        return item.cell().type() == Cell.Type.FLAG;
    }

    private Place inList(Place.Item item) {
        return new Place.Item(homeOf(item.cell()).list(), value(item.index()));
    }

    private Home homeOf(Cell cell) {
        return homes.computeIfAbsent(
                cell,
                first -> cell.type() == Cell.Type.FLAG
                        ? nextFlag(cell)
                        : new Home(Cell.list(cell.name(), cell.length()), 0));
    }

    private Home nextFlag(Cell flag) {
        int length = flag.length();
        Home last = lastFlagByLength.get(length);
        Home next = last == null || last.bit() == Byte.SIZE - 1
                ? new Home(Cell.list("players flags", length), 0)
                : new Home(last.list(), last.bit() + 1);
        next.list().pack(flag);
        lastFlagByLength.put(length, next);
        return next;
    }
}
