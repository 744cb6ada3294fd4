package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A second television for the same console, which fills the display until Escape is pressed. */
final class FullScreen {
    private static final List<Action> KEYS_THAT_WORK =
            List.of(Action.FULL_SCREEN, Action.PAUSE, Action.STEP, Action.RESTART, Action.MUTE);

    private final Supplier<Television> televisions;
    private final Actions actions;
    private @Nullable Stage stage;

    FullScreen(Supplier<Television> televisions, Actions actions) {
        this.televisions = televisions;
        this.actions = actions;
    }

    void toggle(Window owner) {
        if (stage == null) {
            stage = createStage(owner);
        }
        if (stage.isShowing()) {
            stage.hide();
            return;
        }
        stage.getScene().getStylesheets().setAll(owner.getScene().getStylesheets());
        stage.setX(owner.getX());
        stage.setY(owner.getY());
        stage.setFullScreen(true);
        stage.show();
        stage.getScene().getRoot().requestFocus();
    }

    private Stage createStage(Window owner) {
        Television television = televisions.get();
        television.getStyleClass().add("full-screen");
        Stage created = new Stage();
        created.initOwner(owner);
        created.setScene(new Scene(television, owner.getWidth(), owner.getHeight()));
        created.setFullScreenExitHint(Words.of("preview.leave-full-screen"));
        created.fullScreenProperty().addListener((observed, was, is) -> {
            if (!is) {
                created.hide();
            }
        });
        actions.listenTo(created.getScene(), KEYS_THAT_WORK);
        return created;
    }
}
