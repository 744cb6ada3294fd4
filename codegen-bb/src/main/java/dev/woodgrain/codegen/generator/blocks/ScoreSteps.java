package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.screens.Bars;
import dev.woodgrain.codegen.generator.screens.Scoreboard;
import java.util.List;
import java.util.OptionalInt;

/** The score and the bars. */
final class ScoreSteps {
    private ScoreSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(ScoreBlocks.SET, (block, scope) -> score(block, ScoreBlocks.POINTS, scope, true));
        meanings.steps(ScoreBlocks.CHANGE, (block, scope) -> score(block, ScoreBlocks.GAIN, scope, false));
        meanings.wideNumber(ScoreBlocks.GET, (block, scope) -> scoreboard(scope).number());
        meanings.number(ScoreBlocks.DIGIT, (block, scope) -> scoreboard(scope).digit(ScoreBlocks.PLACE.in(block)));
        meanings.steps(
                ScoreBlocks.SET_DIGIT,
                (block, scope) -> scoreboard(scope)
                        .setDigit(ScoreBlocks.PLACE.in(block), scope.number(block, ScoreBlocks.GLYPH)));
        meanings.steps(
                ScoreBlocks.CHANGE_DIGIT,
                (block, scope) -> scoreboard(scope)
                        .changeDigit(ScoreBlocks.PLACE.in(block), scope.number(block, ScoreBlocks.RISE)));
        meanings.steps(ScoreBlocks.SET_FONT, ScoreSteps::setFont);
        registerColours(meanings);
        registerBars(meanings);
    }

    private static void registerColours(Meanings meanings) {
        meanings.steps(
                ScoreBlocks.SET_COLOUR,
                (block, scope) -> setColour(block, scope, scope.number(block, ScoreBlocks.COLOUR)));
        meanings.steps(
                ScoreBlocks.CHANGE_COLOUR,
                (block, scope) ->
                        setColour(block, scope, plus(colour(block, scope), scope.number(block, ScoreBlocks.SHIFT))));
        meanings.number(ScoreBlocks.GET_COLOUR, ScoreSteps::colour);
        meanings.steps(
                ScoreBlocks.FADE,
                (block, scope) -> recoloured(block, scope)
                        .fade()
                        .start(scope.number(block, ScoreBlocks.COLOUR), scope.number(block, ScoreBlocks.FRAMES)));
        meanings.step(
                ScoreBlocks.WHEN_FADED,
                (block, scope) -> scope.listen(block, scoreboard(scope).fade().finished(), ScoreBlocks.DO));
        meanings.step(
                ScoreBlocks.SET_BACKGROUND,
                (block, scope) -> scoreboard(scope).setBackground(scope.number(block, ScoreBlocks.COLOUR)));
    }

    private static void registerBars(Meanings meanings) {
        meanings.step(
                ScoreBlocks.SET_BAR,
                (block, scope) -> bars(block, scope)
                        .show(
                                ScoreBlocks.BAR.in(block),
                                ScoreBlocks.GAUGE.in(block),
                                scope.number(block, ScoreBlocks.VALUE)));
        meanings.steps(
                ScoreBlocks.CHANGE_BAR,
                (block, scope) -> bars(block, scope)
                        .change(
                                ScoreBlocks.BAR.in(block),
                                ScoreBlocks.GAUGE.in(block),
                                scope.number(block, ScoreBlocks.AMOUNT)));
        meanings.number(
                ScoreBlocks.GET_BAR,
                (block, scope) -> bars(block, scope).read(ScoreBlocks.BAR.in(block), ScoreBlocks.GAUGE.in(block)));
    }

    private static List<Step> score(Block block, NumberSocket socket, Scope scope, boolean fromZero) {
        Scoreboard scoreboard = scoreboard(scope);
        OptionalInt fixed = Scope.fixedNumber(block, socket);
        if (fixed.isPresent() && (fixed.getAsInt() >= 0 || !fromZero)) {
            return List.of(
                    fromZero ? new KernelStep.SetScore(fixed.getAsInt()) : new KernelStep.AddToScore(fixed.getAsInt()));
        }
        // The score has room for a big number, so arithmetic on its way there must not wrap at 255.
        Value points = scope.wideNumber(block, socket);
        return scoreboard.add(points, points.isBig() || points instanceof Value.Operation, fromZero);
    }

    private static List<Step> setFont(Block block, Scope scope) {
        if (scoreboard(scope).style().digits().second().isEmpty()) {
            scope.warn(block, "The score has no second font, so this does nothing.", "Choose one on the Score tab.");
            return List.of();
        }
        return List.of(scoreboard(scope).useSecondFont(ScoreBlocks.FONT.is(block, ScoreBlocks.Font.SECOND)));
    }

    private static List<Step> setColour(Block block, Scope scope, Value colour) {
        Step set = assign(colour(block, scope), colour);
        return isOfDigits(block) ? List.of(set, recoloured(block, scope).fade().cancel()) : List.of(set);
    }

    private static Cell colour(Block block, Scope scope) {
        return isOfDigits(block)
                ? scoreboard(scope).colour()
                : bars(block, scope).colour();
    }

    private static boolean isOfDigits(Block block) {
        return ScoreBlocks.ELEMENT.is(block, ScoreBlocks.Element.SCORE);
    }

    private static Scoreboard recoloured(Block block, Scope scope) {
        if (!scoreboard(scope).style().colours().lines().isEmpty()) {
            scope.warn(
                    block,
                    "Each line of the score has a colour of its own, which hides this one.",
                    "Give the score one colour on the Score tab.");
        }
        return scoreboard(scope);
    }

    private static Bars bars(Block block, Scope scope) {
        if (scoreboard(scope).style().colours().varyByLine()) {
            scope.warn(
                    block,
                    "Beside bars the score has only one colour: the console has no time for both.",
                    "Give the score one colour on the Score tab, or do without bars.");
        }
        return Bars.in(scope.features());
    }

    private static Scoreboard scoreboard(Scope scope) {
        return Scoreboard.in(scope.features());
    }
}
