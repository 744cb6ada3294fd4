package dev.woodgrain.ide.data;

import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.form.TypedText;
import dev.woodgrain.ide.theme.StyleSheets;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A table's items in a grid that is typed in like a spreadsheet, over the details of the one that is open. */
final class TableEditor extends BorderPane {
    private static final double WIDEST_COLUMN = 150;

    private final Editing<DataTable> editing;
    private final Transfers transfers;
    private final IntegerProperty wanted = new SimpleIntegerProperty();
    private final StringProperty complaint = new SimpleStringProperty("");
    private final List<ItemCell> cells = new ArrayList<>();
    private final GridPane grid = Parts.styled(new GridPane(), "items");
    private final ScrollPane scroll = Parts.page(grid, Parts.note(Words.of("data.hint")));

    TableEditor(Editing<DataTable> editing) {
        this.editing = editing;
        transfers = new Transfers(editing);
        ObservableValue<Integer> open = Bindings.createObjectBinding(this::openIndex, wanted, editing.value());
        setTop(Parts.styled(
                Parts.row(
                        Fields.number(
                                "data.size",
                                editing.part(table -> table.items().size(), DataTable::withSize),
                                1,
                                DataTable.MOST_ITEMS),
                        Fields.number(
                                "data.columns",
                                editing.part(DataTable::columns, DataTable::withColumns),
                                1,
                                DataTable.MOST_COLUMNS),
                        Parts.button("data.paste", Action.PASTE.icon(), () -> transfers.paste(openIndex())),
                        Parts.button("data.import", "mdi2f-file-import-outline", transfers::importFile),
                        Parts.button("data.export", "mdi2f-file-export-outline", transfers::exportFile)),
                "form-bar"));
        setCenter(scroll);
        setBottom(
                new VBox(Parts.identify(Parts.complaint(complaint), "data.complaint"), new ItemDetails(editing, open)));
        getStylesheets().add(StyleSheets.beside(TableEditor.class, "data"));
        editing.onSwitch(() -> wanted.set(0));
        editing.value().subscribe(table -> complaint.set(""));
        List.of(editing.value(), editing.project(), open).forEach(part -> part.subscribe(now -> refresh()));
    }

    private int openIndex() {
        return Math.min(wanted.get(), editing.get().items().size() - 1);
    }

    private void refresh() {
        DataTable table = editing.get();
        List<Item> items = table.items();
        if (grid.getChildren().size() != items.size()
                || grid.getColumnConstraints().size() != table.columns()) {
            arrange(items.size(), table.columns());
        }
        for (int index = 0; index < items.size(); index++) {
            cells.get(index)
                    .show(
                            items.get(index),
                            index == openIndex(),
                            editing.project().getValue());
        }
    }

    private void arrange(int size, int columns) {
        while (cells.size() < size) {
            cells.add(cell(cells.size()));
        }
        List<Node> shown = grid.getChildren();
        shown.subList(Math.min(size, shown.size()), shown.size()).clear();
        shown.addAll(cells.subList(shown.size(), size));
        IntStream.range(0, size)
                .forEach(index -> GridPane.setConstraints(cells.get(index), index % columns, index / columns));
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 / columns);
        grid.getColumnConstraints().setAll(Collections.nCopies(columns, column));
        grid.setMaxWidth(columns * WIDEST_COLUMN);
    }

    private ItemCell cell(int index) {
        ItemCell cell = new ItemCell(index, typed -> take(index, typed));
        cell.box().focusedProperty().subscribe((was, is) -> wanted.set(is ? index : wanted.get()));
        cell.box().addEventFilter(KeyEvent.KEY_PRESSED, event -> press(index, event));
        return cell;
    }

    /** An item that stands for an asset also takes that asset's name. */
    private void take(int index, String typed) {
        Project project = editing.project().getValue();
        if (index >= editing.get().items().size()) {
            return;
        }
        Item old = editing.get().items().get(index);
        Optional<Item> item = old.format().choices(project).entrySet().stream()
                .filter(choice -> choice.getValue().name().equalsIgnoreCase(typed.strip()))
                .map(choice -> old.with(choice.getKey(), old.format(), project))
                .filter(named -> named.value() <= DataTable.LARGEST_VALUE)
                .findFirst()
                .or(() -> Spelling.read(typed).map(number -> Spelling.replace(old, number, project)));
        item.ifPresent(taken -> editing.change(Words.of("edit.item"), table -> table.withItem(index, taken)));
        complaint.set(item.isPresent() ? "" : Words.of("data.bad-item", index, typed));
    }

    private void press(int index, KeyEvent event) {
        TypedText box = cells.get(index).box();
        // The left and right arrows belong to the text once the user is inside it.
        boolean isWhole = box.getSelectedText().equals(box.getText());
        int step = switch (event.getCode()) {
            case UP -> -editing.get().columns();
            case DOWN -> editing.get().columns();
            case LEFT -> isWhole ? -1 : 0;
            case RIGHT -> isWhole ? 1 : 0;
            case ENTER -> 1;
            default -> 0;
        };
        if (step != 0) {
            event.consume();
            box.handOver();
            goTo(event.getCode() == KeyCode.ENTER && !complaint.get().isEmpty() ? index : index + step, index);
        } else if (Action.PASTE.matches(event) && isWhole) {
            event.consume();
            transfers.paste(index);
            cells.get(openIndex()).focus();
        }
    }

    private void goTo(int index, int otherwise) {
        ItemCell cell = cells.get(index >= 0 && index < editing.get().items().size() ? index : otherwise);
        cell.focus();
        Scrolling.reveal(scroll, cell);
    }
}
