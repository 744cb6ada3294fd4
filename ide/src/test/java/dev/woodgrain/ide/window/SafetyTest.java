package dev.woodgrain.ide.window;

import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Project;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class SafetyTest extends CanvasTest {
    @Test
    void anUnexpectedExceptionShowsAReportToCopyAndTheGameAndItsHistorySurvive() {
        select(second);
        type(KeyCode.DELETE);
        Project edited = project();

        window.crashReport().uncaughtException(Thread.currentThread(), new IllegalStateException("out of wood"));
        waitUntil("the report shows", () -> lookup(".crash-report").tryQuery().isPresent());
        clickOn("Copy the report").clickOn("Go on");

        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).contains("out of wood", "SafetyTest");
        assertThat(project()).isEqualTo(edited);
        select(first);
        shortcut(KeyCode.Z);
        assertThat(underTheEvent()).containsExactly(first, second, third);
    }

    @Test
    void closingAsksAndCancelKeepsTheWindow() {
        select(second);
        type(KeyCode.DELETE);

        shortcut(KeyCode.Q);
        waitUntil("the question shows", () -> lookup("Cancel").tryQuery().isPresent());
        clickOn("Cancel");

        assertThat(stage.isShowing()).isTrue();
        assertThat(underTheEvent()).containsExactly(first, third);
    }

    @Test
    void theNextWindowHasTheSameLayout() {
        assertThat(lookup("Assembly").tryQuery()).isEmpty();
        shortcut(KeyCode.DIGIT3);

        interact(stage::hide);
        interact(() -> start(new Stage()));

        waitUntil("the code shows", () -> lookup("Assembly").tryQuery().isPresent());
    }
}
