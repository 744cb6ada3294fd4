package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.project.About;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Frame;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class OptionsTest {
    private static final int GREEN = 0xC8;
    private static final int FIRST_LINE_BELOW_PLAYFIELD = 213;

    private final Rig rig;
    private final Sketch sketch;

    OptionsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aScoreThatIsNotShownStillCounts(boolean hasBackground) {
        sketch.withOptions(draft -> draft.score = Options.Score.NOTHING).everyFrame(block(ScoreBlocks.CHANGE, 1));
        if (hasBackground) {
            sketch.atStart(block(ScoreBlocks.SET_BACKGROUND, GREEN));
        }
        Playthrough game = sketch.play().play(9);

        assertThat(game.score()).isEqualTo(10);
        assertThat(belowPlayfield(game)).containsOnly(0);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPARE_CYCLES", "SPARE_LINES"})
    void theSpareTimeIsShownInPlaceOfTheScoreWhichIsKept(Options.Score shown) {
        Variable work = sketch.number("work");
        Project project = sketch.withOptions(draft -> draft.score = shown)
                .atStart(block(ScoreBlocks.SET, 123), change(work, 1))
                .everyFrame(
                        block(LoopBlocks.REPEAT, work, change(sketch.number("count"), 1)),
                        set(sketch.number("last digit"), block(ScoreBlocks.DIGIT, 6)))
                .project();
        int cyclesInUnit = shown == Options.Score.SPARE_LINES ? 76 : 1;

        // Each compiler's code has its own speed, so their builds are played apart.
        for (Playthrough game : Playthrough.ignoringTime(project, Builder.build(project))) {
            int idle = game.play(2).score();
            List<Integer> idlePicture = belowPlayfield(game);
            game.poke("work", 0, 101);

            assertThat(idle * cyclesInUnit).isBetween(1900, 2800);
            assertThat((idle - game.play(3).score()) * cyclesInUnit)
                    .as("cycles for 100 rounds")
                    .isBetween(900, 2200);
            assertThat(belowPlayfield(game)).isNotEqualTo(idlePicture);
            assertThat(game.variable("last digit")).isEqualTo(3);
        }
    }

    @Test
    void aMutedGameIsSilent() {
        sketch.atStart(block(SoundBlocks.PLAY));
        assertThat(sketch.play().play(1).loudness()).isPositive();

        assertThat(sketch.withOptions(draft -> draft.muted = true)
                        .play()
                        .play(1)
                        .loudness())
                .isZero();
    }

    @Test
    void shortRandomNumbersSaveAByteAndNeverStickAtZero() {
        assumeFalse(rig.isDpcPlus());
        sketch.atStart(block(MathBlocks.SET_SEED, 0)).everyFrame(set(sketch.number("roll"), block(MathBlocks.RANDOM)));
        int usual = sketch.play().build().budget().orElseThrow().ramBytesUsed();

        Playthrough game = sketch.withOptions(draft -> draft.longRandom = false).play();

        assertThat(game.build().budget().orElseThrow().ramBytesUsed()).isEqualTo(usual - 1);
        assertThat(IntStream.range(0, 20)
                        .map(frame -> game.play(1).variable("roll"))
                        .distinct())
                .hasSizeGreaterThan(3);
    }

    @Test
    void whatTheGameSaysOfItselfHeadsTheBasicAsComments() {
        Playthrough game = sketch.withOptions(
                        draft -> draft.about = new About("2.1", false, "example.org", "", "Año\nend\n goto nowhere"))
                .play();

        assertThat(game.build().basic().lines().takeWhile(line -> !line.isBlank()))
                .allMatch(line -> line.strip().startsWith(";"))
                .anyMatch(line -> line.endsWith("Version 2.1"))
                .anyMatch(line -> line.endsWith("goto nowhere"));
    }

    @ParameterizedTest
    @CsvSource({"11, 6, 6", "11, 1, 6", "11, 40, 8", "1, 0, 62"})
    void rowsHaveTheHeightThatIsAskedForAsFarAsTheFrameAllows(int rows, int asked, int height) {
        assumeFalse(rig.isDpcPlus());
        Playthrough game = sketch.withOptions(draft -> {
                    draft.playfieldRows = rows;
                    draft.rowHeight = asked;
                })
                .atStart(block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, 0, rows - 1))
                .play();

        assertThat(game.play(2).boxOf(Playfield.FIRST_COLOUR))
                .isEqualTo(new Rectangle(16, Playthrough.lineOf((rows - 1) * height), 4, 2 * height - 1));
    }

    private static List<Integer> belowPlayfield(Playthrough game) {
        return IntStream.range(0, 12 * Frame.WIDTH)
                .mapToObj(pixel -> game.colourAt(pixel % Frame.WIDTH, FIRST_LINE_BELOW_PLAYFIELD + pixel / Frame.WIDTH))
                .toList();
    }
}
