package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.and;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.not;
import static dev.woodgrain.codegen.play.Blocks.or;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks.Comparison;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@OnEachKernel
class LogicStepsTest {

    private final Sketch sketch;
    private final Variable answer;

    LogicStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        answer = sketch.number("answer");
    }

    @Test
    void everyComparisonHoldsForLessEqualAndGreaterAsItShould() {
        Variable results = sketch.list("results", 6);
        for (Comparison comparison : Comparison.values()) {
            Block addBit = block(
                    VariableBlocks.CHANGE_ITEM,
                    comparison.ordinal(),
                    results,
                    math(2, "to the power", math(answer, "−", 199)));
            sketch.atStart(block(
                    LoopBlocks.COUNT,
                    answer,
                    199,
                    201,
                    when(block(LogicBlocks.COMPARE, answer, comparison, 200), addBit)));
        }
        Playthrough game = sketch.atStart(waitFrames(1)).playIgnoringTime();

        assertThat(IntStream.range(0, 6).map(index -> game.item("results", index)))
                .containsExactly(0b010, 0b101, 0b001, 0b011, 0b100, 0b110);
    }

    @Test
    void onlyTheFirstArmWhoseConditionHoldsRuns() {
        Variable arm = sketch.number("arm");
        Playthrough game = sketch.everyFrame(
                        change(answer, 1),
                        when(
                                and(is(answer, ">", 2), not(is(answer, "=", 4))),
                                set(arm, 1),
                                or(false, is(answer, ">", 1)),
                                set(arm, 2),
                                set(arm, 3)))
                .play();

        assertThat(List.of(
                        game.variable("arm"),
                        game.play(1).variable("arm"),
                        game.play(1).variable("arm"),
                        game.play(1).variable("arm")))
                .containsExactly(3, 2, 1, 2);
    }

    @Test
    void withSignsTheUpperHalfIsBelowZeroAtEitherWidth() {
        Variable big = sketch.bigNumber("big");
        Variable held = sketch.number("held");
        List<Block> tests = List.of(
                lessWithSigns(answer, 0),
                lessWithSigns(-4, answer),
                lessWithSigns(big, answer),
                lessWithSigns(big, 200),
                lessWithSigns(5, answer),
                lessWithSigns(answer, -200));
        sketch.atStart(set(answer, -3), set(big, -300));
        tests.forEach(test -> sketch.atStart(set(held, math(held, "×", 2)), when(test, change(held, 1))));

        assertThat(sketch.play().variable("held")).isEqualTo(0b111100);
    }

    private static Block lessWithSigns(Object left, Object right) {
        return block(LogicBlocks.COMPARE_SIGNED, left, Comparison.LESS, right);
    }
}
