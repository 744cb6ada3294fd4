package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.play.Status;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import java.util.function.LongConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Scrubs through the play so far. To move it is to pause; play goes on from wherever it is left. */
final class TimelineBar extends HBox {
    /** A blended picture is made of two frames, so there is none before. */
    private static final int FRAMES_OF_A_PICTURE = 2;

    private static final int SECONDS_IN_A_MINUTE = 60;

    private final Slider slider = new Slider(0, 1, 1);
    private final Label time = new Label();
    private boolean isFollowing;

    TimelineBar(ObservableValue<Optional<Picture>> picture, Actions actions, LongConsumer goToFrame) {
        slider.setId("timeline");
        slider.setBlockIncrement(1);
        slider.setTooltip(new Tooltip(Words.of("timeline.help")));
        slider.setAccessibleText(Words.of("timeline.help"));
        slider.valueProperty().addListener((observed, before, now) -> {
            if (!isFollowing) {
                goToFrame.accept(Math.round(now.doubleValue()));
            }
        });
        setHgrow(slider, Priority.ALWAYS);
        time.setId("time-played");
        time.setMinWidth(USE_PREF_SIZE);
        picture.subscribe(shown -> {
            slider.setDisable(shown.isEmpty());
            shown.ifPresent(this::follow);
        });
        getChildren()
                .addAll(
                        actions.button(Action.FRAME_BACK),
                        slider,
                        time,
                        actions.toggleButton(Action.LOOK_INSIDE, Action.LOOK_INSIDE.icon()));
        getStyleClass().addAll("buttons", "timeline");
    }

    private void follow(Picture picture) {
        Status status = picture.status();
        long seconds = status.frame() / picture.framesPerSecond();
        time.setText(Words.of("timeline.time", seconds / SECONDS_IN_A_MINUTE, seconds % SECONDS_IN_A_MINUTE));
        if (!slider.isPressed() && !slider.isValueChanging()) {
            isFollowing = true;
            slider.setMin((double) status.firstFrame() + FRAMES_OF_A_PICTURE);
            slider.setMax(Math.max((double) status.lastFrame(), slider.getMin() + 1));
            slider.setValue((double) status.frame());
            isFollowing = false;
        }
    }
}
