package dev.woodgrain.ide.form;

import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.ide.words.Words;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A number between a minus and a plus. It can be typed too, in any base, or stepped with the up and down arrows. */
final class Stepper extends HBox {
    private final ObservableValue<Integer> value;
    private final IntSupplier least;
    private final IntSupplier most;
    private final IntConsumer onChange;
    private final TypedText box;

    Stepper(ObservableValue<Integer> value, IntSupplier least, IntSupplier most, IntConsumer onChange) {
        this.value = value;
        this.least = least;
        this.most = most;
        this.onChange = onChange;
        box = new TypedText(
                value.map(String::valueOf), text -> Numerals.parse(text).ifPresent(this::set));
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                step(event.getCode() == KeyCode.UP ? 1 : -1);
                event.consume();
            }
        });
        box.setOnMouseClicked(event -> box.selectAll());
        getChildren().addAll(button("form.less", "mdi2m-minus", -1), box, button("form.more", "mdi2p-plus", 1));
        getStyleClass().add("stepper");
        setMinWidth(USE_PREF_SIZE);
    }

    TextField box() {
        return box;
    }

    private Button button(String key, String icon, int by) {
        Button button = new Button("", new FontIcon(icon));
        button.setAccessibleText(Words.of(key));
        button.getStyleClass().add(by > 0 ? "more" : "less");
        button.setFocusTraversable(false);
        button.setOnAction(event -> step(by));
        return button;
    }

    private void step(int by) {
        box.handOver();
        set(value.getValue() + by);
    }

    private void set(int number) {
        onChange.accept(Math.max(least.getAsInt(), Math.min(most.getAsInt(), number)));
    }
}
