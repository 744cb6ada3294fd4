package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.layout.Camera;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraggingTest extends CanvasTest {
    private static final Place.OnCanvas ASIDE = new Place.OnCanvas(120, 480);

    @Test
    void theStackOpensForABlockBeforeItIsDropped() {
        double closed = shownHeightOfTheStack();

        hand.holdFromToolbox(LoopBlocks.WAIT::isTypeOf, new Place.Below(first.id()));
        assertThat(shownHeightOfTheStack()).isGreaterThan(closed);
        assertThat(underTheEvent()).containsExactly(first, second, third);

        hand.letGo();
        assertThat(underTheEvent().get(1).type()).isEqualTo(LoopBlocks.WAIT.id());
    }

    @Test
    void aBlockSnapsFromSomeWayOff() {
        hand.drag(third.id(), ASIDE);

        hand.hold(third.id(), new Place.Below(second.id()));
        moveBy(25, 20);
        hand.letGo();

        assertThat(underTheEvent()).containsExactly(first, second, third);
    }

    @Test
    void aBlockBringsThoseBelowItAndOneUndoTakesTheDragBack() {
        Project before = project();

        hand.drag(second.id(), ASIDE);
        assertThat(underTheEvent()).containsExactly(first);
        assertThat(project().stacks()).anyMatch(stack -> stack.blocks().equals(List.of(second, third)));

        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(before);
        shortcut(KeyCode.Y);
        assertThat(underTheEvent()).containsExactly(first);
    }

    @Test
    void withControlABlockComesAloneAndTheStackHeals() {
        press(KeyCode.CONTROL);
        hand.drag(second.id(), ASIDE);
        release(KeyCode.CONTROL);

        assertThat(underTheEvent()).containsExactly(first, third);
    }

    @Test
    void aCShapedBlockWrapsTheBlocksThatItIsDroppedOn() {
        hand.dragFromToolbox(LoopBlocks.REPEAT, new Place.Around(second.id()));

        assertThat(underTheEvent()).hasSize(2);
        assertThat(underTheEvent().get(1).body(LoopBlocks.DO.key())).containsExactly(second, third);
    }

    @Test
    void theTypedNumberComesBackWhenASocketIsEmptied() {
        Id sum = hand.dragFromToolbox(MathBlocks.ARITHMETIC, new Place.InSocket(second.id(), "value"));
        assertThat(now(second).input("value")).isPresent();

        hand.drag(sum, ASIDE);

        assertThat(now(second)).isEqualTo(second);
    }

    @Test
    void aNumberDoesNotSnapIntoAPointedSocketAndSaysWhy() {
        Block sum = math(1, "+", 2);
        Block test = when();
        openUnderTheEvent(set(lives, sum), first, second, test);

        hand.hold(sum.id(), new Place.InSocket(test.id(), "condition"));
        assertThat(said()).startsWith("A number does not fit a pointed socket.");
        hand.letGo();

        assertThat(now(test)).isEqualTo(test);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#toolbox", "#bin"})
    void blocksDroppedHereAreDeleted(String bin) {
        hand.hold(hand.pointOf(second.id()), point(bin).query());
        hand.letGo();

        assertThat(project().allBlocks()).containsExactly(event, first);
    }

    @Test
    void escapePutsEverythingBack() {
        Project before = project();

        hand.hold(second.id(), ASIDE);
        type(KeyCode.ESCAPE);
        hand.letGo();

        assertThat(project()).isSameAs(before);
        assertThat(onFx(canvas()::isCarrying)).isFalse();
    }

    @Test
    void theCanvasScrollsWhileABlockIsHeldAtItsEdge() {
        Bounds view = onFx(() -> canvas().localToScreen(canvas().getLayoutBounds()));
        double top = camera().y();

        hand.hold(hand.pointOf(third.id()), new Point2D(view.getCenterX(), view.getMaxY() - 4));

        waitUntil("the view has moved down", () -> canvas().seen().y() > top + 50);
        hand.letGo();
    }

    @Test
    void theBackgroundPansAndTheWheelZoomsAboutThePointer() {
        Camera before = camera();
        Point2D open = hand.pointAt(300, 480);
        hand.hold(open, open.add(60, 40));
        hand.letGo();
        assertThat(camera()).isEqualTo(before.panned(-60, -40));

        Point2D onBlock = hand.pointOf(third.id());
        moveTo(onBlock).press(KeyCode.CONTROL).scroll(VerticalDirection.UP).release(KeyCode.CONTROL);

        assertThat(camera().zoom()).isNotEqualTo(before.zoom());
        assertThat(hand.pointOf(third.id()).distance(onBlock)).isLessThan(2);
    }

    @Test
    void aParameterIsAddedInPlaceAndDraggedOutOfItsHat() {
        Id hat = hand.dragFromToolbox(SubroutineBlocks.DEFINE, new Place.OnCanvas(40, 400));
        hand.drag(third.id(), new Place.Below(hat));

        clickOn(hand.pointOf(hat, "+parameters"));
        hand.hold(hand.pointOf(hat, "parameter1"), hand.pointOf(third.id(), "value"));
        hand.letGo();

        assertThat(SubroutineBlocks.PARAMETER.in(now(third).input("value").orElseThrow()))
                .isEqualTo(project().parameters().get(0).id());
    }

    @Test
    void fromFarOutAStackIsDraggedWhole() {
        interact(() -> canvas().zoom(1.0 / 3));

        hand.hold(hand.pointOf(second.id()), hand.pointOf(second.id()).add(90, 0));
        hand.letGo();

        assertThat(underTheEvent()).containsExactly(first, second, third);
        assertThat(project().stacks()).singleElement().extracting(Stack::x).isEqualTo(40 + 3 * 90);
    }

    private Camera camera() {
        return onFx(() -> canvas().camera().get());
    }

    private double shownHeightOfTheStack() {
        return onFx(() -> canvas().shown().extent().orElseThrow().height());
    }
}
