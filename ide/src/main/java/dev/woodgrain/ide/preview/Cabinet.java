package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.theme.Veneer;
import dev.woodgrain.ide.words.Words;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The television's walnut case, with its timeline and its row of buttons. */
final class Cabinet extends VBox {
    private static final double CORNER_RADIUS = 16;

    Cabinet(Television television, TimelineBar timeline, Actions actions, DoubleProperty volume) {
        Slider slider = new Slider(0, 1, 0);
        slider.valueProperty().bindBidirectional(volume);
        slider.setBlockIncrement(0.1);
        slider.setTooltip(new Tooltip(Words.of("preview.volume")));
        slider.setAccessibleText(Words.of("preview.volume"));

        HBox buttons = new HBox(
                actions.toggleButton(Action.PAUSE, "mdi2p-play"),
                actions.button(Action.STEP),
                actions.toggleButton(Action.MUTE, "mdi2v-volume-off"),
                slider,
                Parts.spring(),
                actions.toggleButton(Action.BLEND, Action.BLEND.icon()),
                actions.button(Action.SCREENSHOT),
                actions.toggleButton(Action.RECORD, "mdi2s-stop"),
                actions.button(Action.FULL_SCREEN));
        buttons.getStyleClass().add("buttons");
        getChildren().addAll(television, timeline, buttons);
        getStyleClass().add("cabinet");
        Backing.of(this).setBackground(Veneer.background(CORNER_RADIUS));
    }
}
