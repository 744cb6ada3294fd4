package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@OnEachKernel
class MathStepsTest {

    private final Sketch sketch;
    private final Variable answer;

    MathStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        answer = sketch.number("answer");
    }

    @Test
    void eachOperatorWrapsAtTheWidthOfWhatGetsTheResult() {
        Variable small = sketch.list("small", 9);
        Variable divisor = sketch.number("divisor");
        sketch.atStart(set(answer, "0xC9"), set(divisor, block(MathBlocks.NUMBER, "%111")));
        for (MathBlocks.Operator operator : MathBlocks.Operator.values()) {
            sketch.atStart(
                    setItem(small, operator.ordinal(), block(MathBlocks.ARITHMETIC, answer, operator, divisor)),
                    set(sketch.bigNumber(operator.name()), block(MathBlocks.ARITHMETIC, answer, operator, divisor)));
        }
        Playthrough game = sketch.playIgnoringTime();

        List<Integer> expected =
                List.of(208, 194, 1407, 28, 5, BigInteger.valueOf(201).pow(7).intValue() & 0xFFFF, 1, 207, 206);
        assertThat(Stream.of(MathBlocks.Operator.values()).map(operator -> game.variable(operator.name())))
                .isEqualTo(expected);
        assertThat(IntStream.range(0, 9).map(index -> game.item("small", index)))
                .isEqualTo(expected.stream().map(number -> number % 256).toList());
    }

    @Test
    void splittingABigNumberAndDividingASmallOneNeedNoLongDivision() {
        Variable big = sketch.bigNumber("big");
        Variable low = sketch.bigNumber("low");
        Variable product = sketch.bigNumber("product");
        Playthrough game = sketch.atStart(
                        set(big, 0xABCD),
                        set(answer, 203),
                        set(low, block(MathBlocks.ARITHMETIC, big, MathBlocks.Operator.REMAINDER, 256)),
                        set(big, block(MathBlocks.ARITHMETIC, big, MathBlocks.Operator.DIVIDE, 256)),
                        set(
                                product,
                                math(block(MathBlocks.ARITHMETIC, answer, MathBlocks.Operator.DIVIDE, 5), "×", 20)))
                .play();

        assertThat(Stream.of("big", "low", "product").map(game::variable)).containsExactly(0xAB, 0xCD, 800);
        assertThat(game.build().basic()).doesNotContain("BigDivide");
    }

    @Test
    void smallerLargerClampDifferenceAndAbsolute() {
        assertThat(valuesWith(
                        200,
                        block(MathBlocks.PICK, MathBlocks.Extreme.SMALLER, answer, 9),
                        block(MathBlocks.PICK, MathBlocks.Extreme.LARGER, answer, 9),
                        block(MathBlocks.CLAMP, answer, 1, 100),
                        block(MathBlocks.CLAMP, answer, 210, 220),
                        block(MathBlocks.DIFFERENCE, 9, answer),
                        block(MathBlocks.ABSOLUTE, answer)))
                .containsExactly(9, 200, 100, 210, 191, 56);
    }

    @Test
    void bitsAndHalvesChangeNothingBesideThem() {
        Variable big = sketch.bigNumber("big");
        Playthrough game = sketch.atStart(
                        set(answer, "$5A"),
                        set(big, "$12FF"),
                        block(MathBlocks.SET_BIT, 7, answer, block(MathBlocks.BIT_IS_SET, 1, answer)),
                        block(MathBlocks.SET_BIT, 3, answer, false),
                        block(MathBlocks.SET_HALF, MathBlocks.Half.FIRST, big, answer),
                        block(
                                MathBlocks.SET_HALF,
                                MathBlocks.Half.LAST,
                                big,
                                math(
                                        block(MathBlocks.GET_HALF, MathBlocks.Half.LAST, answer),
                                        "−",
                                        block(MathBlocks.GET_HALF, MathBlocks.Half.FIRST, answer))))
                .play();

        assertThat(List.of(game.variable("answer"), game.variable("big"))).containsExactly(0xD2, 0x12B2);
    }

    @Test
    void randomNumbersCoverTheirRangeEvenlyEitherWayRound() {
        Variable rolled = sketch.list("rolled", 8);
        Playthrough game = sketch.atStart(set(answer, 6))
                .everyFrame(block(VariableBlocks.CHANGE_ITEM, block(MathBlocks.RANDOM, answer, 2), rolled, 1))
                .play()
                .play(499);

        assertThat(IntStream.of(0, 1, 7).map(index -> game.item("rolled", index)))
                .containsOnly(0);
        assertThat(IntStream.rangeClosed(2, 6).map(index -> game.item("rolled", index)))
                .allSatisfy(count -> assertThat(count).isBetween(70, 130));
    }

    @Test
    void eachQuickRangeIsKeptToAndReachesItsUpperHalf() {
        List<MathBlocks.Span> spans = MathBlocks.SPAN.options();
        spans.forEach(span -> sketch.everyFrame(set(sketch.number(span.name()), block(MathBlocks.QUICK_RANDOM, span))));
        Playthrough game = sketch.play();
        Map<MathBlocks.Span, IntSummaryStatistics> seen = new HashMap<>();
        for (int frame = 0; frame < 40; frame++) {
            game.play(1);
            spans.forEach(span -> seen.computeIfAbsent(span, first -> new IntSummaryStatistics())
                    .accept(game.variable(span.name())));
        }

        assertThat(seen).hasSize(15).allSatisfy((span, rolls) -> {
            assertThat(rolls.getMin()).isBetween(span.least(), span.most() / 2);
            assertThat(rolls.getMax()).isBetween(span.most() / 2 + 1, span.most());
        });
    }

    @Test
    void theSameSeedGivesTheSameNumbersAndALargeOneIs255() {
        Variable seed = sketch.bigNumber("seed");
        Variable rolls = sketch.list("rolls", 6);
        List<Integer> seeds = List.of(255, 7, 1000);
        for (int turn = 0; turn < seeds.size(); turn++) {
            sketch.atStart(
                    set(seed, seeds.get(turn)),
                    block(MathBlocks.SET_SEED, seed),
                    setItem(rolls, 2 * turn, block(MathBlocks.RANDOM, 0, 255)),
                    setItem(rolls, 2 * turn + 1, block(MathBlocks.RANDOM, 0, 255)));
        }
        Playthrough game = sketch.play();
        List<Integer> all = IntStream.range(0, 6)
                .map(index -> game.item("rolls", index))
                .boxed()
                .toList();

        assertThat(all.subList(0, 2)).isEqualTo(all.subList(4, 6)).isNotEqualTo(all.subList(2, 4));
    }

    private List<Integer> valuesWith(int number, Block... values) {
        Variable results = sketch.list("results", values.length);
        sketch.atStart(set(answer, number));
        IntStream.range(0, values.length).forEach(index -> sketch.atStart(setItem(results, index, values[index])));
        Playthrough game = sketch.play();
        return IntStream.range(0, values.length)
                .mapToObj(index -> game.item("results", index))
                .toList();
    }
}
