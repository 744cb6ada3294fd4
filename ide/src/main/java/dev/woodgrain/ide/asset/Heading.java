package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.TypedText;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strip above an asset's editor: its name, where it is used, and what can be done to it as a whole. */
final class Heading<A extends Asset> extends HBox {
    private static final int MOST_USES_LISTED = 30;

    private final AssetKind<A> kind;
    private final Document document;
    private final TypedText name;
    private final MenuButton uses = Parts.styled(new MenuButton("", new FontIcon("mdi2p-puzzle-outline")), "dropdown");

    Heading(Shelf<A> shelf, Editing<A> editing, Overlay overlay) {
        kind = shelf.kind();
        document = editing.place().document();
        name = new TypedText(editing.value().map(Asset::name), typed -> shelf.rename(editing.get(), typed));
        name.setId("asset-name");
        name.setAccessibleText(Words.of("name.caption"));
        uses.setId("asset-uses");
        uses.setMinWidth(USE_PREF_SIZE);
        uses.setTooltip(new Tooltip(Words.of("asset.uses.help")));
        shelf.onChange(() -> shelf.open().ifPresent(this::showUses));
        showUses(editing.get());
        Button delete = Parts.tool("asset.delete", Action.DELETE.icon(), () -> {});
        delete.setOnAction(event -> shelf.delete(editing.get(), Overlay.areaOf(delete)));
        getChildren().addAll(name, uses, Parts.spring());
        if (!kind.trial(editing.get(), shelf.project()).isEmpty()) {
            getChildren().add(new TrialButton<>(kind, editing));
        }
        getChildren()
                .add(Parts.tools(
                        Parts.tool("asset.duplicate", Action.DUPLICATE.icon(), () -> shelf.duplicate(editing.get())),
                        delete));
        getStyleClass().add("asset-heading");
    }

    void startRenaming() {
        name.requestFocus();
        name.selectAll();
    }

    private void showUses(A asset) {
        Project project = document.project();
        Uses found = Uses.of(project, asset);
        Optional<String> unasked = kind.unaskedUse(asset, project);
        List<MenuItem> items = new ArrayList<>();
        Stream.of(
                        found.holding().stream()
                                .map(user ->
                                        item(user.name(), "mdi2c-cards-outline", () -> document.revealAsset(user))),
                        found.naming().stream().map(block -> item(block, "mdi2p-puzzle")),
                        found.numbering().stream().map(block -> item(block, "mdi2p-pound")))
                .flatMap(Function.identity())
                .limit(MOST_USES_LISTED)
                .forEach(items::add);
        unasked.map(Heading::remark).ifPresent(items::add);
        uses.setText(Words.of("asset.uses", found.count() + (unasked.isPresent() ? 1 : 0)));
        uses.getItems().setAll(items.isEmpty() ? List.of(remark(Words.of("asset.uses.none"))) : items);
    }

    private MenuItem item(Block block, String icon) {
        return item(Wording.of(block, document.project()), icon, () -> document.reveal(block.id()));
    }

    private static MenuItem remark(String text) {
        MenuItem remark = new MenuItem(text);
        remark.setDisable(true);
        return remark;
    }

    private static MenuItem item(String text, String icon, Runnable action) {
        return Menus.item(Ruler.shorten(text, 2 * Menus.LONGEST_NAME), icon, action);
    }
}
