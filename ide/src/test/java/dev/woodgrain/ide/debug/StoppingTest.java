package dev.woodgrain.ide.debug;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.item;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.when;
import static dev.woodgrain.ide.debug.Bench.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Breakpoints, steps, and finding who changed a variable. */
@OnEachKernel
class StoppingTest {
    private final Sketch sketch;

    StoppingTest(Rig rig) {
        sketch = new Sketch(rig);
    }

    @Test
    void aBreakpointStopsBeforeItsBlockEachTime() {
        Variable count = sketch.number("count");
        Block marked = change(count, 3);
        Bench game = Bench.of(
                sketch.everyFrame(change(sketch.number("other"), 1), marked).project());
        game.debugger.setBreakpoints(Set.of(at(marked)));

        assertThat(game.playToStop())
                .isEqualTo(new Stop(Stop.Reason.BREAKPOINT, List.of(at(marked)), Optional.empty()));
        assertThat(List.of(game.value("other"), game.value("count"))).containsExactly(1, 0);
        game.playToStop();
        assertThat(List.of(game.value("other"), game.value("count"))).containsExactly(2, 3);
    }

    @Test
    void stepsGoIntoOverAndOutOfSubroutinesAndBack() {
        Variable count = sketch.number("count");
        Block deepest = change(count, 7);
        Subroutine inner = sketch.define("inner", deepest, change(sketch.number("inner"), 5));
        Block firstInOuter = change(sketch.number("outer"), 3);
        Block callOfInner = call(inner);
        Subroutine outer = sketch.define("outer", firstInOuter, callOfInner, change(count, 9));
        Block first = change(sketch.number("first"), 4);
        Block firstCall = call(outer);
        Block between = change(sketch.number("between"), 6);
        Block secondCall = call(outer);
        Block last = change(sketch.number("last"), 8);
        Bench game = Bench.of(
                sketch.everyFrame(first, firstCall, between, secondCall, last).project());
        game.debugger.setBreakpoints(Set.of(at(deepest)));

        assertThat(game.playToStop().calls()).containsExactly(at(deepest), at(callOfInner), at(firstCall));
        assertThat(game.playToStop().calls()).containsExactly(at(deepest), at(callOfInner), at(secondCall));
        game.debugger.setBreakpoints(Set.of());
        assertThat(game.step(Debugger.Stride.OUT).calls()).hasSize(2);
        assertThat(game.step(Debugger.Stride.OUT).source()).isEqualTo(at(last));
        assertThat(game.step(Debugger.Stride.BLOCK).source()).isEqualTo(at(first));
        assertThat(game.step(Debugger.Stride.OVER).source()).isEqualTo(at(firstCall));
        assertThat(game.step(Debugger.Stride.OVER).source()).isEqualTo(at(between));
        assertThat(game.step(Debugger.Stride.BLOCK).source()).isEqualTo(at(secondCall));
        assertThat(game.step(Debugger.Stride.BLOCK).source()).isEqualTo(at(firstInOuter));

        assertThat(game.debugger.stepBack(() -> true) && game.debugger.stepBack(() -> true))
                .isTrue();
        assertThat(game.debugger.stop().orElseThrow().source()).isEqualTo(at(between));
        assertThat(game.value("between")).isEqualTo(6);
    }

    @Test
    void theOneCallOfASubroutineIsStoppedAtAndSteppedInto() {
        Block inner = change(sketch.number("count"), 3);
        Block calling = call(sketch.define("work", inner, change(sketch.number("other"), 5)));
        Block last = change(sketch.number("last"), 1);
        Bench game = Bench.of(sketch.everyFrame(calling, last).project()).play(5);
        game.debugger.setBreakpoints(Set.of(at(calling)));

        assertThat(game.playToStop().calls()).containsExactly(at(calling));
        assertThat(game.step(Debugger.Stride.OVER).source()).isEqualTo(at(last));
        game.playToStop();
        assertThat(game.step(Debugger.Stride.BLOCK).calls()).containsExactly(at(inner), at(calling));
    }

    @Test
    void aWrongWriteIsTracedToItsFrameAndBlock() {
        Variable lives = sketch.number("lives");
        Variable clock = sketch.number("clock");
        Block right = set(lives, 3);
        Block wrong = set(lives, 99);
        Bench game = Bench.of(sketch.atStart(right)
                .everyFrame(change(clock, 1), when(is(clock, "=", 50), List.of(wrong)))
                .project());
        game.play(200);

        assertThat(game.debugger.findWhoSet(game.watched("lives"), () -> true)).isTrue();
        assertThat(game.debugger.stop().orElseThrow().source()).isEqualTo(at(wrong));
        assertThat(List.of(game.value("clock"), game.value("lives"))).containsExactly(50, 99);

        assertThat(game.debugger.findWhoSet(game.watched("lives"), () -> true)).isTrue();
        assertThat(game.debugger.stop().orElseThrow().source()).isEqualTo(at(right));
        assertThat(game.debugger.findWhoSet(game.watched("lives"), () -> true)).isFalse();
        assertThat(game.debugger.stop().orElseThrow().source()).isEqualTo(at(right));
    }

    @Test
    void aGuardedFlagStopsTheGameButItsNeighboursDoNot() {
        Variable clock = sketch.number("clock");
        Variable won = sketch.flag("won");
        Block winning = set(won, true);
        sketch.everyFrame(
                change(clock, 1),
                set(sketch.flag("odd"), is(math(clock, "bitwise and", 1), "=", 1)),
                when(is(clock, ">", 20), List.of(winning)));
        Bench game = Bench.of(sketch.project());
        game.debugger.guard(Set.of(game.watched("won")));

        assertThat(game.playToStop().source()).isEqualTo(at(winning));
        assertThat(game.value("clock")).isEqualTo(21);
        game.play(30);
    }

    @Test
    void aListInTheCartridgeIsWatchedAndChanged() {
        Variable list = sketch.list("list", 78);
        Variable clock = sketch.number("clock");
        Block write = setItem(list, 5, clock);
        Bench game = Bench.of(sketch.everyFrame(
                                change(clock, 1),
                                when(is(clock, "=", 9), List.of(write)),
                                set(sketch.number("copy"), item(list, 7)))
                        .project())
                .play(20);
        Watched watched = game.watched("list");
        int fifth = game.debugger.read(watched).indexOf(9);

        game.debugger.write(watched.items().get(fifth + 2), 42);
        assertThat(game.play(2).value("copy")).isEqualTo(42);
        assertThat(watched.places().get(0)).isGreaterThan(0xFF);
        assertThat(game.debugger.findWhoSet(watched.items().get(fifth), () -> true))
                .isTrue();
        assertThat(game.debugger.stop().orElseThrow().source()).isEqualTo(at(write));
    }

    @Test
    void theScoreAndBigNumbersAreReadAndWrittenWhole() {
        Variable big = sketch.bigNumber("big");
        Bench game = Bench.of(sketch.everyFrame(change(big, 1), block(ScoreBlocks.CHANGE, 1))
                        .project())
                .play(5);

        game.debugger.write(game.watched("big"), 511);
        game.debugger.write(game.watched("score"), 19_999);
        game.play(1);

        assertThat(List.of(game.value("big"), game.value("score"))).containsExactly(512, 20_000);
    }
}
