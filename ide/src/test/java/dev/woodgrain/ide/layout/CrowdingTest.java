package dev.woodgrain.ide.layout;

import static dev.woodgrain.codegen.play.Blocks.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrowdingTest {
    private final Measurer measurer = new Measurer(Ruler.ESTIMATE);
    private final Stack growing = on(Event.GAMEPLAY_START, 0, 0);

    @Test
    void theWholeColumnBelowMovesDownAndNothingElse() {
        Stack beside = on(Event.TITLE_START, 900, 100);
        Stack farBelow = on(Event.TITLE_UPDATE, 0, 2000);

        List<Stack> after = growAbove(on(Event.GAMEPLAY_UPDATE, 0, 100), on(Event.POWER_ON, 30, 200), beside, farBelow);

        assertThat(area(after.get(1)).y()).isGreaterThan(area(after.get(0)).bottom());
        assertThat(area(after.get(2)).y()).isGreaterThan(area(after.get(1)).bottom());
        assertThat(after).endsWith(beside, farBelow);
    }

    @Test
    void stacksForOneEventKeepTheirOrder() {
        List<Stack> after = growAbove(on(Event.GAMEPLAY_UPDATE, 0, 100), on(Event.GAMEPLAY_UPDATE, -900, 120));

        assertThat(after.get(1).y()).isGreaterThan(120).isLessThan(after.get(2).y());
    }

    @Test
    void aStackThatLayOverItAlreadyStays() {
        Stack over = on(Event.GAMEPLAY_UPDATE, 10, 20);

        assertThat(growAbove(over)).endsWith(over);
    }

    @Test
    void aStackUnderAMistypedEventIsPushedLikeAnyOther() {
        Block mistyped = block(EventBlocks.ON).withField(EventBlocks.EVENT.key(), "gameplay_updat");

        List<Stack> after = growAbove(new Stack(0, 100, List.of(mistyped)));

        assertThat(area(after.get(1)).y()).isGreaterThan(area(after.get(0)).bottom());
    }

    private List<Stack> growAbove(Stack... others) {
        List<Stack> stacks = new ArrayList<>(List.of(others));
        stacks.add(0, growing);
        Sheet before = measurer.sheet(stacks);
        Stream<Block> added =
                Stream.generate(() -> block(PlayfieldBlocks.SET_COLOUR)).limit(5);
        stacks.set(
                0,
                growing.withBlocks(
                        Stream.concat(Stream.of(growing.top()), added).toList()));
        return Crowding.makeRoom(before, Project.EMPTY.withStacks(stacks), measurer)
                .stacks();
    }

    private Area area(Stack stack) {
        return measurer.pile(stack).area();
    }

    private static Stack on(Event event, int x, int y) {
        return new Stack(x, y, List.of(block(EventBlocks.ON, event)));
    }
}
