package dev.woodgrain.ide.toolbox;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.ide.form.Scrolling;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The column of categories. A click on one scrolls the flyout to it. */
final class CategoryRail extends ScrollPane {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Map<Category, Label> tabs = new EnumMap<>(Category.class);

    CategoryRail(Consumer<Category> onPick) {
        VBox column = new VBox();
        for (Category category : Category.values()) {
            StackPane badge = new StackPane(new FontIcon(icon(category)));
            badge.getStyleClass().add("category-badge");
            Label tab = new Label(category.label(), badge);
            tab.setId("category-" + category.name().toLowerCase(Locale.ROOT));
            tab.getStyleClass().add("category");
            tab.setStyle(String.format(Locale.ROOT, "-category-colour: #%06X", category.rgb()));
            tab.setAccessibleRole(AccessibleRole.BUTTON);
            tab.setOnMouseClicked(event -> onPick.accept(category));
            tab.setMinHeight(USE_PREF_SIZE);
            VBox.setVgrow(tab, Priority.ALWAYS);
            tabs.put(category, tab);
        }
        column.getChildren().addAll(tabs.values());
        getStyleClass().add("category-rail");
        setContent(column);
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        setMinWidth(USE_PREF_SIZE);
        setFocusTraversable(false);
    }

    void mark(Category current) {
        tabs.forEach((category, tab) -> tab.pseudoClassStateChanged(CURRENT, category == current));
        // In a low window the column scrolls, but no more than it must: the pointer may be on it.
        Scrolling.reveal(this, Objects.requireNonNull(tabs.get(current)).getBoundsInParent());
    }

    /** A new category has a brick until it is given an icon here. */
    private static String icon(Category category) {
        return switch (category) {
            case EVENTS -> "mdi2f-flag-variant";
            case LOGIC -> "mdi2c-call-split";
            case LOOPS -> "mdi2r-repeat";
            case MATH -> "mdi2p-plus-minus-variant";
            case VARIABLES -> "mdi2p-package-variant-closed";
            case DATA -> "mdi2t-table";
            case SUBROUTINES -> "mdi2p-puzzle";
            case PLAYERS -> "mdi2s-space-invaders";
            case MISSILES -> "mdi2r-rocket-launch";
            case MOTION -> "mdi2a-arrow-all";
            case INPUT -> "mdi2g-gamepad-variant";
            case COLLISIONS -> "mdi2f-flash";
            case PLAYFIELD -> "mdi2w-wall";
            case TITLE -> "mdi2i-image-text";
            case SCENE -> "mdi2m-movie-open";
            case SCORE -> "mdi2t-trophy";
            case VOX -> "mdi2a-account-voice";
            case SOUND -> "mdi2v-volume-high";
            case MUSIC -> "mdi2m-music";
            case TEXT -> "mdi2f-format-text";
            case CODE -> "mdi2c-code-braces";
            case COMMENTS -> "mdi2c-comment-text";
            case EXAMPLES -> "mdi2l-lightbulb-on";
            default -> "mdi2t-toy-brick";
        };
    }
}
