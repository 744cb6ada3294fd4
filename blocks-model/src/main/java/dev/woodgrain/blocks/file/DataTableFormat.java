package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Format;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Id;
import java.util.List;

/** A data table in the file. An item with nothing but a value is a bare number. */
final class DataTableFormat implements AssetFormat<DataTable> {
    @Override
    public List<String> keys() {
        return List.of("columns", "items");
    }

    @Override
    public DataTable read(Id id, String name, Entry entry) {
        List<Item> items = entry.get("items").list(DataTableFormat::item);
        entry.get("items")
                .require(
                        !items.isEmpty() && items.size() <= DataTable.MOST_ITEMS,
                        "should have 1 to " + DataTable.MOST_ITEMS + " items");
        return new DataTable(
                id, name, items, entry.get("columns").numberOr(DataTable.USUAL_COLUMNS, 1, DataTable.MOST_COLUMNS));
    }

    @Override
    public void write(DataTable table, ObjectNode json) {
        new Unusual(json).number("columns", table.columns(), DataTable.USUAL_COLUMNS);
        ArrayNode items = json.putArray("items");
        for (Item item : table.items()) {
            if (item.equals(Item.of(item.value(), Format.DECIMAL))) {
                items.add(item.value());
            } else {
                write(item, items.addObject());
            }
        }
    }

    private static void write(Item item, ObjectNode json) {
        new Unusual(json.put("value", item.value())).choice("format", item.format(), Format.DECIMAL);
        item.asset().ifPresent(asset -> json.put("asset", asset.value()));
        new Unusual(json).text("note", item.note());
    }

    private static Item item(Entry entry) {
        if (!entry.json().isObject()) {
            return Item.of(entry.number(0, DataTable.LARGEST_VALUE), Format.DECIMAL);
        }
        entry.allowOnly("value", "format", "asset", "note");
        return new Item(
                entry.get("value").numberOr(0, 0, DataTable.LARGEST_VALUE),
                entry.get("format").choiceOr(Format.DECIMAL),
                entry.get("asset").optionalId(),
                entry.get("note").textOrNothing());
    }
}
