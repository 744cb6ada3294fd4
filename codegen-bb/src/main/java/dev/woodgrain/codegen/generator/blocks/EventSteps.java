package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lowByte;
import static dev.woodgrain.codegen.generator.program.Values.masked;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Countdown;
import dev.woodgrain.codegen.generator.runtime.ReachedWatch;
import java.util.List;

/** States and timers. */
final class EventSteps {

    private EventSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(EventBlocks.CHANGE_STATE, EventSteps::changeState);
        meanings.step(EventBlocks.EVERY, EventSteps::every);
        meanings.step(EventBlocks.TIMER, EventSteps::timer);
        meanings.step(EventBlocks.EVEN_AND_ODD, EventSteps::evenAndOdd);
        meanings.steps(EventBlocks.ONCE, EventSteps::once);
        meanings.number(
                EventBlocks.FRAME_COUNT, (block, scope) -> scope.features().frameCount());
    }

    private static List<Step> changeState(Block block, Scope scope) {
        EventBlocks.State state = EventBlocks.STATE.in(block);
        Step jump = jump(scope.game().startOf(state));
        if (scope.isCalled()) {
            return List.of(new KernelStep.ForgetCalls(), jump);
        }
        if (EventBlocks.EVENT.in(scope.top()) == state.start()) {
            scope.warn(
                    block,
                    "The game is already starting that state, so this does nothing.",
                    "Choose another state, or take the block out.",
                    Fixes.delete(block));
            return List.of();
        }
        return List.of(jump);
    }

    private static Step every(Block block, Scope scope) {
        int period = EventBlocks.PERIOD.in(block);
        // Any number of periods that divide 256 can go by the one frame count.
        Value phase = Integer.bitCount(period) == 1
                ? masked(scope.features().frameCount(), period - 1)
                : scope.features().clock(period);
        return when(equal(phase, EventBlocks.OFFSET.in(block) % period), scope.body(block, EventBlocks.DO));
    }

    private static Step timer(Block block, Scope scope) {
        Value frames = scope.wideNumber(block, EventBlocks.FRAMES);
        Cell left = Countdown.in(scope.features(), block.id(), frames.isBig()).framesLeft();
        return when(
                equal(left, 0),
                inOrder(
                        List.of(assign(left, larger(frames.isBig() ? frames : lowByte(frames), literal(1)))),
                        scope.body(block, EventBlocks.DO)));
    }

    private static Step evenAndOdd(Block block, Scope scope) {
        return new Step.If(
                not(new Truth.Bit(scope.features().frameCount(), 0)),
                scope.body(block, EventBlocks.EVEN),
                scope.body(block, EventBlocks.ODD));
    }

    private static List<Step> once(Block block, Scope scope) {
        List<Step> body = scope.body(block, EventBlocks.DO);
        if (EventBlocks.REARMING.in(block) == EventBlocks.Rearming.NEVER) {
            Cell hasRun = scope.game().newFlag("has run");
            return List.of(when(isClear(hasRun), inOrder(List.of(set(hasRun, true)), body)));
        }
        // Noted before the body, which may jump away, and after it, since it may have waited.
        ReachedWatch watch = scope.features().reachedWatch();
        return List.of(when(watch.isReachedAnew(), inOrder(List.of(watch.noteReached()), body)), watch.noteReached());
    }
}
