package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** A tab with the list of one kind's assets, beside the editor of the one that is open. */
public final class AssetTab<A extends Asset> implements Tab {
    private final TabPlace place;
    private final BorderPane parts = new BorderPane();
    private final StackPane root = Parts.styled(new StackPane(parts), "asset-tab");
    private final Overlay overlay = new Overlay(root);
    private final Shelf<A> shelf;
    private final AssetList<A> list;
    private final Label welcome;
    private @Nullable Opened<A> opened;

    /** The parts that are made when there is first an asset to show. */
    private record Opened<A extends Asset>(Editing<A> editing, Heading<A> heading, Region node) {}

    public AssetTab(TabPlace place, AssetKind<A> kind) {
        this.place = place;
        shelf = new Shelf<>(kind, place, overlay);
        list = new AssetList<>(shelf, new Costs<>(shelf, place).bytes(), place, overlay, this::rename);
        welcome = Parts.styled(new Label(Words.of(kind.word() + ".none")), "asset-welcome");
        welcome.setGraphic(new FontIcon("mdi2a-arrow-top-left"));
        parts.setLeft(list);
        parts.setMinSize(0, 0);
        shelf.onChange(
                () -> parts.setCenter(shelf.open().map(this::editorShowing).orElse(welcome)));
        place.actions().handle(Action.RENAME, place.showing(), this::rename);
        place.document().onOpen(overlay::close);
        place.document().onRevealAsset(asset -> {
            if (kind.type().isInstance(asset)) {
                place.comeToFront().run();
                shelf.open(asset.id());
            }
        });
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private Region editorShowing(A asset) {
        if (opened == null) {
            Editing<A> editing = new Editing<>(place, shelf.kind().type(), asset);
            Heading<A> heading = new Heading<>(shelf, editing, overlay);
            Region editor = shelf.kind().editor(editing);
            editor.setMinSize(0, 0);
            BorderPane both = new BorderPane(editor);
            both.setTop(heading);
            both.setMinSize(0, 0);
            opened = new Opened<>(editing, heading, both);
        }
        opened.editing().show(asset);
        return opened.node();
    }

    private void rename() {
        if (opened != null && shelf.open().isPresent()) {
            opened.heading().startRenaming();
        }
    }
}
