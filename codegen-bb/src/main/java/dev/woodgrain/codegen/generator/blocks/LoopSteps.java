package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.generator.playfield.DrawingTime;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.OptionalInt;

/** Doing things again, and waiting. */
final class LoopSteps {
    private LoopSteps() {}

    static void register(Meanings meanings) {
        counting(meanings, LoopBlocks.REPEAT, LoopSteps::repeat);
        meanings.steps(LoopBlocks.WHILE, LoopSteps::whileOrUntil);
        counting(meanings, LoopBlocks.COUNT, LoopSteps::count);
        counting(meanings, LoopBlocks.FOR_EACH, LoopSteps::forEach);
        meanings.steps(
                LoopBlocks.LABEL,
                (block, scope) -> inOrder(scope.game().labels().place(block, scope), scope.body(block, LoopBlocks.DO)));
        meanings.steps(LoopBlocks.GO_TO, (block, scope) -> scope.game().labels().jump(block, scope));
        meanings.steps(LoopBlocks.LEAVE, LoopSteps::leave);
        meanings.steps(LoopBlocks.WAIT, LoopSteps::waitFrames);
        meanings.steps(
                LoopBlocks.WAIT_UNTIL,
                (block, scope) -> repeatWhile(
                        not(scope.truth(block, LoopBlocks.CONDITION)),
                        frame(scope).toArray(Step[]::new)));
    }

    /** Empty if that is worked out as the game runs. */
    static OptionalInt knownRounds(Block loop, Game game) {
        if (LoopBlocks.COUNT.isTypeOf(loop)) {
            OptionalInt from = Scope.fixedNumber(loop, LoopBlocks.FROM);
            OptionalInt to = Scope.fixedNumber(loop, LoopBlocks.TO);
            return from.isPresent() && to.isPresent()
                    ? OptionalInt.of(to.getAsInt() - from.getAsInt() + 1)
                    : OptionalInt.empty();
        }
        if (LoopBlocks.FOR_EACH.isTypeOf(loop)) {
            return OptionalInt.of(game.variable(LoopBlocks.LIST.in(loop)).length());
        }
        return LoopBlocks.REPEAT.isTypeOf(loop) ? Scope.fixedNumber(loop, LoopBlocks.TIMES) : OptionalInt.empty();
    }

    /** A jump into such a loop finds no count under way, so the loop notes whether it was begun properly. */
    private static void counting(Meanings meanings, BlockType type, Meanings.Meaning<List<Step>> loop) {
        meanings.steps(
                type,
                (block, scope) -> inOrder(
                        scope.game().labels().wasJumpedInto(block).map(flag -> Steps.set(flag, false)).stream()
                                .toList(),
                        loop.of(block, scope)));
    }

    private static List<Step> round(Block loop, Scope scope, Mark done) {
        return inOrder(
                scope.inLoop(done, knownRounds(loop, scope.game()).orElse(1)).body(loop, LoopBlocks.DO),
                scope.game().labels().wasJumpedInto(loop).map(flag -> when(Truths.isSet(flag), jump(done))).stream()
                        .toList());
    }

    private static List<Step> repeat(Block block, Scope scope) {
        Mark done = new Mark("repeat done");
        Value times = scope.wideNumber(block, LoopBlocks.TIMES);
        return countDown(times, "times left", round(block, scope, done), done);
    }

    private static List<Step> frame(Scope scope) {
        return inOrder(
                DrawingTime.leaveTimeForFeatures(scope.features()),
                List.of(scope.features().nextFrame()));
    }

    private static List<Step> waitFrames(Block block, Scope scope) {
        List<Step> frame = frame(scope);
        return Scope.fixedNumber(block, LoopBlocks.FRAMES).equals(OptionalInt.of(1))
                ? frame
                : countDown(scope.wideNumber(block, LoopBlocks.FRAMES), "frames left", frame, new Mark("wait done"));
    }

    /** Counts down a copy, so that "repeat [lives] times" does not use up the lives. */
    private static List<Step> countDown(Value times, String name, List<Step> body, Mark done) {
        Cell left = Cell.number(name, times.isBig());
        Mark again = new Mark("again");
        return inOrder(
                List.of(
                        assign(left, times),
                        when(equal(times instanceof Value.Literal ? times : left, 0), jump(done)),
                        again),
                body,
                List.of(increase(left, -1), when(not(equal(left, 0)), jump(again)), done));
    }

    private static List<Step> whileOrUntil(Block block, Scope scope) {
        Mark done = new Mark("loop done");
        Truth condition = scope.truth(block, LoopBlocks.CONDITION);
        return repeatWhile(
                LoopBlocks.MODE.is(block, LoopBlocks.Mode.WHILE) ? condition : not(condition),
                round(block, scope, done),
                done);
    }

    private static List<Step> count(Block block, Scope scope) {
        Cell counter = scope.variable(block, LoopBlocks.COUNTER);
        Value from = VariableSteps.valueFor(counter, block, LoopBlocks.FROM, scope);
        Value to = VariableSteps.valueFor(counter, block, LoopBlocks.TO, scope);
        Mark again = new Mark("next " + counter.name());
        Mark done = new Mark("count done");
        Preparation first = new Preparation();
        Cell last = first.copy(
                to.isBig() && !counter.isBig() ? smaller(to, literal(Value.BYTE_MASK)) : to,
                "last count",
                counter.isBig());
        first.add(List.of(
                assign(counter, from),
                when(less(last, from instanceof Value.Literal ? from : counter), jump(done)),
                again));
        first.add(round(block, scope, done));
        // The counter never passes the last number, so counting to 255 ends, and a list that it fits needs no check.
        return first.then(
                when(less(counter, last), assign(counter, new Value.AtMost(plus(counter, 1), last)), jump(again)),
                done);
    }

    private static List<Step> forEach(Block block, Scope scope) {
        Cell list = scope.variable(block, LoopBlocks.LIST);
        Cell index = Cell.number(list.name() + " index");
        Mark again = new Mark("next of " + list.name());
        Mark done = new Mark("for each done");
        return inOrder(
                List.of(
                        assign(index, 0),
                        again,
                        assign(scope.variable(block, LoopBlocks.COUNTER), new Place.Item(list, index))),
                round(block, scope, done),
                List.of(increase(index, 1), when(less(index, list.length()), jump(again)), done));
    }

    private static List<Step> leave(Block block, Scope scope) {
        if (scope.loopEnd().isEmpty()) {
            scope.warn(
                    block,
                    "There is no loop around this block to leave, so it does nothing.",
                    "Put it inside a repeat or count block.",
                    Fixes.delete(block));
        }
        return scope.loopEnd().map(Steps::jump).stream().toList();
    }
}
