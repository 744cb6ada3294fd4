package dev.woodgrain.ide.action;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * What each {@link Action} does in one window. Menus, buttons and keys come from here, before or after a view has
 * said how to handle the action; until then they are disabled.
 */
public final class Actions {
    private record Entry(ObjectProperty<Runnable> handler, BooleanProperty enabled) {}

    private final Map<Action, Entry> entries = new EnumMap<>(Action.class);

    public void handle(Action action, Runnable handler) {
        handle(action, new SimpleBooleanProperty(true), handler);
    }

    public void handle(Action action, ObservableValue<Boolean> enabled, Runnable handler) {
        entry(action).handler().set(handler);
        entry(action).enabled().bind(enabled);
    }

    /** Whether some view has said how to handle the action, so that a menu should list it. */
    public boolean isHandled(Action action) {
        return entry(action).enabled().isBound();
    }

    public void run(Action action) {
        if (entry(action).enabled().get()) {
            entry(action).handler().get().run();
        }
    }

    /** Runs actions for the keys that the focused control leaves alone, so a text field keeps its own Ctrl+Z. */
    public void listenTo(Scene scene) {
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            for (Action action : Action.values()) {
                if (action.matches(event) && entry(action).enabled().get()) {
                    event.consume();
                    run(action);
                    return;
                }
            }
        });
    }

    public MenuItem menuItem(Action action) {
        return wire(action, new MenuItem(action.label(), new FontIcon(action.icon())));
    }

    /** A button with only an icon. Its id is the action's name in lower case, such as {@code zoom_in}. */
    public Button button(Action action) {
        return wire(action, new Button());
    }

    private <M extends MenuItem> M wire(Action action, M item) {
        action.keys().stream().findFirst().ifPresent(item::setAccelerator);
        item.disableProperty().bind(disabled(action));
        item.setOnAction(event -> run(action));
        return item;
    }

    private <B extends ButtonBase> B wire(Action action, B button) {
        button.setId(action.name().toLowerCase(Locale.ROOT));
        button.setGraphic(new FontIcon(action.icon()));
        button.setTooltip(new Tooltip(action.hint()));
        button.setAccessibleText(action.label());
        // A click leaves the keyboard where it was: on the blocks, or in the game.
        button.setFocusTraversable(false);
        button.getStyleClass().add("action-button");
        button.disableProperty().bind(disabled(action));
        button.setOnAction(event -> run(action));
        return button;
    }

    private BooleanBinding disabled(Action action) {
        return entry(action).enabled().not();
    }

    private Entry entry(Action action) {
        return entries.computeIfAbsent(
                action, key -> new Entry(new SimpleObjectProperty<>(() -> {}), new SimpleBooleanProperty()));
    }
}
