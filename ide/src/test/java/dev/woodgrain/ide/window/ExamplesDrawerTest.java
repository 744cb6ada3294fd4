package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.editor.EditorRobot;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExamplesDrawerTest extends WindowTest {
    private static final int HERO = 0x1C;

    @BeforeEach
    void openTheDrawer() {
        interact(() -> window.workspace().blocks().toolbox().browse());
        type(KeyCode.LEFT);
    }

    @Test
    void anExampleThatIsDraggedInPlaysAtOnceAndOneUndoTakesAllOfItBack() {
        pickUp("#example-four_way_movement");
        release(MouseButton.PRIMARY);

        assertThat(window.document().project().assets()).map(Named::name).containsExactly("hero");
        waitUntil("the hero is in the preview", () -> heroAt() > 70);
        clickOn("#screen").press(KeyCode.LEFT);
        waitUntil("the hero walks left", () -> heroAt() < 60);
        release(KeyCode.LEFT);

        clickOn("#undo");
        assertThat(window.document().project()).isEqualTo(Project.EMPTY);
    }

    @Test
    void aDragThatIsGivenUpLeavesNothingBehind() {
        pickUp("#example-falling_item");
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);

        assertThat(window.document().project()).isEqualTo(Project.EMPTY);
    }

    @Test
    void examplesThatAreClickedOrEnteredShareTheirPictures() {
        type(KeyCode.ENTER).clickOn("#example-shooting");

        assertThat(window.document().project().stacks()).hasSize(4);
        assertThat(window.document().project().assets()).map(Named::name).containsExactly("hero", "zap");
    }

    private void pickUp(String card) {
        EditorRobot hand = new EditorRobot(this, window.workspace().blocks());
        hand.hold(point(card).query(), hand.pointAt(80, 80));
    }

    private double heroAt() {
        return picture()
                .flatMap(picture -> TabTest.extentOf(HERO, picture))
                .map(Rectangle2D::getMinX)
                .orElse(Double.NaN);
    }
}
