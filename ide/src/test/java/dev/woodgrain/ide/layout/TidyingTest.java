package dev.woodgrain.ide.layout;

import static dev.woodgrain.codegen.play.Blocks.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import java.util.List;
import org.junit.jupiter.api.Test;

class TidyingTest {
    @Test
    void stacksThatStandInColumnsStayInThemAndTheGapsClose() {
        List<Stack> after = tidied(
                on(Event.GAMEPLAY_START, 0, 0),
                on(Event.GAMEPLAY_UPDATE, 30, 20),
                on(Event.POWER_ON, 10, 900),
                on(Event.TITLE_START, 2000, 500));

        assertThat(after).extracting(Stack::x).startsWith(40, 40, 40);
        assertThat(after.subList(0, 3))
                .extracting(Stack::y)
                .isSorted()
                .doesNotHaveDuplicates()
                .allMatch(y -> y < 300);
        assertThat(after.get(3).x()).isBetween(200, 400);
        assertThat(after.get(3).y()).isEqualTo(after.get(0).y());
    }

    @Test
    void stacksForOneEventKeepTheirOrderAcrossTheColumns() {
        List<Stack> after = tidied(
                on(Event.GAMEPLAY_START, 0, 0),
                on(Event.GAMEPLAY_UPDATE, 0, 200),
                on(Event.GAMEPLAY_UPDATE, 900, 300),
                on(Event.GAMEPLAY_UPDATE, 0, 400));

        assertThat(Project.EMPTY.withStacks(after).stacksInReadingOrder()).isEqualTo(after);
    }

    private static List<Stack> tidied(Stack... stacks) {
        return Tidying.tidy(Project.EMPTY.withStacks(List.of(stacks)), Ruler.ESTIMATE)
                .stacks();
    }

    private static Stack on(Event event, int x, int y) {
        return new Stack(x, y, List.of(block(EventBlocks.ON, event)));
    }
}
