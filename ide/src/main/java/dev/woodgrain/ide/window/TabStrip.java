package dev.woodgrain.ide.window;

import dev.woodgrain.ide.form.Parts;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button for each tab. As the window narrows, the names go under the icons, and then into tooltips. */
final class TabStrip extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");

    private static final PseudoClass CRAMPED = PseudoClass.getPseudoClass("cramped");
    /** What a tab with its name beside its icon takes, on average. */
    private static final double ROOMY_TAB = 118;
    /** And with its name under its icon. */
    private static final double CROWDED_TAB = 62;

    TabStrip(ObservableValue<TabKind> chosen, ObservableValue<Boolean> hasBlocks, Consumer<TabKind> choose) {
        for (TabKind kind : TabKind.values()) {
            Button tab = new Button(kind.label(), new FontIcon(kind.icon()));
            tab.setId(kind.id());
            tab.getStyleClass().setAll("window-tab");
            tab.setAccessibleRole(AccessibleRole.TAB_ITEM);
            tab.setTooltip(new Tooltip(kind.label()));
            tab.setFocusTraversable(false);
            tab.setOnAction(event -> choose.accept(kind));
            Parts.shownWhile(hasBlocks.map(has -> has || kind == TabKind.CODE), tab);
            chosen.subscribe(now -> tab.pseudoClassStateChanged(SELECTED, now == kind));
            getChildren().add(tab);
        }
        getStyleClass().add("tabs");
        // It takes the room that is left over, so the style that it picks cannot change its width.
        setMinWidth(0);
        setPrefWidth(0);
        widthProperty().subscribe(width -> {
            double each = width.doubleValue() / getChildren().size();
            pseudoClassStateChanged(CROWDED, each < ROOMY_TAB);
            pseudoClassStateChanged(CRAMPED, each < CROWDED_TAB);
        });
    }
}
