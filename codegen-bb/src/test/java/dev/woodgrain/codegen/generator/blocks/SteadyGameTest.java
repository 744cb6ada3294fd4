package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The option that slows a game down where its picture would roll. */
@OnEachKernel
class SteadyGameTest {
    private static final int SCANLINES = 262;
    private static final int FRAMES = 60;

    private final Sketch sketch;
    private final Variable rounds;

    SteadyGameTest(Rig rig) {
        sketch = new Sketch(rig);
        rounds = sketch.number("rounds");
        Variable sum = sketch.number("sum");
        sketch.atStart(change(rounds, 1), block(MotionBlocks.MOVE_TO, Sprite.PLAYER_0, 150, 80, 1, 9))
                .everyFrame(
                        set(sum, 0),
                        block(LoopBlocks.REPEAT, rounds, set(sum, math(math(sum, "bitwise xor", 5), "+", 6))),
                        change(sketch.number("updates"), 1));
    }

    @Test
    void withoutItTooMuchWorkMakesFramesLong() {
        for (Playthrough game : playing(250)) {
            assertThat(game.play(3).frame().scanlines()).isGreaterThan(SCANLINES);
        }
    }

    @Test
    void withItTheSameWorkTakesMoreFramesOfTheRightLength() {
        sketch.withOptions(draft -> draft.steady = true);

        for (Playthrough game : playing(250)) {
            assertThat(updatesInSteadyFrames(game)).isBetween(1, FRAMES / 2);
        }
    }

    @Test
    void aGameWithTimeToSpareKeepsItsPace() {
        sketch.withOptions(draft -> draft.steady = true);

        for (Playthrough game : playing(5)) {
            assertThat(updatesInSteadyFrames(game)).isEqualTo(FRAMES);
        }
    }

    private List<Playthrough> playing(int roundsInAFrame) {
        List<Playthrough> games = Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()));
        games.forEach(game -> game.play(3).poke(rounds.name(), 0, roundsInAFrame));
        return games;
    }

    private static int updatesInSteadyFrames(Playthrough game) {
        int before = game.variable("updates");
        for (int frame = 0; frame < FRAMES; frame++) {
            assertThat(game.play(1).frame().scanlines()).isEqualTo(SCANLINES);
        }
        return game.variable("updates") - before;
    }
}
