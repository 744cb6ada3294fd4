package dev.woodgrain.ide.form;

import dev.woodgrain.ide.action.Action;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A line of text that is handed over on Enter or on leaving it. Escape, or a refusal, brings back what it showed. */
public final class TypedText extends TextField {
    private final ObservableValue<String> value;
    private final Consumer<String> onTyped;

    public TypedText(ObservableValue<String> value, Consumer<String> onTyped) {
        this.value = value;
        this.onTyped = onTyped;
        value.subscribe(this::setText);
        setOnAction(event -> {
            handOver();
            selectAll();
        });
        focusedProperty().addListener((observed, was, is) -> handOver());
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    public void handOver() {
        if (isEdited()) {
            onTyped.accept(getText());
            setText(value.getValue());
        }
    }

    private boolean isEdited() {
        return !getText().equals(value.getValue());
    }

    /** A text field would swallow these keys. With nothing typed, it has nothing of its own to undo. */
    private boolean isForTheWindow(KeyEvent event) {
        boolean walksTheHistory = Action.UNDO.matches(event) || Action.REDO.matches(event);
        return (walksTheHistory && !isEdited()) || Action.NEXT_TAB.matches(event) || Action.PREVIOUS_TAB.matches(event);
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && isEdited()) {
            setText(value.getValue());
            event.consume();
        } else if (isForTheWindow(event)) {
            event.consume();
            Event.fireEvent(getScene(), event.copyFor(getScene(), getScene()));
        } else if (Action.SAVE.matches(event)) {
            handOver();
        }
    }
}
