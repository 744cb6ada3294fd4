package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.SubroutineBlocks.DEFINE;
import static dev.woodgrain.blocks.catalogue.SubroutineBlocks.DEFINE_FUNCTION;
import static dev.woodgrain.codegen.play.Blocks.and;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.giveBack;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.parameter;
import static dev.woodgrain.codegen.play.Blocks.result;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CodeBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import org.junit.jupiter.api.Test;

@OnEachKernel
class SubroutineStepsTest {
    private final Sketch sketch;
    private final Variable answer;

    SubroutineStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        answer = sketch.number("answer");
    }

    @Test
    void aSubroutineGetsItsArgumentsInOrder() {
        Subroutine subtract = sketch.define(DEFINE, "subtract", 2, it -> List.of(set(answer, difference(it))));
        sketch.atStart(call(subtract, 50, 8));

        assertThat(sketch.play().variable("answer")).isEqualTo(42);
    }

    @Test
    void aFunctionMayBeCalledInItsOwnArguments() {
        Subroutine minus = sketch.define(DEFINE_FUNCTION, "minus", 2, it -> List.of(giveBack(difference(it))));
        sketch.atStart(set(answer, result(minus, result(minus, 100, 30), result(minus, 9, 4))));

        assertThat(sketch.play().variable("answer")).isEqualTo(65);
    }

    @Test
    void aFunctionThatReturnsNothingGivesZero() {
        Subroutine large = sketch.define(
                DEFINE_FUNCTION, "large", 1, it -> List.of(when(is(parameter(it, 1), ">", 9), giveBack(7))));
        sketch.atStart(set(answer, math(result(large, 10), "+", result(large, 9))));

        assertThat(sketch.play().variable("answer")).isEqualTo(7);
    }

    @Test
    void aFunctionInAConditionRunsExactlyWhenTheConditionGetsToIt() {
        Subroutine counted =
                sketch.define(DEFINE_FUNCTION, "counted", 1, it -> List.of(change(answer, parameter(it, 1))));
        sketch.atStart(when(and(is(result(counted, 1), "=", 5), is(result(counted, 10), "=", 0)), List.of()));

        assertThat(sketch.play().variable("answer")).isEqualTo(1);
    }

    @Test
    void aReturnEndsASubroutineAndAFunctionCanBeCalledForItsDeeds() {
        Subroutine early = sketch.define(
                "early",
                change(answer, 1),
                when(is(answer, "=", 1), block(SubroutineBlocks.RETURN)),
                change(answer, 10));
        Subroutine function =
                sketch.define(DEFINE_FUNCTION, "twice", 0, it -> List.of(call(early), call(early), giveBack(9)));

        assertThat(sketch.atStart(call(function)).play().variable("answer")).isEqualTo(12);
    }

    @Test
    void aSubroutineThatDoesNothingIsLeftOutWithItsCalls() {
        Subroutine idle = sketch.define("idle");
        Subroutine busy = sketch.define("busy", change(sketch.number("count"), 1));

        Playthrough game = sketch.everyFrame(call(idle), call(busy), call(idle), call(busy))
                .play();

        assertThat(game.build().basic()).contains("_Busy").doesNotContain("_Idle");
    }

    @Test
    void callsNineDeepWithAWaitAtTheBottomComeBack() {
        Subroutine inner = sketch.define("level 0", waitFrames(1));
        for (int level = 1; level < 9; level++) {
            inner = sketch.define("level " + level, call(inner), change(answer, level));
        }

        assertThat(sketch.atStart(call(inner), call(inner)).play().play(2).variable("answer"))
                .isEqualTo(72);
    }

    @Test
    void aSubroutineThatCallsItselfIsAnErrorThatNamesTheCircle() {
        Subroutine ping = sketch.define(DEFINE, "ping", 0, it -> List.of(call(sketch.define("pong", call(it)))));

        assertThat(sketch.atStart(call(ping)).errors())
                .singleElement()
                .satisfies(error -> assertThat(error.cause()).contains("“ping” calls “pong” calls “ping”"));
    }

    @Test
    void callsThatGoTooDeepAreAnErrorOnACall() {
        Subroutine inner = sketch.define("level 0", change(answer, 1));
        for (int level = 1; level < 70; level++) {
            inner = sketch.define("level " + level, call(inner));
        }

        assertThat(sketch.atStart(call(inner)).errors()).first().satisfies(error -> {
            assertThat(error.cause()).contains("more than 64 levels deep");
            assertThat(blamedBy(error)).matches(SubroutineBlocks.CALL::isTypeOf);
        });
    }

    @Test
    void callsThatCannotBeCopiedIntoTheirCallersRunOutOfStackAndAreListed() {
        Subroutine inner = sketch.define("level 0", ownTable(0));
        for (int level = 1; level < 6; level++) {
            inner = sketch.define("level " + level, ownTable(level), call(inner));
        }

        assertThat(sketch.atStart(call(inner)).errors()).singleElement().satisfies(error -> {
            assertThat(error.cause()).contains("“level 5”, “level 4”", "of the console’s stack, which has 10");
            assertThat(blamedBy(error)).matches(SubroutineBlocks.CALL::isTypeOf);
        });
    }

    private Block blamedBy(Diagnostic error) {
        return BlockTree.find(sketch.project(), new Id(error.blockId().orElseThrow()))
                .orElseThrow()
                .block();
    }

    /** Lines that declare a name can stand only once in a program. */
    private static Block ownTable(int number) {
        return block(CodeBlocks.BASIC, "data table" + number + "\n1, 2\nend");
    }

    private static Block difference(Subroutine subroutine) {
        return math(parameter(subroutine, 1), "−", parameter(subroutine, 2));
    }
}
