package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One asset in the list: its thumbnail, number, name and cost. */
final class Card<A extends Asset> extends HBox {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final double THUMBNAIL_WIDTH = 56;
    private static final double THUMBNAIL_HEIGHT = 44;

    private final AssetKind<A> kind;
    private final StackPane thumbnail = new StackPane();
    private final Label number = Parts.styled(new Label(), "asset-number");
    private final Label name = Parts.styled(new Label(), "asset-name");
    private final Label summary = Parts.styled(new Label(), "asset-detail");
    private final Label cost = Parts.styled(new Label(), "asset-detail");
    private List<Object> pictured = List.of();

    Card(AssetKind<A> kind) {
        this.kind = kind;
        StackPane picture = new StackPane(thumbnail, number);
        StackPane.setAlignment(number, Pos.TOP_LEFT);
        thumbnail.setMinSize(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        number.setVisible(kind.firstNumber().isPresent());
        VBox words = new VBox(name, summary, cost);
        words.setMinWidth(0);
        getChildren().addAll(picture, words);
        getStyleClass().add("asset-card");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
    }

    void show(A asset, int place, boolean isOpen, Project project) {
        List<Object> subject = Stream.<Object>concat(
                        Stream.of(asset, project.options()),
                        asset.uses().stream().map(used -> AssetEdits.find(project, used, Asset.class)))
                .toList();
        if (!subject.equals(pictured)) {
            pictured = subject;
            thumbnail.getChildren().setAll(kind.thumbnail(asset, project, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
        }
        number.setText(Integer.toString(kind.firstNumber().orElse(0) + place));
        name.setText(Shelf.nameInFolder(asset));
        summary.setText(kind.summary(asset));
        setAccessibleText(asset.name());
        pseudoClassStateChanged(OPEN, isOpen);
    }

    void showCost(Optional<Integer> bytes) {
        cost.setText(bytes.map(count -> Words.of("asset.cost", count)).orElse(""));
    }
}
