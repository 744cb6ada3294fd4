package dev.woodgrain.ide.action;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * What each {@link Action} does in one window. Menus, buttons and keys come from here. Several views may handle one
 * action, as blocks and code both do Find: of those that are enabled, the last to have offered does it.
 */
public final class Actions {
    private record Handler(ObservableValue<Boolean> enabled, Runnable body) {}

    private record Entry(List<Handler> handlers, BooleanProperty disabled) {
        Optional<Handler> ready() {
            return handlers.stream()
                    .filter(handler -> handler.enabled().getValue())
                    .findFirst();
        }
    }

    private final Map<Action, Entry> entries = new EnumMap<>(Action.class);
    private final Map<Action, BooleanProperty> switches = new EnumMap<>(Action.class);

    public void handle(Action action, Runnable handler) {
        handle(action, new SimpleBooleanProperty(true), handler);
    }

    public void handle(Action action, ObservableValue<Boolean> enabled, Runnable handler) {
        Entry entry = entry(action);
        entry.handlers().add(0, new Handler(enabled, handler));
        enabled.subscribe(now -> entry.disabled().set(entry.ready().isEmpty()));
    }

    /** Makes the action turn something on and off, which its menu item then shows with a tick. */
    public void toggle(Action action, BooleanProperty state) {
        switches.put(action, state);
        handle(action, () -> state.set(!state.get()));
    }

    /** Whether some view has said how to handle the action, so that a menu should list it. */
    public boolean isHandled(Action action) {
        return !entry(action).handlers().isEmpty();
    }

    public void run(Action action) {
        entry(action).ready().ifPresent(handler -> handler.body().run());
    }

    /** Runs actions for the keys that the focused control leaves alone, so a text field keeps its own Ctrl+Z. */
    public void listenTo(Scene scene) {
        listenTo(scene, List.of(Action.values()));
    }

    public void listenTo(Scene scene, List<Action> wanted) {
        scene.addEventHandler(
                KeyEvent.KEY_PRESSED,
                event -> wanted.stream()
                        .filter(action ->
                                action.matches(event) && entry(action).ready().isPresent())
                        .findFirst()
                        .ifPresent(action -> {
                            event.consume();
                            run(action);
                        }));
    }

    public MenuItem menuItem(Action action) {
        BooleanProperty state = switches.get(action);
        MenuItem item;
        if (state == null) {
            item = new MenuItem(action.label(), new FontIcon(action.icon()));
            item.setOnAction(event -> run(action));
        } else {
            CheckMenuItem ticked = new CheckMenuItem(action.label());
            ticked.selectedProperty().bindBidirectional(state);
            item = ticked;
        }
        action.keys().stream().findFirst().ifPresent(item::setAccelerator);
        item.disableProperty().bind(entry(action).disabled());
        return item;
    }

    /** A button with only an icon. Its id is the action's name in lower case, such as {@code zoom_in}. */
    public Button button(Action action) {
        Button button = dress(new Button(), action);
        button.setOnAction(event -> run(action));
        return button;
    }

    /** A button for an action that was given to {@link #toggle}. */
    public ToggleButton toggleButton(Action action, String iconWhileOn) {
        ToggleButton button = dress(new ToggleButton(), action);
        button.selectedProperty().bindBidirectional(Objects.requireNonNull(switches.get(action)));
        button.selectedProperty().subscribe(on -> button.setGraphic(new FontIcon(on ? iconWhileOn : action.icon())));
        return button;
    }

    private <B extends ButtonBase> B dress(B button, Action action) {
        button.setId(action.name().toLowerCase(Locale.ROOT));
        button.setGraphic(new FontIcon(action.icon()));
        button.setTooltip(new Tooltip(action.hint()));
        button.setAccessibleText(action.label());
        // A click leaves the keyboard where it was: on the blocks, or in the game.
        button.setFocusTraversable(false);
        button.getStyleClass().add("action-button");
        button.disableProperty().bind(entry(action).disabled());
        return button;
    }

    private Entry entry(Action action) {
        return entries.computeIfAbsent(action, key -> new Entry(new ArrayList<>(), new SimpleBooleanProperty(true)));
    }
}
