package dev.woodgrain.ide.data;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Format;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The strip under the grid: how the open item is shown, the means to pick its value, and its note. */
final class ItemDetails extends StackPane {
    private final Editing<DataTable> editing;
    private final ObservableValue<Integer> index;
    private final Setting<Item> item;

    ItemDetails(Editing<DataTable> editing, ObservableValue<Integer> index) {
        this.editing = editing;
        this.index = index;
        item = Setting.of(
                Bindings.createObjectBinding(this::open, editing.value(), index),
                (name, change) ->
                        editing.change(name, table -> table.withItem(index.getValue(), change.apply(open()))));
        Setting<Integer> number = item.part(this::numberOf, (old, value) -> old.with(value, old.format(), project()));
        Setting<Format> format = item.part(Item::format, (old, shown) -> old.with(numberOf(old), shown, project()));
        Button insert = Parts.tool("data.insert", "mdi2t-table-column-plus-before", this::insert);
        Button delete = Parts.tool("data.delete", Action.DELETE.icon(), this::delete);
        insert.disableProperty().bind(editing.value().map(table -> table.items().size() == DataTable.MOST_ITEMS));
        delete.disableProperty().bind(editing.value().map(table -> table.items().size() == 1));
        FlowPane row = Parts.row(
                Fields.choice(
                        "data.format", format, () -> List.of(Format.values()), shown -> Words.naming("format", shown)),
                onlyFor(Format.COLOUR, Fields.colour("data.colour", number)),
                onlyFor(Format.BINARY, Fields.captioned("data.bits", bits(number))));
        for (Format picking : Format.values()) {
            picking.assets().ifPresent(kind -> row.getChildren().add(onlyFor(picking, picker(kind))));
        }
        row.getChildren()
                .addAll(
                        Fields.text("data.note", item.part(Item::note, Item::withNote)),
                        Parts.tools(
                                Parts.tool("data.whole-column", "mdi2t-table-column", this::formatColumn),
                                insert,
                                delete));
        getChildren().add(row);
        getStyleClass().add("form-strip");
    }

    private Node onlyFor(Format format, Node control) {
        return Parts.shownWhile(item.value().map(open -> open.format() == format), control);
    }

    private Node picker(Class<? extends Asset> kind) {
        Setting<Optional<Id>> asset =
                item.part(Item::asset, (old, picked) -> new Item(old.value(), old.format(), picked, old.note()));
        return Fields.asset("data.asset", asset, editing.project(), kind);
    }

    private static Node bits(Setting<Integer> number) {
        HBox bits = Parts.styled(new HBox(), "segments");
        for (int place = Byte.SIZE - 1; place >= 0; place--) {
            int mask = 1 << place;
            ToggleButton bit = Parts.identify(new ToggleButton(Integer.toString(place)), "data.bit." + place);
            number.value().subscribe(value -> bit.setSelected((value & mask) != 0));
            bit.setOnAction(event -> number.change(Words.of("edit.item"), value -> value ^ mask));
            bits.getChildren().add(bit);
        }
        return bits;
    }

    private void formatColumn() {
        Format format = open().format();
        int columns = editing.get().columns();
        edit("edit.format-column", items -> {
            for (int i = index.getValue() % columns; i < items.size(); i += columns) {
                items.set(i, items.get(i).with(numberOf(items.get(i)), format, project()));
            }
        });
    }

    private void insert() {
        edit("edit.insert-item", items -> items.add(index.getValue(), Item.ZERO));
    }

    private void delete() {
        edit("edit.delete-item", items -> items.remove(index.getValue().intValue()));
    }

    private void edit(String key, Consumer<List<Item>> change) {
        editing.change(Words.of(key), table -> table.withItems(Lists.edited(table.items(), change)));
    }

    private Item open() {
        List<Item> items = editing.get().items();
        return items.get(Math.min(index.getValue(), items.size() - 1));
    }

    private int numberOf(Item any) {
        return any.numberIn(project()).orElse(0);
    }

    private Project project() {
        return editing.project().getValue();
    }
}
