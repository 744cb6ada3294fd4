package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lowByte;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.function.Function;

/** Numbers, flags and lists. */
final class VariableSteps {
    private VariableSteps() {}

    static void register(Meanings meanings) {
        meanings.wideNumber(VariableBlocks.GET, (block, scope) -> scope.variable(block, VariableBlocks.VARIABLE));
        meanings.step(VariableBlocks.SET, VariableSteps::setNumber);
        meanings.step(VariableBlocks.CHANGE, VariableSteps::changeNumber);
        meanings.truth(VariableBlocks.GET_FLAG, (block, scope) -> isSet(scope.variable(block, VariableBlocks.FLAG)));
        meanings.step(
                VariableBlocks.SET_FLAG,
                (block, scope) ->
                        set(scope.variable(block, VariableBlocks.FLAG), scope.truth(block, VariableBlocks.TRUTH)));
        meanings.number(VariableBlocks.ITEM, VariableSteps::item);
        meanings.steps(
                VariableBlocks.SET_ITEM,
                (block, scope) ->
                        store(block, scope, item -> valueFor(item.cell(), block, VariableBlocks.VALUE, scope)));
        meanings.steps(
                VariableBlocks.CHANGE_ITEM,
                (block, scope) -> store(
                        block, scope, item -> plus(item, valueFor(item.cell(), block, VariableBlocks.AMOUNT, scope))));
        meanings.steps(VariableBlocks.FILL, VariableSteps::fill);
        meanings.number(
                VariableBlocks.LENGTH,
                (block, scope) ->
                        literal(scope.variable(block, VariableBlocks.LIST).length()));
    }

    /** A socket's value on its way into a variable, which a typed number has to fit. */
    static Value valueFor(Cell variable, Block block, NumberSocket socket, Scope scope) {
        Value value = scope.wideNumber(block, socket);
        if (value instanceof Value.Literal literal
                && Math.abs(literal.number()) > Value.BYTE_MASK
                && !variable.isBig()) {
            Edit fix = variable.type() == Cell.Type.LIST
                    ? Fixes.disable(block)
                    : Fixes.reshape(
                            "Make “" + variable.name() + "” a big number",
                            VariableBlocks.VARIABLE.in(block),
                            Variable.Kind.BIG_NUMBER,
                            1);
            scope.warn(
                    block,
                    literal.number() + " does not fit in “" + variable.name() + "”, which holds numbers from 0 to 255.",
                    "Use a smaller number, or make a big number, which holds up to 65535.",
                    fix);
        }
        return value;
    }

    private static Step setNumber(Block block, Scope scope) {
        Cell variable = scope.variable(block, VariableBlocks.VARIABLE);
        return assign(variable, valueFor(variable, block, VariableBlocks.VALUE, scope));
    }

    private static Step changeNumber(Block block, Scope scope) {
        Cell variable = scope.variable(block, VariableBlocks.VARIABLE);
        return assign(variable, plus(variable, valueFor(variable, block, VariableBlocks.AMOUNT, scope)));
    }

    private static Value item(Block block, Scope scope) {
        Preparation first = new Preparation();
        Place.Item item = indexed(block, scope, first);
        return first.then(choose(exists(item), item, literal(0)));
    }

    private static List<Step> store(Block block, Scope scope, Function<Place.Item, Value> value) {
        Preparation first = new Preparation();
        Place.Item item = indexed(block, scope, first);
        return first.then(when(exists(item), assign(item, value.apply(item))));
    }

    private static Place.Item indexed(Block block, Scope scope, Preparation first) {
        Cell list = scope.variable(block, VariableBlocks.LIST);
        Value index = scope.wideNumber(block, VariableBlocks.INDEX);
        if (index instanceof Value.Literal typed && (typed.number() < 0 || typed.number() >= list.length())) {
            int length = typed.number() + 1;
            Edit fix = length > 0 && length <= Variable.LONGEST_LIST
                    ? Fixes.reshape(
                            "Make the list " + length + " long",
                            VariableBlocks.LIST.in(block),
                            Variable.Kind.LIST,
                            length)
                    : Fixes.disable(block);
            scope.warn(
                    block,
                    "“" + list.name() + "” has no item " + typed.number() + ": its items are 0 to "
                            + (list.length() - 1) + ".",
                    "Use one of those, or make the list longer.",
                    fix);
        }
        return new Place.Item(list, first.hold(index));
    }

    /** Without this check, an index past the end would reach into other variables. */
    private static Truth exists(Place.Item item) {
        return new Truth.Below(item.index(), item.cell().length());
    }

    private static List<Step> fill(Block block, Scope scope) {
        Cell list = scope.variable(block, VariableBlocks.LIST);
        Preparation first = new Preparation();
        Value value = first.hold(lowByte(valueFor(list, block, VariableBlocks.VALUE, scope)));
        Cell index = first.copy(literal(list.length()), "index", false);
        Mark again = new Mark("fill");
        return first.then(
                again,
                increase(index, -1),
                assign(new Place.Item(list, index), value),
                when(not(equal(index, 0)), jump(again)));
    }
}
