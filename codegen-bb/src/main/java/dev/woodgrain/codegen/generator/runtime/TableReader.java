package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads from a table that is picked while the game runs. One routine does it, so that the tables are in ROM once. */
public final class TableReader implements Feature {
    private final List<Value.Table> tables;
    private final Mark entry = new Mark("read table");
    private final Cell number = Cell.number("table number");
    private final Cell index = Cell.number("table index");
    private final Cell item = Cell.number("table item");

    private TableReader(List<Value.Table> tables) {
        this.tables = tables;
    }

    public static TableReader in(Features features, Supplier<List<Value.Table>> tables) {
        return features.link(TableReader.class, "", () -> new TableReader(tables.get()));
    }

    /** An item of one table, or 0 past its end. */
    public static Value item(Value.Table table, Value index) {
        Preparation first = new Preparation();
        Value held = first.hold(index);
        Value item = new Value.Lookup(table, held);
        int size = table.bytes().size();
        return first.then(size > Value.BYTE_MASK ? item : choose(new Truth.Below(held, size), item, literal(0)));
    }

    public Value read(Value wantedTable, Value wantedIndex) {
        Preparation first = new Preparation();
        // Both are worked out before either is stored, since one may itself be read from a table.
        Value heldTable = first.hold(wantedTable);
        Value heldIndex = first.hold(wantedIndex);
        first.add(List.of(assign(number, heldTable), assign(index, heldIndex), new Step.Call(entry)));
        return first.then(first.copy(item, "", false));
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Routine> routines() {
        List<Step.Switch.Case> cases = IntStream.rangeClosed(0, Math.min(tables.size(), Value.BYTE_MASK))
                .mapToObj(place -> new Step.Switch.Case(
                        place,
                        List.of(assign(item, place < tables.size() ? item(tables.get(place), index) : literal(0)))))
                .toList();
        return List.of(Routine.returning(
                entry, "Read an item of the table that has a number", false, List.of(new Step.Switch(number, cases))));
    }
}
