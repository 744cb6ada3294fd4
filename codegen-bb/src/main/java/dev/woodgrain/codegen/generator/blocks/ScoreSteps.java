package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Scoreboard;
import java.util.List;
import java.util.OptionalInt;

/** The score and the bars. */
final class ScoreSteps {
    private ScoreSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(ScoreBlocks.SET, (block, scope) -> score(block, ScoreBlocks.POINTS, scope, true));
        meanings.steps(ScoreBlocks.CHANGE, (block, scope) -> score(block, ScoreBlocks.GAIN, scope, false));
        meanings.number(
                ScoreBlocks.DIGIT,
                (block, scope) -> scope.features().scoreboard().digit(ScoreBlocks.PLACE.in(block)));
        meanings.step(
                ScoreBlocks.SET_COLOUR,
                (block, scope) -> Steps.assign(colour(block, scope), scope.number(block, ScoreBlocks.COLOUR)));
        meanings.number(ScoreBlocks.GET_COLOUR, ScoreSteps::colour);
        meanings.step(
                ScoreBlocks.SET_BAR,
                (block, scope) -> scope.features()
                        .bars()
                        .show(
                                ScoreBlocks.BAR.in(block),
                                ScoreBlocks.GAUGE.in(block),
                                scope.number(block, ScoreBlocks.VALUE)));
        meanings.steps(
                ScoreBlocks.CHANGE_BAR,
                (block, scope) -> scope.features()
                        .bars()
                        .change(
                                ScoreBlocks.BAR.in(block),
                                ScoreBlocks.GAUGE.in(block),
                                scope.number(block, ScoreBlocks.AMOUNT)));
        meanings.number(
                ScoreBlocks.GET_BAR,
                (block, scope) -> scope.features().bars().read(ScoreBlocks.BAR.in(block), ScoreBlocks.GAUGE.in(block)));
    }

    private static List<Step> score(Block block, NumberSocket socket, Scope scope, boolean fromZero) {
        Scoreboard scoreboard = scope.features().scoreboard();
        OptionalInt fixed = scope.fixedNumber(block, socket);
        if (fixed.isPresent() && (fixed.getAsInt() >= 0 || !fromZero)) {
            return List.of(
                    fromZero ? new KernelStep.SetScore(fixed.getAsInt()) : new KernelStep.AddToScore(fixed.getAsInt()));
        }
        // The score has room for a big number, so arithmetic on its way there must not wrap at 255.
        Value points = scope.wideNumber(block, socket);
        return scoreboard.add(points, points.isBig() || points instanceof Value.Operation, fromZero);
    }

    private static Cell colour(Block block, Scope scope) {
        return ScoreBlocks.ELEMENT.is(block, ScoreBlocks.Element.SCORE)
                ? scope.features().scoreboard().colour()
                : scope.features().bars().colour();
    }
}
