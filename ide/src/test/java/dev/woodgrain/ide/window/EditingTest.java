package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.search.Reading;
import dev.woodgrain.ide.action.Action;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class EditingTest extends CanvasTest {
    @Test
    void enterKeepsAFieldEscapeCancelsAndTabGoesOn() {
        clickOn(hand.pointOf(first.id(), "value")).write("$1F").type(KeyCode.ENTER);
        clickOn(hand.pointOf(second.id(), "value")).write("9").type(KeyCode.ESCAPE);
        assertThat(now(first).field("value")).contains("$1F");
        assertThat(now(second)).isEqualTo(second);

        Block place = block(PlayerBlocks.PLACE);
        openUnderTheEvent(place);
        clickOn(hand.pointOf(place.id(), "x"))
                .write("11")
                .type(KeyCode.TAB)
                .write("%101")
                .type(KeyCode.ENTER);
        assertThat(now(place).fields()).containsEntry("x", "11").containsEntry("y", "%101");
    }

    @Test
    void textThatIsNoNumberIsNotTaken() {
        clickOn(hand.pointOf(first.id(), "value")).write("%12").type(KeyCode.ENTER);

        assertThat(lookup("#field-editor").tryQuery()).isPresent();
        assertThat(now(first)).isEqualTo(first);
    }

    @Test
    void aColourIsPickedFromThePalette() {
        Block paint = block(PlayfieldBlocks.SET_COLOUR);
        openUnderTheEvent(paint);

        clickOn(hand.pointOf(paint.id(), "colour")).clickOn("#colour-86");

        assertThat(now(paint).field("colour")).contains("$86");
    }

    @Test
    void aDirectionIsPickedFromTheDial() {
        Block fire = block(MotionBlocks.FIRE);
        openUnderTheEvent(fire);

        clickOn(hand.pointOf(fire.id(), "angle")).clickOn("#direction-6");

        assertThat(now(fire).field("angle")).contains("6");
    }

    @Test
    void aPictureIsCopiedAloneIntoAnotherGame() {
        Project starter = StarterProject.create();
        Block show = PlayerBlocks.SET_ANIMATION.create(starter);
        open(starter.withStacks(List.of(new Stack(40, 60, List.of(show)))));
        hand.choose(show.id(), PlayerBlocks.ANIMATION, "Copy “robot”");

        open(Project.EMPTY);
        clickOn("#block-canvas");
        shortcut(KeyCode.V);

        assertThat(project().assets()).containsExactly(starter.assets().get(0));
        assertThat(project().stacks()).isEmpty();
    }

    @Test
    void severalBlocksAreSelectedAndDeletedAndTheStackClosesUp() {
        select(first);
        press(KeyCode.SHIFT);
        select(third);
        release(KeyCode.SHIFT).type(KeyCode.DELETE);

        assertThat(underTheEvent()).containsExactly(second);
    }

    @Test
    void aBoxDrawnWithShiftSelectsWhatItTouches() {
        press(KeyCode.SHIFT);
        hand.hold(hand.pointAt(400, 480), hand.pointOf(second.id()));
        hand.letGo();
        release(KeyCode.SHIFT);

        assertThat(onFx(canvas().selection()::blocks)).containsExactlyInAnyOrder(second.id(), third.id());
    }

    @Test
    void cutBlocksBringTheirVariableIntoAnotherGame() {
        select(second);
        shortcut(KeyCode.X);
        assertThat(underTheEvent()).containsExactly(first, third);

        open(Project.EMPTY);
        clickOn("#block-canvas");
        shortcut(KeyCode.V);

        assertThat(project().variables()).containsExactly(lives);
        assertThat(project().allBlocks()).extracting(Block::fields).containsExactly(second.fields());
    }

    @Test
    void theMenuCollapsesDisablesAndWritesANote() {
        chooseFromMenu(first, "Disable");
        chooseFromMenu(second, Action.NOTE.label());
        write("why two?");
        chooseFromMenu(event, "Collapse");

        assertThat(now(first).marks().disabled()).isTrue();
        assertThat(now(second).marks().note()).isEqualTo("why two?");
        assertThat(now(event).marks().collapsed()).isTrue();
    }

    @Test
    void aSelectionBecomesASubroutineWhoseDefinitionTheCallLeadsTo() {
        select(second);
        push(KeyCode.SHIFT, KeyCode.DOWN)
                .push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M)
                .write("count")
                .type(KeyCode.ENTER);

        Subroutine count = project().subroutines().get(0);
        assertThat(count.name()).isEqualTo("count");
        assertThat(BlockTree.find(project(), count.id()).orElseThrow().rest()).endsWith(second, third);

        select(underTheEvent().get(1));
        type(KeyCode.F12);
        assertThat(atCursor()).contains(count.id());

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O).clickOn(Reading.heading(event, project()));
        assertThat(atCursor()).contains(event.id());
    }

    @Test
    void aVariableIsRenamedAndItsUsesAreFoundFromABlock() {
        select(second);
        type(KeyCode.F2).write("vidas ñ").type(KeyCode.ENTER);
        assertThat(project().variables()).extracting(Variable::name).containsExactly("vidas ñ");

        push(KeyCode.SHIFT, KeyCode.F12);
        assertThat(textOf("#find-count")).endsWith("of 3");
    }

    @Test
    void anElseIfArmIsAddedAndRemovedInPlace() {
        Block test = when();
        openUnderTheEvent(test);

        clickOn(hand.pointOf(test.id(), "+" + LogicBlocks.ELSE_IFS.key()));
        assertThat(LogicBlocks.ELSE_IFS.count(now(test))).isOne();

        clickOn(hand.pointOf(test.id(), "-" + LogicBlocks.ELSE_IFS.key() + 1));
        assertThat(LogicBlocks.ELSE_IFS.count(now(test))).isZero();
    }

    @Test
    void aStackIsSavedAsAPicture() throws IOException {
        Path picture = folder.resolve("stack.png");
        user.willPick(picture);

        chooseFromMenu(first, Action.SAVE_PICTURE.label());

        double height = onFx(() -> canvas().sheet().extent().orElseThrow().height());
        assertThat(ImageIO.read(picture.toFile()).getHeight()).isGreaterThanOrEqualTo((int) height);
    }

    @Test
    void theProblemListLeadsToAFaultAndMendsIt() {
        Block tooBig = set(lives, 300);
        openUnderTheEvent(first, tooBig);
        waitUntil("the fix is offered", () -> lookup(".fix").tryQuery().isPresent());

        type(KeyCode.F8);
        assertThat(atCursor()).contains(tooBig.id());
        clickOn(".fix");

        assertThat(project().variables()).extracting(Variable::kind).containsExactly(Variable.Kind.BIG_NUMBER);
        waitUntil("the problem is gone", () -> !lookup("#problems").query().isVisible());
    }

    /** By its key, since the windowless platform makes no request for a menu out of a right click. */
    private void chooseFromMenu(Block block, String line) {
        select(block);
        shortcut(KeyCode.ENTER);
        clickOn(line);
    }
}
