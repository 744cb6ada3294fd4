package dev.woodgrain.ide.form;

import dev.woodgrain.ide.words.Words;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The headings, rows, notes and buttons that tabs are laid out with. Keys work as those of {@link Fields} do. */
public final class Parts {
    private Parts() {}

    /** Controls side by side, which wrap where the window is narrow. */
    public static FlowPane row(Node... controls) {
        FlowPane row = styled(new FlowPane(controls), "form-row");
        row.setRowValignment(VPos.BOTTOM);
        return row;
    }

    /** Things one below another, with room between them. */
    public static VBox column(Node... rows) {
        return styled(new VBox(rows), "form-column");
    }

    /** A card with a heading. */
    public static VBox section(String key, Node... rows) {
        VBox section = styled(new VBox(styled(new Label(Words.of(key)), "card-title")), "form-section");
        section.getChildren().addAll(rows);
        return section;
    }

    /** A column with margins, which scrolls if it must. */
    public static ScrollPane page(Node... rows) {
        ScrollPane page = styled(new ScrollPane(styled(column(rows), "form-page")), "form-scroll");
        page.setFitToWidth(true);
        return page;
    }

    /** Quiet words of explanation. Empty, they take no room. */
    public static Label note(ObservableValue<String> text) {
        return remark(text, "card-caption");
    }

    public static Label note(String text) {
        return note(new SimpleStringProperty(text));
    }

    /** Words that say what is wrong. Empty, they take no room. */
    public static Label complaint(ObservableValue<String> text) {
        Label complaint = remark(text, "form-complaint");
        complaint.setGraphic(new FontIcon("mdi2a-alert"));
        complaint.setMaxWidth(Double.MAX_VALUE);
        return complaint;
    }

    public static Button button(String key, String icon, Runnable action) {
        Button button = styled(identify(new Button(Words.of(key), new FontIcon(icon)), key), "form-button");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        explain(button, key);
        return button;
    }

    /** A button with only an icon. Its words are its tooltip. */
    public static Button tool(String key, String icon, Runnable action) {
        Button button = asTool(new Button(), key, icon);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A quiet button with only an icon, which leaves the keyboard where it is. It takes words, and not their key. */
    public static Button flat(String name, String icon, Runnable action) {
        Button button = styled(new Button("", new FontIcon(icon)), "flat");
        button.setFocusTraversable(false);
        button.setAccessibleText(name);
        button.setTooltip(new Tooltip(name));
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A tool that stays down while something is on. */
    public static ToggleButton toggle(String key, String icon, BooleanProperty state) {
        ToggleButton button = asTool(new ToggleButton(), key, icon);
        button.selectedProperty().bindBidirectional(state);
        return button;
    }

    /** A tool that drops a menu down. */
    public static MenuButton menu(String key, String icon, MenuItem... items) {
        return asTool(new MenuButton("", null, items), key, icon);
    }

    /** Tools that belong together, and do not wrap. */
    public static HBox tools(Node... tools) {
        return styled(new HBox(tools), "tools");
    }

    /** Takes up the spare width of an {@link HBox}. */
    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** Makes a node take no room while the condition is false. */
    public static <N extends Node> N shownWhile(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    public static <N extends Node> N styled(N node, String style) {
        node.getStyleClass().add(style);
        return node;
    }

    public static <N extends Node> N identify(N node, String key) {
        node.setId(key.replace('.', '-'));
        return node;
    }

    static void explain(Node node, String key) {
        if (Words.has(key + ".help")) {
            Tooltip.install(node, new Tooltip(Words.of(key + ".help")));
        }
    }

    private static <B extends ButtonBase> B asTool(B button, String key, String icon) {
        button.setGraphic(new FontIcon(icon));
        button.setTooltip(new Tooltip(Words.of(key)));
        button.setAccessibleText(Words.of(key));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return styled(identify(button, key), "tool");
    }

    private static Label remark(ObservableValue<String> text, String style) {
        Label label = styled(new Label(), style);
        label.textProperty().bind(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return shownWhile(label.textProperty().isNotEmpty(), label);
    }
}
