package dev.woodgrain.ide.window;

import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.SceneBlocks;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.ide.examples.ExampleGame;
import dev.woodgrain.ide.scene.Stage;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SceneTabTest extends TabTest {
    private static final int PLAYER_0 = 0x1C;
    private static final int WALLS = 0x0E;

    @Test
    void aSpriteDraggedOntoTheStageIsInTheGameJustThere() {
        open(StarterProject.create());
        showTab(TabKind.SCENE);
        makeAsset(Scene.class);
        startWith(SceneBlocks.SET.create(project()));
        Stage scenery = onFx(() -> laidOut(lookup(".stage").<Stage>query()));

        // The ghost is 8 pixels by 16 lines, and is held by its middle.
        strokeThrough(List.of(point("#offer-1").query(), onFx(() -> scenery.pointOf(54, 68))));
        waitForGhostAt(50, 60);
        strokeThrough(onFx(() -> List.of(scenery.pointOf(51, 62), scenery.pointOf(101, 122))));
        type(KeyCode.RIGHT, KeyCode.UP);
        waitForGhostAt(101, 118);
        type(KeyCode.DELETE);
        assertThat(last(Scene.class).actors()).isEmpty();
    }

    @Test
    void aSpriteWithColoursOfItsOwnIsLeftWithNoColourThatCannotBeSeen() {
        open(ExampleGame.SHOOT_THE_WALL.read());
        showTab(TabKind.SCENE);
        makeAsset(Scene.class);
        clickOn("#offer-1").clickOn("#offer-0");
        choose("#scene-animation", "blast");
        clickOn("#scene-colour");

        assertThat(last(Scene.class).actors())
                .hasSize(2)
                .allMatch(actor -> actor.colour().isEmpty());
    }

    private void waitForGhostAt(int x, int line) {
        waitForPicture(
                "the ghost is at " + x + ", " + line,
                picture -> extentOf(WALLS, picture)
                        .map(walls -> new Rectangle2D(x, walls.getMinY() + line, 8, 16))
                        .filter(wanted -> extentOf(PLAYER_0, picture).equals(Optional.of(wanted)))
                        .isPresent());
    }
}
