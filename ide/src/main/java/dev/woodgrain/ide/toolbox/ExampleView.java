package dev.woodgrain.ide.toolbox;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.ide.examples.ReadyStack;
import java.util.Locale;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** One example in the flyout. Its stacks would be too small to read here, so a card stands for them. */
final class ExampleView extends HBox {
    private final ReadyStack example;

    ExampleView(ReadyStack example, Toolbox.Host host) {
        this.example = example;
        StackPane badge = new StackPane(new FontIcon(example.icon()));
        badge.getStyleClass().add("example-badge");
        Label title = new Label(example.title());
        title.getStyleClass().add("example-title");
        Label summary = new Label(example.summary());
        summary.getStyleClass().add("example-summary");
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(badge, new VBox(title, summary));

        setId("example-" + example.name().toLowerCase(Locale.ROOT));
        getStyleClass().add("example");
        setStyle(String.format(Locale.ROOT, "-category-colour: #%06X", Category.EXAMPLES.rgb()));
        setAccessibleRole(AccessibleRole.BUTTON);
        setAccessibleText(example.title() + ". " + example.summary());
        setCursor(Cursor.OPEN_HAND);
        Taking.install(this, () -> host.add(example), (pressedAt, scenePoint) -> host.drag(example, scenePoint));
    }

    ReadyStack example() {
        return example;
    }
}
