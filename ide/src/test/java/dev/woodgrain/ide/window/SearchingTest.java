package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.project.Block;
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
    void theToolboxSearchForgivesATypoAndInsertsAtTheCursor() {
        select(first);

        shortcut(KeyCode.B);
        write("repaet").type(KeyCode.ENTER);

        assertThat(underTheEvent().get(1).type()).isEqualTo(LoopBlocks.REPEAT.id());
    }
}
