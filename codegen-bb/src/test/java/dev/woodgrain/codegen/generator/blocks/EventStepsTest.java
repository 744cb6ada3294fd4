package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.not;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.EventBlocks.Rearming;
import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Control;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class EventStepsTest {
    private final Sketch sketch;
    private final Variable count;
    private final Block fire = block(InputBlocks.PUSHED, InputBlocks.Joystick.JOYSTICK_0, InputBlocks.Push.FIRE);

    EventStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        count = sketch.number("count");
    }

    @Test
    void theStatesRunInTurnAndPowerOnOnlyOnce() {
        Variable state = sketch.number("state");
        Playthrough game = sketch.on(Event.POWER_ON, change(count, 1))
                .on(Event.TITLE_START, set(state, 1))
                .on(Event.TITLE_UPDATE, when(fire, block(EventBlocks.CHANGE_STATE, State.GAMEPLAY)))
                .atStart(set(state, 2))
                .everyFrame(when(not(fire), block(EventBlocks.CHANGE_STATE, State.GAME_OVER)))
                .on(Event.GAME_OVER_START, set(state, 3), waitFrames(5))
                .play();

        assertThat(game.play(3).variable("state")).isEqualTo(1);
        assertThat(game.press(Control.P0_FIRE, 3).variable("state")).isEqualTo(2);
        assertThat(game.play(3).variable("state")).isEqualTo(3);
        assertThat(game.play(5).variable("state")).isEqualTo(1);
        assertThat(game.variable("count")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8, 100})
    void everySoManyFramesKeepsTimePastTheEndOfTheFrameCount(int period) {
        Variable runs = sketch.bigNumber("runs");
        Playthrough game = sketch.everyFrame(block(EventBlocks.EVERY, period, 2, change(runs, 1)))
                .play();
        int before = game.variable("runs");

        assertThat(game.play(600).variable("runs") - before).isEqualTo(600 / period);
    }

    @ParameterizedTest
    @CsvSource({"0, 601", "7, 86", "300, 3"})
    void aTimerRunsAtOnceAndThenAfterAnyNumberOfFrames(int frames, int expected) {
        Variable period = sketch.bigNumber("period");
        Variable runs = sketch.bigNumber("runs");
        Playthrough game = sketch.atStart(set(period, frames))
                .everyFrame(block(EventBlocks.TIMER, period, change(runs, 1)))
                .play();

        assertThat(game.variable("runs")).isEqualTo(1);
        assertThat(game.play(600).variable("runs")).isEqualTo(expected);
    }

    @Test
    void aGameOverWithAnUpdateLastsUntilTheStateIsChanged() {
        Playthrough game = sketch.atStart(block(EventBlocks.CHANGE_STATE, State.GAME_OVER))
                .on(Event.GAME_OVER_UPDATE, when(true, change(count, 1)))
                .play();

        assertThat(game.play(9).variable("count")).isEqualTo(10);
    }

    @Test
    void evenAndOddFollowTheFrameCount() {
        Variable odd = sketch.flag("odd");
        Playthrough game = sketch.everyFrame(
                        set(count, block(EventBlocks.FRAME_COUNT)),
                        block(EventBlocks.EVEN_AND_ODD, set(odd, false), set(odd, true)))
                .play();
        int first = game.variable("count");

        for (int frame = 1; frame <= 4; frame++) {
            assertThat(game.play(1).variable("count")).isEqualTo(first + frame);
            assertThat(game.variable("odd")).isEqualTo((first + frame) % 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"NEVER, 1", "WHEN_REACHED_ANEW, 2"})
    void runOnceRunsAgainOnlyIfAskedTo(Rearming rearming, int runs) {
        Playthrough game = sketch.everyFrame(when(fire, block(EventBlocks.ONCE, rearming, change(count, 1))))
                .play();

        game.press(Control.P0_FIRE, 5).play(3).press(Control.P0_FIRE, 5);

        assertThat(game.variable("count")).isEqualTo(runs);
    }

    @Test
    void waitingHoldsTheStackWhilePicturesGoOn() {
        Playthrough game = sketch.atStart(
                        waitFrames(300), set(count, 1), block(LoopBlocks.WAIT_UNTIL, fire), set(count, 2))
                .play();

        assertThat(game.playUntil("the wait ends", 400, () -> game.variable("count") == 1))
                .isEqualTo(299);
        assertThat(game.play(20).variable("count")).isEqualTo(1);
        assertThat(game.press(Control.P0_FIRE, 1).variable("count")).isEqualTo(2);
    }

    @Test
    void changingStateFromASubroutineAgainAndAgainLeavesNothingOnTheStack() {
        Subroutine restart = sketch.define("restart", block(EventBlocks.CHANGE_STATE, State.GAMEPLAY));
        Playthrough game = sketch.atStart(change(count, 1))
                .everyFrame(call(restart), change(count, 100))
                .play();

        assertThat(game.play(80).variable("count")).isEqualTo(82);
    }

    @Test
    void aLooseStackAndADisabledBlockAreNotBuilt() {
        Block disabled = change(count, 10).withMarks(new Block.Marks("", true, false));

        assertThat(sketch.atStart(change(count, 1), disabled)
                        .under(change(count, 100))
                        .play()
                        .variable("count"))
                .isEqualTo(1);
    }

    @Test
    void aCommentStaysTextWhateverItHolds() {
        String awkward = "año /* 2\n count = 9 : rem\nend";
        Playthrough game = sketch.atStart(
                        block(CommentBlocks.COMMENT, awkward), block(CommentBlocks.GROUP, awkward, change(count, 1)))
                .play();

        assertThat(game.variable("count")).isEqualTo(1);
        assertThat(game.build().basic()).contains("count = 9");
    }
}
