package dev.woodgrain.ide.data;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.DataTable.Format;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.TypedText;
import dev.woodgrain.ide.paint.Dye;
import dev.woodgrain.ide.paint.Thumbnails;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** One place of the grid: its index, its note, and its value to type over, beside a sample of what that stands for. */
final class ItemCell extends VBox {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final double SAMPLE = 20;

    private final StringProperty text = new SimpleStringProperty("");
    private final Label note = Parts.styled(new Label(), "item-note");
    private final StackPane sample = new StackPane();
    private final TypedText box;
    private List<Object> shown = List.of();

    ItemCell(int index, Consumer<String> onTyped) {
        box = new TypedText(text, onTyped);
        box.setId("item-" + index);
        box.setAccessibleText(Words.of("data.item", index));
        box.setMinWidth(0);
        box.setPrefWidth(0);
        HBox.setHgrow(box, Priority.ALWAYS);
        Label number = Parts.styled(new Label(Integer.toString(index)), "item-index");
        number.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(new HBox(number, note), new HBox(sample, box));
        getStyleClass().add("item");
        setMinWidth(0);
        setPrefWidth(0);
        setOnMouseClicked(event -> focus());
        box.setOnMouseClicked(event -> box.selectAll());
    }

    TypedText box() {
        return box;
    }

    void focus() {
        box.requestFocus();
        box.selectAll();
    }

    void show(Item item, boolean isOpen, Project project) {
        pseudoClassStateChanged(OPEN, isOpen);
        Optional<Asset> asset = item.asset().flatMap(id -> AssetEdits.find(project, id, Asset.class));
        if (!shown.equals(List.of(item, asset))) {
            shown = List.of(item, asset);
            note.setText(item.note());
            text.set(asset.map(Asset::name)
                    .orElse(item.asset().isPresent() ? Words.of("form.gone") : Spelling.numeral(item, project)));
            sample.getChildren().setAll(sampleOf(item, asset).stream().toList());
        }
    }

    private static Optional<Node> sampleOf(Item item, Optional<Asset> asset) {
        if (item.format() == Format.COLOUR) {
            return Optional.of(
                    Parts.styled(new Rectangle(SAMPLE, SAMPLE, Dye.ofConsole(item.value())), "colour-sample"));
        }
        return asset.flatMap(Asset::thumbnail).map(picture -> Thumbnails.of(picture, SAMPLE, SAMPLE));
    }
}
