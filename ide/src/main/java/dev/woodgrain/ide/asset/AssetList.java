package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Reordering;
import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.collections.ObservableMap;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The cards of a kind's assets, under the button that makes one. */
final class AssetList<A extends Asset> extends VBox {
    private final Shelf<A> shelf;
    private final ObservableMap<Id, Integer> costs;
    private final Map<Id, Card<A>> cards = new HashMap<>();
    private final Set<String> closedFolders = new HashSet<>();
    private final VBox rows = Parts.styled(new VBox(), "asset-cards");
    private final ScrollPane scroll = Parts.styled(new ScrollPane(rows), "form-scroll");
    private final Reordering reordering;
    private List<Object> arranged = List.of();
    private Optional<Id> revealed = Optional.empty();

    AssetList(Shelf<A> shelf, ObservableMap<Id, Integer> costs, TabPlace place, Overlay overlay, Runnable rename) {
        this.shelf = shelf;
        this.costs = costs;
        reordering = new Reordering(
                Orientation.VERTICAL,
                () -> shelf.assets().stream().map(this::card).toList(),
                (from, to) -> shelf.move(shelf.assets().get(from), to));
        Button make = Parts.styled(Parts.button(shelf.kind().word() + ".make", "mdi2p-plus", this::make), "accent");
        make.setId("make-asset");
        make.setMaxWidth(Double.MAX_VALUE);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(Parts.styled(new StackPane(make), "asset-make"), scroll);
        getStyleClass().add("asset-list");
        rows.setFocusTraversable(true);
        rows.setAccessibleRole(AccessibleRole.LIST_VIEW);
        rows.setOnKeyPressed(this::press);
        rows.setOnContextMenuRequested(event -> shelf.open()
                .ifPresent(asset -> Menus.show(overlay, menu(asset, rename), event.getSceneX(), event.getSceneY(), 0)));
        rows.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                rename.run();
            }
        });
        place.actions()
                .handle(
                        Action.DUPLICATE,
                        rows.focusedProperty(),
                        () -> shelf.open().ifPresent(shelf::duplicate));
        place.actions()
                .handle(
                        Action.DELETE,
                        rows.focusedProperty(),
                        () -> shelf.open().ifPresent(this::delete));
        shelf.onChange(this::refresh);
        costs.subscribe(this::showCosts);
    }

    @Override
    public void requestFocus() {
        rows.requestFocus();
    }

    private void make() {
        requestFocus();
        shelf.make();
    }

    private void refresh() {
        Optional<Id> open = shelf.open().map(Asset::id);
        boolean isAnother = !open.equals(revealed);
        if (isAnother) {
            shelf.open().map(Shelf::folderOf).ifPresent(closedFolders::remove);
        }
        List<A> assets = shelf.assets();
        for (int i = 0; i < assets.size(); i++) {
            A asset = assets.get(i);
            card(asset).show(asset, i, open.equals(Optional.of(asset.id())), shelf.project());
        }
        arrange();
        showCosts();
        if (isAnother && getScene() != null) {
            revealed = open;
            shelf.open().ifPresent(asset -> Scrolling.reveal(scroll, card(asset)));
        }
    }

    /** Leaves the cards alone if their order is as it was, since one of them may be under the pointer. */
    private void arrange() {
        List<Object> wanted = List.of(
                shelf.assets().stream()
                        .map(asset -> List.of(asset.id(), Shelf.folderOf(asset)))
                        .toList(),
                Set.copyOf(closedFolders));
        if (wanted.equals(arranged)) {
            return;
        }
        arranged = wanted;
        List<Node> nodes = new ArrayList<>();
        String above = "";
        for (A asset : shelf.assets()) {
            String folder = Shelf.folderOf(asset);
            if (!folder.isEmpty() && !folder.equals(above)) {
                nodes.add(heading(folder));
            }
            above = folder;
            Card<A> card = card(asset);
            card.setVisible(!closedFolders.contains(folder));
            card.setManaged(card.isVisible());
            VBox.setMargin(card, new Insets(0, 0, 0, folder.isEmpty() ? 0 : 8));
            nodes.add(card);
        }
        rows.getChildren().setAll(nodes);
        cards.values().removeIf(card -> card.getParent() == null);
    }

    private Node heading(String folder) {
        boolean isClosed = closedFolders.contains(folder);
        Button heading = new Button(folder, new FontIcon(isClosed ? "mdi2f-folder" : "mdi2f-folder-open-outline"));
        heading.getStyleClass().setAll("asset-folder");
        heading.setMnemonicParsing(false);
        heading.setMaxWidth(Double.MAX_VALUE);
        heading.addEventHandler(MouseEvent.MOUSE_CLICKED, Event::consume);
        heading.setOnAction(event -> {
            if (!closedFolders.remove(folder)) {
                closedFolders.add(folder);
            }
            requestFocus();
            arrange();
        });
        return heading;
    }

    private Card<A> card(A asset) {
        return cards.computeIfAbsent(asset.id(), id -> {
            Card<A> card = new Card<>(shelf.kind());
            card.setOnMousePressed(event -> {
                // First, so that what was being typed goes to the asset that it was meant for.
                requestFocus();
                shelf.open(id);
                event.consume();
            });
            reordering.install(card);
            return card;
        });
    }

    private void showCosts() {
        cards.forEach((id, card) -> card.showCost(Optional.ofNullable(costs.get(id))));
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            int by = event.getCode() == KeyCode.UP ? -1 : 1;
            if (event.isAltDown()) {
                shelf.open().ifPresent(asset -> shelf.moveBy(asset, by));
            } else {
                shelf.step(by);
            }
            event.consume();
        }
    }

    private List<MenuItem> menu(A asset, Runnable rename) {
        return List.of(
                Menus.item(Action.RENAME.label(), Action.RENAME.icon(), rename),
                Menus.item(Action.DUPLICATE.label(), Action.DUPLICATE.icon(), () -> shelf.duplicate(asset)),
                Menus.item(Words.of("asset.up"), "mdi2a-arrow-up", () -> shelf.moveBy(asset, -1)),
                Menus.item(Words.of("asset.down"), "mdi2a-arrow-down", () -> shelf.moveBy(asset, 1)),
                Menus.item(
                        Words.of("asset.folder"),
                        "mdi2f-folder-outline",
                        () -> shelf.putInFolder(asset, Overlay.areaOf(card(asset)))),
                Menus.item(Action.DELETE.label(), Action.DELETE.icon(), () -> delete(asset)));
    }

    private void delete(A asset) {
        shelf.delete(asset, Overlay.areaOf(card(asset)));
    }
}
