package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.document.Inspection.Page;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Pills;
import dev.woodgrain.ide.words.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** The panel that looks inside the game: its pages, and the buttons that step. Only the page in front is kept up. */
public final class Inspector extends BorderPane {
    /** In less, the buttons have no room for their words. */
    private static final double WIDTH_FOR_WORDS = 860;

    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    private final Map<Page, InspectorPage> pages = new EnumMap<>(Page.class);
    private final Inspection inspection;
    private final Label nothing = new Label(Words.of("inspector.nothing"));

    public Inspector(Document document, Actions actions) {
        inspection = document.inspection();
        pages.put(Page.WATCH, new WatchPage(document));
        pages.put(Page.ROM, new RomPage(document));
        pages.put(Page.RAM, new RamPage(document));
        pages.put(Page.TIME, new TimePage(document));
        pages.put(Page.CHIPS, new ChipsPage());
        setId("inspector");
        setTop(bar(actions));
        setMinWidth(0);
        Parts.shownWhile(inspection.open(), this);
        widthProperty().subscribe(width -> pseudoClassStateChanged(NARROW, width.doubleValue() < WIDTH_FOR_WORDS));
        inspection.sight().subscribe(sight -> refresh());
        inspection.page().subscribe(page -> refresh());
        inspection.open().subscribe(open -> refresh());
    }

    private void refresh() {
        if (inspection.open().get()) {
            InspectorPage page =
                    Objects.requireNonNull(pages.get(inspection.page().get()));
            setCenter(inspection.sight().get().isPresent() ? page.node() : nothing);
            inspection.sight().get().ifPresent(page::show);
        }
    }

    private Node bar(Actions actions) {

        HBox bar = new HBox(
                Pills.of(List.of(Page.values()), page -> Words.naming("page", page), inspection.page()),
                Parts.spring());
        for (Action action : List.of(
                Action.STEP_BACK, Action.STEP_BLOCK, Action.STEP_OVER, Action.STEP_OUT, Action.STEP, Action.PLAY)) {
            Button button = actions.button(action);
            button.setId("inspector-" + button.getId());
            button.setText(Words.naming("stride", action));
            button.getStyleClass().add("stride");
            bar.getChildren().add(button);
        }
        Button close = Parts.flat(
                Words.of("inspector.close"),
                "mdi2c-close",
                () -> inspection.open().set(false));
        close.setId("close-inspector");
        bar.getChildren().addAll(actions.toggleButton(Action.GUIDES, Action.GUIDES.icon()), close);
        bar.getStyleClass().add("inspector-bar");
        return bar;
    }
}
