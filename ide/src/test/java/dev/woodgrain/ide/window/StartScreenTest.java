package dev.woodgrain.ide.window;

import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.ide.examples.ExampleGame;
import dev.woodgrain.ide.play.SoundDevice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class StartScreenTest extends WindowTest {
    private final AtomicInteger framesHeard = new AtomicInteger();

    @Override
    Optional<SoundDevice> soundDevice() {
        return Optional.of(new Ear(samples -> framesHeard.incrementAndGet()));
    }

    @Test
    void aNewcomerSeesEachGameWithItsPictureAndOpensOne() {
        interact(() -> window.show(Optional.empty()));

        assertThat(lookup(".tile-screen > ImageView").<ImageView>queryAll())
                .hasSize(ExampleGame.values().length)
                .allMatch(picture -> picture.getImage().getWidth() > 0);
        clickOn("#start-maze_chase");

        assertThat(isShown()).isFalse();
        assertThat(stage.getTitle()).isEqualTo("Maze Chase – Woodgrain");
        assertThat(window.desk().file()).isEmpty();
        waitUntil("the game plays", () -> isBuilt() && frameNumber() > 5);
    }

    @Test
    void aFileOpensWithoutItAndIsThenAmongTheRecent() throws IOException {
        Project robot = TestGames.robotAt(40);
        Path file = folder.resolve("my robot.woodgrain");
        ProjectFiles.write(robot, file);
        interact(() -> window.show(Optional.of(file)));
        assertThat(isShown()).isFalse();

        showFromTheMenu();
        clickOn("#start-new");
        assertThat(isShown()).isFalse();
        assertThat(window.document().project().stacks()).isEmpty();

        showFromTheMenu();
        clickOn("my robot");
        assertThat(isShown()).isFalse();
        assertThat(window.document().project()).isEqualTo(robot);
    }

    @Test
    void theGameBehindStandsStillAndSilentAndKeysLeaveItAloneUntilEscapeGoesBackToIt() {
        Project robot = TestGames.robotAt(40);
        changeTo(robot);
        waitForSpriteNear(40);
        showFromTheMenu();
        long frame = onFx(this::frameNumber);
        int heard = framesHeard.get();

        push(KeyCode.SHORTCUT, KeyCode.Z).sleep(100);
        assertThat(onFx(this::frameNumber)).isEqualTo(frame);
        assertThat(framesHeard).hasValue(heard);
        type(KeyCode.ESCAPE);

        assertThat(isShown()).isFalse();
        assertThat(window.document().project()).isEqualTo(robot);
        waitUntil("the game goes on", () -> frameNumber() > frame && framesHeard.get() > heard);
    }

    private void showFromTheMenu() {
        clickOn("#file-menu").clickOn("Start screen and examples");
        waitUntil("the start screen shows", this::isShown);
    }

    private boolean isShown() {
        return lookup("#start").<Node>query().isVisible();
    }
}
