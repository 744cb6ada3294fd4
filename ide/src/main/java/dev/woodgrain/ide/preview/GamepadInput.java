package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.play.Gamepads;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Passes gamepads on to the console, once for each refresh of the display. They play whoever has the keyboard. */
final class GamepadInput {
    /** Loading the native library would hold up the window's first appearance. */
    private final PauseTransition delay = new PauseTransition(Duration.seconds(2));

    private final PlayerInput input;
    private final Prompts prompts;
    private Optional<Gamepads> gamepads = Optional.empty();
    private Set<Control> held = Set.of();

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            gamepads.ifPresent(GamepadInput.this::poll);
        }
    };

    GamepadInput(Supplier<Optional<Gamepads>> source, PlayerInput input, Prompts prompts) {
        this.input = input;
        this.prompts = prompts;
        delay.setOnFinished(event -> {
            gamepads = source.get();
            gamepads.ifPresent(opened -> timer.start());
        });
        delay.play();
    }

    void stop() {
        delay.stop();
        timer.stop();
    }

    private void poll(Gamepads pads) {
        int known = pads.count();
        Set<Control> now = pads.poll();
        for (Control control : Control.values()) {
            if (now.contains(control) != held.contains(control)) {
                input.hold(control, now.contains(control));
            }
        }
        held = now;
        if (pads.count() > known) {
            prompts.mention(Words.of("preview.gamepad", pads.count() - 1));
        }
    }
}
