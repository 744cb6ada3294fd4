package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.DataBlocks;
import dev.woodgrain.blocks.type.BlockType;

/** Tables. */
final class DataRules {
    private DataRules() {}

    static void register(Rules rules) {
        rules.add("data_get_element", from -> named(from, DataBlocks.ITEM).number("INDEX", DataBlocks.INDEX));
        rules.add("data_get_bit", from -> bit(named(from, DataBlocks.BIT_IS_SET)));
        rules.add("data_table_size", from -> named(from, DataBlocks.SIZE));
        rules.add(
                "data_get_element_by_id",
                from -> numbered(from, DataBlocks.ITEM_BY_NUMBER).number("INDEX", DataBlocks.INDEX));
        rules.add("data_get_bit_by_id", from -> bit(numbered(from, DataBlocks.BIT_IS_SET_BY_NUMBER)));
        rules.add("data_table_size_by_id", from -> numbered(from, DataBlocks.SIZE_BY_NUMBER));
    }

    private static Draft named(Source from, BlockType type) {
        return from.to(type).asset("TABLE", from.stock().tables(), DataBlocks.TABLE);
    }

    private static Draft numbered(Source from, BlockType type) {
        return from.to(type).place("TABLE_ID", from.stock().tables(), DataBlocks.NUMBER);
    }

    private static Draft bit(Draft block) {
        return block.number("INDEX", DataBlocks.INDEX).integer("BIT", 0, DataBlocks.BIT);
    }
}
