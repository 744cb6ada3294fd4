package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;

/** Reading the tables of the Data tab. */
public final class DataBlocks {
    public static final Reference TABLE = Reference.to(Reference.Target.TABLE);
    public static final NumberSocket NUMBER = NumberSocket.counting(DataTable.class, 0);
    public static final NumberSocket INDEX = NumberSocket.named("index").between(0, 255);
    public static final NumberField BIT = NumberField.named("bit", 0, 7);

    private static final String BY_NUMBER = " The table is picked by its place in the Data tab, counted from 0.";

    public static final BlockType ITEM = BlockType.number("data.item")
            .label("item {index} of table {table}", INDEX, TABLE)
            .help("One number from a table of the Data tab. The first is item 0; past the end there is only 0.")
            .alsoFoundBy("data", "read", "look up", "index", "array")
            .build();

    public static final BlockType BIT_IS_SET = BlockType.truth("data.bit")
            .label("bit {bit} of item {index} of table {table}", BIT, INDEX, TABLE)
            .help("True if that binary digit of the item is 1. Bit 0 is the lowest.")
            .alsoFoundBy("data", "binary", "flag", "packed")
            .build();

    public static final BlockType SIZE = BlockType.number("data.size")
            .label("size of table {table}", TABLE)
            .help("How many items the table has. The last item’s number is one less.")
            .alsoFoundBy("data", "length", "count")
            .build();

    public static final BlockType ITEM_BY_NUMBER = BlockType.number("data.itemByNumber")
            .label("item {index} of table number {number}", INDEX, NUMBER)
            .help("One number from a table, or 0 if there is no such table or item." + BY_NUMBER)
            .alsoFoundBy("data", "id", "read", "look up", "level")
            .build();

    public static final BlockType BIT_IS_SET_BY_NUMBER = BlockType.truth("data.bitByNumber")
            .label("bit {bit} of item {index} of table number {number}", BIT, INDEX, NUMBER)
            .help("True if that binary digit of the item is 1." + BY_NUMBER)
            .alsoFoundBy("data", "id", "binary", "packed")
            .build();

    public static final BlockType SIZE_BY_NUMBER = BlockType.number("data.sizeByNumber")
            .label("size of table number {number}", NUMBER)
            .help("How many items a table has, or 0 if there is no such table." + BY_NUMBER)
            .alsoFoundBy("data", "id", "length", "count")
            .build();

    public static final BlockType TABLE_NUMBER = BlockType.number("data.tableNumber")
            .label("number of table {table}", TABLE)
            .help("The table’s place in the Data tab, counted from 0.")
            .alsoFoundBy("data", "id")
            .build();

    static final List<BlockType> ALL =
            List.of(ITEM, BIT_IS_SET, SIZE, ITEM_BY_NUMBER, BIT_IS_SET_BY_NUMBER, SIZE_BY_NUMBER, TABLE_NUMBER);

    private DataBlocks() {}
}
