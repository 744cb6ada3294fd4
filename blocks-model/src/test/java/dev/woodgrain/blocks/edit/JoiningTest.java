package dev.woodgrain.blocks.edit;

import static dev.woodgrain.blocks.Samples.comment;
import static dev.woodgrain.blocks.Samples.make;
import static dev.woodgrain.blocks.Samples.nested;
import static dev.woodgrain.blocks.Samples.repeat;
import static dev.woodgrain.blocks.Samples.stackOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoiningTest {
    private final Block loop = repeat();
    private final Block test = make(LogicBlocks.IF);
    private final Project project = stackOf(loop, test);
    private final Place numberSocket = new Place.InSocket(loop.id(), LoopBlocks.TIMES.key());

    @ParameterizedTest
    @CsvSource(textBlock = """
            # block,          between,        at the end,     in a round socket,   in a pointed one
            loops.wait,       ,               ,               STATEMENT_IN_SOCKET, STATEMENT_IN_SOCKET
            events.on,        HAT_NOT_ON_TOP, HAT_NOT_ON_TOP, STATEMENT_IN_SOCKET, STATEMENT_IN_SOCKET
            loops.leave,      CAP_NOT_LAST,   ,               STATEMENT_IN_SOCKET, STATEMENT_IN_SOCKET
            math.number,      VALUE_IN_STACK, VALUE_IN_STACK, ,                    NEEDS_TRUTH
            logic.truth,      VALUE_IN_STACK, VALUE_IN_STACK, NEEDS_NUMBER,
            """)
    void shapeDecidesWhatFits(String type, Misfit between, Misfit atTheEnd, Misfit inRound, Misfit inPointed) {
        Stream<Place> places = Stream.of(
                new Place.Below(loop.id()),
                new Place.Below(test.id()),
                numberSocket,
                new Place.InSocket(test.id(), LogicBlocks.CONDITION.key()));

        assertThat(places.map(place ->
                        Joining.misfit(project, place, List.of(Block.of(type))).orElse(null)))
                .containsExactly(between, atTheEnd, inRound, inPointed);
    }

    @Test
    void nothingJoinsDeeperThanAFileMayNest() {
        Place inside = new Place.InMouth(loop.id(), LoopBlocks.DO.key());

        assertThat(Joining.misfit(project, inside, List.of(nested(Block.DEEPEST - 1))))
                .isEmpty();
        assertThat(Joining.misfit(project, inside, List.of(nested(Block.DEEPEST))))
                .contains(Misfit.TOO_DEEP);
    }

    @Test
    void theOldValueMovesIntoTheNewOneOrIsPushedOut() {
        Block old = make(MathBlocks.NUMBER);
        Project plugged = Joining.join(project, numberSocket, List.of(old)).project();
        Block sum = make(MathBlocks.ARITHMETIC);

        Project summed = Joining.join(plugged, numberSocket, List.of(sum)).project();

        assertThat(BlockTree.find(summed, old.id()).orElseThrow().place())
                .isEqualTo(new Place.InSocket(sum.id(), MathBlocks.LEFT.key()));
        assertThat(Joining.join(plugged, numberSocket, List.of(make(EventBlocks.FRAME_COUNT)))
                        .pushedOut())
                .contains(old);
    }

    @Test
    void removingAnArmMovesTheLaterOnesUp() {
        Block last = comment("last");
        Block arms = LogicBlocks.ELSE_IFS
                .withCount(test, 2)
                .withBody("then1", List.of(comment("first")))
                .withBody("then2", List.of(last));

        Block left = BlockEdits.removeArm(stackOf(arms), test.id(), LogicBlocks.ELSE_IFS, 1)
                .stacks()
                .get(0)
                .top();

        assertThat(LogicBlocks.ELSE_IFS.count(left)).isEqualTo(1);
        assertThat(left.bodies()).isEqualTo(Map.of("then1", List.of(last)));
    }
}
