package dev.woodgrain.ide.form;

import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.ide.field.PalettePicker;
import dev.woodgrain.ide.paint.Dye;
import java.util.function.IntConsumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;

/** Shows one of the console's colours, and opens the palette to pick another by mouse or with the arrows. */
public final class ColourButton extends Button {
    private static final double SWATCH = 18;

    public ColourButton(ObservableValue<Integer> value, IntConsumer onPick) {
        Rectangle swatch = new Rectangle(SWATCH, SWATCH);
        swatch.getStyleClass().add("colour-sample");
        setGraphic(swatch);
        getStyleClass().addAll("form-button", "colour-button");
        setMinWidth(USE_PREF_SIZE);
        value.subscribe(colour -> {
            swatch.setFill(Dye.ofConsole(colour));
            setText(Numerals.hex(colour));
        });
        setOnAction(event -> choose(this, value.getValue(), onPick));
    }

    /** Opens the palette below any node. */
    public static void choose(Node anchor, int first, IntConsumer onPick) {
        Popup popup = new Popup();
        IntConsumer pick = colour -> {
            popup.hide();
            onPick.accept(colour);
        };
        PalettePicker palette = new PalettePicker(pick);
        IntegerProperty marked = new SimpleIntegerProperty(first);
        marked.subscribe(colour -> palette.show(colour.intValue()));
        popup.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isArrowKey()) {
                marked.set(palette.stepped(marked.get(), event.getCode()));
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER) {
                pick.accept(marked.get());
                event.consume();
            }
        });
        popup.getContent().add(palette.node());
        popup.setAutoHide(true);
        Bounds bounds = anchor.localToScreen(anchor.getLayoutBounds());
        popup.show(anchor.getScene().getWindow(), bounds.getMinX(), bounds.getMaxY());
    }
}
