package dev.woodgrain.ide.window;

import static org.testfx.util.WaitForAsyncUtils.asyncFx;

import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.ide.desk.ScriptedUser;
import dev.woodgrain.ide.play.Devices;
import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.play.SoundDevice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Labeled;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The whole window, with folders of its own and no sound device. Every wait says what it is waiting for. */
abstract class WindowTest extends ApplicationTest {
    private static final int PATIENCE_SECONDS = 30;

    static {
        // The robot waits for the window after each event as it is. It need not also type and move as slowly as a hand.
        System.setProperty("testfx.robot.write_sleep", "0");
        System.setProperty("testfx.robot.move_max_count", "12");
    }

    final ScriptedUser user = new ScriptedUser();

    @TempDir
    Path folder;

    MainWindow window;
    Stage stage;

    @Override
    public void start(Stage unused) {
        stage = new Stage();
        window = new MainWindow(
                stage,
                new Surroundings(
                        folder.resolve("own"),
                        folder.resolve("own"),
                        user,
                        new Devices(this::soundDevice, Optional::empty)));
        stage.show();
    }

    Optional<SoundDevice> soundDevice() {
        return Optional.empty();
    }

    @AfterEach
    void closeTheWindow() {
        interact(stage::hide);
    }

    void open(Project project) {
        interact(() -> window.document().open(project));
    }

    Path openBasic(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("game.bas"), text);
        interact(() -> window.open(file));
        return file;
    }

    void changeTo(Project project) {
        interact(() -> window.document().apply(new Edit("change", old -> project)));
    }

    /** The sprite's first column in the preview, or -1 while there is none. */
    int leftEdge() {
        return picture()
                .map(picture -> TestGames.leftEdgeIn(picture).orElse(-1))
                .orElse(-1);
    }

    boolean isBuilt() {
        return window.document().isBuilt();
    }

    long frameNumber() {
        return picture().map(Picture::frameNumber).orElse(0L);
    }

    void waitForSpriteNear(int x) {
        waitUntil("the sprite is near " + x, () -> Math.abs(leftEdge() - x) <= 3);
    }

    String textOf(String id) {
        return lookup(id).<Labeled>query().getText();
    }

    void waitUntil(String description, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(
                    PATIENCE_SECONDS, TimeUnit.SECONDS, () -> asyncFx(condition).get());
        } catch (TimeoutException e) {
            throw new AssertionError("Waited in vain until " + description + "; the sprite is at " + leftEdge(), e);
        }
    }

    Optional<Picture> picture() {
        return window.preview().picture().getValue();
    }
}
