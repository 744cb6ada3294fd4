package dev.woodgrain.ide.window;

import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** No test here touches the mouse. */
class KeyboardTest extends CanvasTest {
    @BeforeEach
    void walkToTheFirstBlock() {
        shortcut(KeyCode.DIGIT1);
        type(KeyCode.DOWN, KeyCode.DOWN);
    }

    @Test
    void theCursorWalksTheBlocksAndReadsThemOut() {
        type(KeyCode.DOWN);

        assertThat(atCursor()).contains(second.id());
        assertThat(onFx(canvas()::getAccessibleText)).contains("set lives to 2");
    }

    @Test
    void aNumberIsTypedStraightIntoItsField() {
        type(KeyCode.RIGHT, KeyCode.RIGHT).write("42").type(KeyCode.ENTER);

        assertThat(now(first).field("value")).contains("42");
    }

    @Test
    void aBlockIsMovedFromPlaceToPlaceUnlessEscapeCancels() {
        write("m").type(KeyCode.DOWN, KeyCode.ESCAPE);
        assertThat(underTheEvent()).containsExactly(first, second, third);

        write("m").type(KeyCode.DOWN, KeyCode.ENTER);
        assertThat(underTheEvent()).containsExactly(second, first, third);
    }

    @Test
    void lettersDetachAndDuplicate() {
        type(KeyCode.DOWN).write("x");
        assertThat(underTheEvent()).containsExactly(first);

        write("d");
        assertThat(project().allBlocks())
                .filteredOn(block -> block.fields().equals(second.fields()))
                .hasSize(2);
    }

    @Test
    void aGrowingStackPushesTheNextOneDownInTheSameStepOfUndo() {
        insert("gameplay update");
        Project before = project();

        type(KeyCode.PAGE_UP, KeyCode.DOWN);
        insert("clear the playfield");

        assertThat(project().stacks().get(1).y())
                .isGreaterThan(before.stacks().get(1).y());
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void f1ExplainsTheBlockAtTheCursor() {
        type(KeyCode.F1);

        assertThat(from(lookup("#block-help"))
                        .lookup((Labeled label) -> label.getText().contains(VariableBlocks.SET.help()))
                        .tryQuery())
                .isPresent();
    }

    @Test
    void aGameIsTypedFromNothing() {
        open(StarterProject.create());

        insert("when gameplay update");
        insert("player 0 animation");
        insert("if");
        type(KeyCode.ENTER);
        insert("joystick 0 right");
        type(KeyCode.DOWN);
        insert("change player 0 x 2");

        letTheGamePlay();
        waitUntil("the robot shows", () -> isBuilt() && leftEdge() >= 0);
        int start = leftEdge();
        type(KeyCode.F5).press(KeyCode.RIGHT);
        waitUntil("the robot walks right", () -> leftEdge() > start + 10);
        release(KeyCode.RIGHT);
    }

    private void insert(String words) {
        shortcut(KeyCode.B);
        write(words).type(KeyCode.ENTER);
    }
}
