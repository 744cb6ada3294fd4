package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks.Bar;
import dev.woodgrain.blocks.catalogue.ScoreBlocks.Element;
import dev.woodgrain.blocks.catalogue.ScoreBlocks.Gauge;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.codegen.play.Sketch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnEachKernel
class ScoreStepsTest {
    private static final int RED = 0x44;
    private static final int LINE_OF_THE_BARS = 217;

    private final Sketch sketch;
    private final Variable read;

    ScoreStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        read = sketch.number("read");
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "99, 1, 100", "100000, -1, 99999", "999999, 2, 1", "123456, 111111, 234567"})
    void typedPointsCarryFromDigitToDigit(int start, int gain, int score) {
        Playthrough game = sketch.atStart(block(ScoreBlocks.SET, start), block(ScoreBlocks.CHANGE, gain))
                .play();

        assertThat(game.score()).isEqualTo(score);
    }

    @Test
    void pointsThatAreWorkedOutDoNotWrapAt255() {
        Playthrough game = sketch.atStart(
                        set(read, 200),
                        block(ScoreBlocks.SET, read),
                        waitFrames(1),
                        block(ScoreBlocks.CHANGE, math(read, "+", read)),
                        set(read, block(ScoreBlocks.DIGIT, 4)))
                .play();

        assertThat(game.play(2).score()).isEqualTo(600);
        assertThat(game.variable("read")).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT, LIVES, 3, -1, 2, 2",
        "LEFT, LIVES, 3, 5, 4, 4",
        "RIGHT, HEALTH, 8, -3, 5, 5",
        "RIGHT, HEALTH, 2, -3, 0, 0",
        "LEFT, PATTERN, 5, 2, 7, 3"
    })
    void aBarStopsAtEmptyAndAtFull(Bar bar, Gauge gauge, int start, int amount, int value, int litPixels) {
        Playthrough game = sketch.atStart(
                        block(ScoreBlocks.SET_COLOUR, Element.BARS, RED),
                        block(ScoreBlocks.SET_BAR, bar, gauge, start),
                        block(ScoreBlocks.CHANGE_BAR, bar, gauge, amount),
                        set(read, block(ScoreBlocks.GET_BAR, bar, gauge)))
                .play();

        assertThat(game.play(1).variable("read")).isEqualTo(value);
        assertThat(redColumns(game).filter(x -> (x < 80) == (bar == Bar.LEFT))).hasSize(litPixels * 4);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "9, 9", "1234, 1234", "59999, 59999", "65535, 65535", "65536, 65535", "100000, 65535"})
    void theScoreReadsAsABigNumberAsFarAsOneGoes(int score, int number) {
        Playthrough game = sketch.atStart(
                        block(ScoreBlocks.SET, score),
                        set(sketch.bigNumber("big"), block(ScoreBlocks.GET)),
                        when(is(block(ScoreBlocks.GET), ">", 100), set(read, 1)))
                .play();

        assertThat(game.variable("big")).isEqualTo(number);
        assertThat(game.variable("read")).isEqualTo(score > 100 ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 7, 1, 855555",
        "2, 0, 3, 535555",
        "3, 8, 5, 559555",
        "4, 2, -3, 555055",
        "5, 15, 0, 555595",
        "6, 4, -1, 555553"
    })
    void aDigitNeitherWrapsNorCarries(int place, int digit, int amount, int score) {
        Playthrough game = sketch.atStart(
                        block(ScoreBlocks.SET, 555555),
                        set(read, digit),
                        block(ScoreBlocks.SET_DIGIT, place, read),
                        block(ScoreBlocks.CHANGE_DIGIT, place, amount))
                .play();

        assertThat(new Sight(game).score(0x0C, ScoreDigits.Font.DEFAULT)).isEqualTo(Integer.toString(score));
    }

    @Test
    void theDigitsTakeTheirColour() {
        Playthrough game = sketch.atStart(
                        block(ScoreBlocks.SET_COLOUR, Element.SCORE, RED),
                        set(read, block(ScoreBlocks.GET_COLOUR, Element.SCORE)))
                .play();

        assertThat(redColumns(game.play(1))).isNotEmpty();
        assertThat(game.variable("read")).isEqualTo(RED);
    }

    private static IntStream redColumns(Playthrough game) {
        return IntStream.range(0, 160).filter(x -> game.colourAt(x, LINE_OF_THE_BARS) == RED);
    }
}
