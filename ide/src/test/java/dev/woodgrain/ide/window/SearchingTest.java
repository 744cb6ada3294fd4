package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SearchingTest extends CanvasTest {
    @Test
    void findStepsBothWaysAndStaysRightDuringEdits() {
        shortcut(KeyCode.F);
        write("LÍVES");
        assertThat(textOf("#find-count")).isEqualTo("1 of 3");

        type(KeyCode.ENTER);
        assertThat(textOf("#find-count")).isEqualTo("2 of 3");
        assertThat(atCursor()).contains(second.id());

        push(KeyCode.SHIFT, KeyCode.ENTER).push(KeyCode.SHIFT, KeyCode.ENTER);
        assertThat(textOf("#find-count")).isEqualTo("3 of 3");

        select(first);
        type(KeyCode.DELETE);
        assertThat(textOf("#find-count")).endsWith("of 2");
    }

    @Test
    void theViewFollowsAMatchIntoACollapsedBlockFarAway() {
        Block noted = first.withMarks(new Block.Marks("the needle", false, false));
        Block shut = block(LoopBlocks.REPEAT, 2, noted).withMarks(new Block.Marks("", false, true));
        openUnderTheEvent(IntStream.rangeClosed(0, 60)
                .mapToObj(number -> number < 60 ? set(lives, number) : shut)
                .toArray(Block[]::new));

        shortcut(KeyCode.F);
        write("needle");

        assertThat(onFx(() -> canvas().sheet()
                        .locate(noted.id())
                        .orElseThrow()
                        .heading()
                        .overlaps(canvas().seen())))
                .isTrue();
        assertThat(now(shut).marks().collapsed()).isTrue();
    }

    @Test
    void aStatementIsTypedStraightAfterAnotherAndTheSearchEndsWithTheGame() {
        select(third);
        write("wait 9 frames").type(KeyCode.ENTER).write("clear text").type(KeyCode.ENTER);
        assertThat(underTheEvent().get(4).type()).isEqualTo(TextBlocks.CLEAR.id());

        shortcut(KeyCode.B);
        write("if");
        open(Project.EMPTY);
        assertThat(lookup("#toolbox-search").queryTextInputControl().getText()).isEmpty();
    }

    @Test
    void aParameterThatTwoSubroutinesHaveIsThatOfItsOwnStack() {
        Block own = definitionWithATop();
        open(project()
                .withStacks(List.of(
                        new Stack(40, 300, List.of(definitionWithATop())), new Stack(40, 60, List.of(own, first)))));
        select(first);
        type(KeyCode.RIGHT, KeyCode.RIGHT).write("top").type(KeyCode.ENTER);

        assertThat(now(first).input("value").map(SubroutineBlocks.PARAMETER::in))
                .contains(Parameter.idOf(own.id(), 1));
        type(KeyCode.ENTER);
        assertThat(lookup(".check-menu-item").queryAll()).hasSize(1);
        type(KeyCode.ESCAPE);
    }

    @Test
    void theToolboxSearchForgivesATypoAndInsertsAtTheCursor() {
        select(first);

        shortcut(KeyCode.B);
        write("repaet").type(KeyCode.ENTER);

        assertThat(underTheEvent().get(1).type()).isEqualTo(LoopBlocks.REPEAT.id());
    }

    private static Block definitionWithATop() {
        return SubroutineBlocks.PARAMETERS
                .withCount(SubroutineBlocks.DEFINE.create(Project.EMPTY), 1)
                .withField("parameter1", "top");
    }
}
