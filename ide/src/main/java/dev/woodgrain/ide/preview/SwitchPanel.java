package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.ide.play.Hands;
import dev.woodgrain.ide.words.Words;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The six levers of the console, in their order. Three stay where they are put, and the others spring back. */
final class SwitchPanel extends HBox {
    SwitchPanel(Hands hands, Runnable powerOffAndOn) {
        getStyleClass().add("switch-panel");
        Button power = lever(new Button(Words.of("switch.power")), "power");
        power.setOnAction(event -> powerOffAndOn.run());
        getChildren()
                .addAll(
                        power,
                        staying(Control.BLACK_AND_WHITE, hands),
                        staying(Control.LEFT_DIFFICULTY_A, hands),
                        staying(Control.RIGHT_DIFFICULTY_A, hands),
                        springing(Control.SELECT, hands),
                        springing(Control.RESET, hands));
    }

    private static ToggleButton staying(Control control, Hands hands) {
        String id = Words.keyOf(control);
        ToggleButton lever = lever(new ToggleButton(), id);
        lever.selectedProperty().subscribe(isOn -> {
            hands.hold(control, isOn);
            lever.setText(Words.of("switch." + id + (isOn ? ".on" : ".off")));
        });
        return lever;
    }

    private static Button springing(Control control, Hands hands) {
        Button lever = lever(new Button(Words.naming("control", control)), Words.keyOf(control));
        lever.armedProperty().subscribe(isDown -> hands.hold(control, isDown));
        return lever;
    }

    private static <B extends ButtonBase> B lever(B button, String id) {
        Region knob = new Region();
        knob.getStyleClass().add("knob");
        StackPane slot = new StackPane(knob);
        slot.getStyleClass().add("slot");
        button.setId(id);
        button.setGraphic(slot);
        button.getStyleClass().setAll("lever");
        button.setTooltip(new Tooltip(Words.of("switch." + id + ".help")));
        button.setMaxWidth(Double.MAX_VALUE);
        button.setPrefWidth(0);
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }
}
