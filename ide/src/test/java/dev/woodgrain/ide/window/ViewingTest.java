package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.theme.Theme;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ViewingTest extends CanvasTest {
    @Test
    void tidyingUpPartsStacksThatLieOverEachOther() {
        addStackAt(60, 80);

        clickOn("#blocks-menu").clickOn(Action.TIDY_UP.label());

        List<Pile> piles = onFx(canvas()::sheet).piles();
        assertThat(piles.get(0).area().overlaps(piles.get(1).area())).isFalse();
    }

    @Test
    void zoomingToFitShowsAStackThatWasOutOfSight() {
        addStackAt(1600, 1200);
        assertThat(showsEverything()).isFalse();

        shortcut(KeyCode.DIGIT0);

        assertThat(showsEverything()).isTrue();
        Area all = onFx(() -> canvas().inScene(canvas().sheet().extent().orElseThrow()));
        assertThat(all.right())
                .isLessThan(Overlay.areaOf(lookup("#bin").query()).x());
    }

    @Test
    void aNoteIsWrittenOnTheCanvas() {
        clickOn("#blocks-menu").clickOn(Action.ADD_COMMENT.label());
        write("to do: a boss").type(KeyCode.ENTER);

        assertThat(CommentBlocks.TEXT.stored(project().stacks().get(1).top())).isEqualTo("to do: a boss");
    }

    @Test
    void restingThePointerOnABlockShowsItsHelp() {
        moveTo(hand.pointOf(first.id()));

        waitUntil(
                "the tooltip shows",
                () -> lookup((Labeled label) -> label.isVisible()
                                && String.valueOf(label.getText()).contains(VariableBlocks.SET.help()))
                        .tryQuery()
                        .isPresent());
    }

    @Test
    void theThemeIsChosenFromTheMenu() {
        clickOn("#view-menu").clickOn("Theme").moveTo("Light").clickOn("High contrast");

        assertThat(window.workspace().blocks().theme().get()).isEqualTo(Theme.HIGH_CONTRAST);
    }

    @Test
    void theToolboxFoldsAwayAndComesBackWithWhatAnotherTabMadeMeanwhile() {
        double narrow = onFx(canvas()::getWidth);
        clickOn("#fold-toolbox");
        waitUntil("the canvas has the room", () -> canvas().getWidth() > narrow + 200);

        shortcut(KeyCode.B);
        write("wait").type(KeyCode.ENTER);
        assertThat(onFx(window.workspace().blocks().toolbox().folded()::get))
                .as("after a search")
                .isTrue();

        clickOn("#data-tab");
        Variable made = Variable.of("made elsewhere", Variable.Kind.NUMBER);
        changeTo(Names.add(project(), made));
        System.gc(); // What only a weak listener holds must not be needed.
        clickOn("#actions-tab").clickOn("#category-variables");

        waitUntil(
                "the new variable is offered",
                () -> window.workspace()
                        .blocks()
                        .toolbox()
                        .areaOfOffer(
                                block -> block.fields().containsValue(made.id().value()))
                        .isPresent());
    }

    private void addStackAt(int x, int y) {
        Stack added = new Stack(x, y, List.of(block(EventBlocks.ON, EventBlocks.Event.GAMEPLAY_UPDATE)));
        changeTo(project().withStacks(List.of(project().stacks().get(0), added)));
    }

    private boolean showsEverything() {
        Area all = onFx(canvas()::sheet).extent().orElseThrow();
        Area seen = onFx(canvas()::seen);
        return seen.contains(all.x(), all.y()) && seen.contains(all.right(), all.bottom());
    }
}
