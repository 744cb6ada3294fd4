package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import org.junit.jupiter.api.Test;

@OnEachKernel
class LoopStepsTest {

    private final Sketch sketch;
    private final Variable answer;

    LoopStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        answer = sketch.number("answer");
    }

    @Test
    void aRepeatRunsSoManyTimesAndLeavesItsNumberAlone() {
        Variable times = sketch.number("times");
        Playthrough game = sketch.atStart(
                        block(LoopBlocks.REPEAT, times, change(answer, 100)),
                        set(times, 7),
                        block(LoopBlocks.REPEAT, times, change(answer, 2)))
                .play();

        assertThat(List.of(game.variable("answer"), game.variable("times"))).containsExactly(14, 7);
    }

    @Test
    void whileAndUntilLookBeforeTheyRun() {
        sketch.atStart(
                block(LoopBlocks.WHILE, LoopBlocks.Mode.WHILE, is(answer, "<", 10), change(answer, 3)),
                block(LoopBlocks.WHILE, LoopBlocks.Mode.UNTIL, is(answer, "=", 12), change(answer, 100)));

        assertThat(sketch.play().variable("answer")).isEqualTo(12);
    }

    @Test
    void aCountEndsAt255AndLeavingEndsOnlyTheNearestLoop() {
        Variable counter = sketch.number("counter");
        sketch.atStart(block(
                LoopBlocks.COUNT,
                counter,
                251,
                255,
                block(LoopBlocks.REPEAT, 9, List.of(change(answer, 1), block(LoopBlocks.LEAVE)))));

        assertThat(sketch.play().variable("answer")).isEqualTo(5);
    }

    @Test
    void forEachGoesThroughAListInOrderAcrossWaits() {
        Variable list = sketch.list("list", 3);
        Variable each = sketch.number("each");
        sketch.atStart(
                block(VariableBlocks.FILL, list, 2),
                setItem(list, 0, 1),
                setItem(list, 2, 3),
                block(
                        LoopBlocks.FOR_EACH,
                        each,
                        list,
                        List.of(set(answer, math(math(answer, "×", 10), "+", each)), waitFrames(1))));

        assertThat(sketch.play().play(3).variable("answer")).isEqualTo(123);
    }

    @Test
    void aJumpGoesBackOrIntoAnotherStackOfItsEventEvenUnderAFalseCondition() {
        sketch.atStart(
                        block(LoopBlocks.LABEL, "again", change(answer, 1)),
                        when(is(answer, "<", 3), block(LoopBlocks.GO_TO, " Again")),
                        block(LoopBlocks.GO_TO, "año"))
                .atStart(
                        set(answer, 99),
                        when(false, block(LoopBlocks.LABEL, "año", change(answer, 10))),
                        change(answer, 100));

        assertThat(sketch.play().variable("answer")).isEqualTo(113);
    }
}
