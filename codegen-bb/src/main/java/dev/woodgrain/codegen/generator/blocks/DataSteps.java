package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.DataBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.TableReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The tables of the Data tab. */
final class DataSteps {
    private DataSteps() {}

    static void register(Meanings meanings) {
        meanings.number(DataBlocks.ITEM, (block, scope) -> item(named(block, scope), block, scope));
        meanings.truth(DataBlocks.BIT_IS_SET, (block, scope) -> bit(item(named(block, scope), block, scope), block));
        meanings.wideNumber(
                DataBlocks.SIZE,
                (block, scope) -> literal(named(block, scope).items().size()));
        meanings.number(DataBlocks.ITEM_BY_NUMBER, DataSteps::itemByNumber);
        meanings.truth(DataBlocks.BIT_IS_SET_BY_NUMBER, (block, scope) -> bit(itemByNumber(block, scope), block));
        meanings.wideNumber(DataBlocks.SIZE_BY_NUMBER, DataSteps::sizeByNumber);
        meanings.wideNumber(
                DataBlocks.TABLE_NUMBER, (block, scope) -> literal(all(scope).indexOf(named(block, scope))));
    }

    private static Value item(DataTable table, Block block, Scope scope) {
        int size = table.items().size();
        if (Scope.fixedNumber(block, DataBlocks.INDEX).orElse(0) >= size) {
            scope.warn(
                    block,
                    "“" + table.name() + "” has only items 0 to " + (size - 1) + ", so this gives 0.",
                    "Use one of those, or make the table longer.");
        }
        return TableReader.item(bytesOf(table, block, scope), scope.number(block, DataBlocks.INDEX));
    }

    private static Value itemByNumber(Block block, Scope scope) {
        if (Scope.fixedNumber(block, DataBlocks.NUMBER).isPresent()) {
            return numbered(block, scope)
                    .map(table -> item(table, block, scope))
                    .orElse(literal(0));
        }
        return TableReader.in(
                        scope.features(),
                        () -> all(scope).stream()
                                .map(table -> bytesOf(table, block, scope))
                                .toList())
                .read(scope.number(block, DataBlocks.NUMBER), scope.number(block, DataBlocks.INDEX));
    }

    private static Truth bit(Value item, Block block) {
        return new Truth.Bit(item, DataBlocks.BIT.in(block));
    }

    private static Value sizeByNumber(Block block, Scope scope) {
        if (Scope.fixedNumber(block, DataBlocks.NUMBER).isPresent()
                || all(scope).isEmpty()) {
            return literal(
                    numbered(block, scope).map(table -> table.items().size()).orElse(0));
        }
        List<Integer> sizes = all(scope).stream()
                .limit(Value.BYTE_MASK + 1L)
                .map(table -> table.items().size())
                .toList();
        Preparation first = new Preparation();
        Value number = first.hold(scope.number(block, DataBlocks.NUMBER));
        Value size = first.hold(TableReader.item(
                new Value.Table(
                        "table sizes",
                        sizes.stream().map(whole -> whole & Value.BYTE_MASK).toList()),
                number));
        // A full table's size is one more than a byte holds.
        Truth isFull = Truths.and(equal(size, 0), Truths.less(number, sizes.size()));
        return first.then(
                sizes.contains(DataTable.MOST_ITEMS) ? choose(isFull, literal(DataTable.MOST_ITEMS), size) : size);
    }

    private static Value.Table bytesOf(DataTable table, Block block, Scope scope) {
        Project project = scope.game().project();
        List<Integer> bytes = new ArrayList<>();
        List<Integer> lost = new ArrayList<>();
        for (DataTable.Item item : table.items()) {
            OptionalInt number = item.numberIn(project);
            if (number.isEmpty()) {
                lost.add(bytes.size());
            }
            bytes.add(number.orElse(0));
        }
        if (!lost.isEmpty()) {
            scope.warn(
                    block,
                    "What item " + lost.get(0) + " of “" + table.name() + "” stood for is gone, so it is 0.",
                    "Pick something else for it on the Data tab.");
        }
        return new Value.Table(table.name(), bytes);
    }

    private static DataTable named(Block block, Scope scope) {
        return scope.game().asset(DataBlocks.TABLE.in(block), DataTable.class);
    }

    /** The table that has the number which is typed in. */
    private static Optional<DataTable> numbered(Block block, Scope scope) {
        int number = Scope.fixedNumber(block, DataBlocks.NUMBER).orElse(0) & Value.BYTE_MASK;
        Optional<DataTable> table = all(scope).stream().skip(number).findFirst();
        if (table.isEmpty()) {
            scope.warn(
                    block, "No table has this number.", "Make one on the Data tab, where each card shows its number.");
        }
        return table;
    }

    private static List<DataTable> all(Scope scope) {
        return scope.game().project().assets(DataTable.class);
    }
}
