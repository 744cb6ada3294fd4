package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.RowColourBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.codegen.generator.playfield.RowColours;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The colours of the playfield and the background. */
final class RowColourSteps {
    private RowColourSteps() {}

    static void register(Meanings meanings) {
        meanings.number(PlayfieldBlocks.COLOUR_VALUE, (block, scope) -> hex(PlayfieldBlocks.SWATCH.in(block)));
        meanings.number(
                PlayfieldBlocks.GET_COLOUR,
                (block, scope) -> scope.features().playfield().colourOf(PlayfieldBlocks.LAYER.in(block)));
        meanings.steps(
                PlayfieldBlocks.SET_COLOUR,
                (block, scope) -> setPlain(
                        PlayfieldBlocks.LAYER.in(block), scope.number(block, PlayfieldBlocks.COLOUR), block, scope));
        meanings.steps(RowColourBlocks.FADE, RowColourSteps::fade);
        meanings.steps(RowColourBlocks.FADE_ROWS, RowColourSteps::fadeRows);
        meanings.step(
                RowColourBlocks.WHEN_FADED,
                (block, scope) -> scope.listen(
                        block, colours(block, PlayfieldBlocks.LAYER, scope).fadesFinished(), ScrollBlocks.DO));
        meanings.truth(
                RowColourBlocks.IS_FADING,
                (block, scope) -> colours(block, PlayfieldBlocks.LAYER, scope).isFading());
        meanings.steps(RowColourBlocks.SCROLL, RowColourSteps::scroll);
        meanings.steps(RowColourBlocks.RAINBOW, RowColourSteps::rainbow);
        meanings.step(
                RowColourBlocks.STOP_RAINBOW,
                (block, scope) ->
                        RowColours.in(scope.features(), Layer.PLAYFIELD).stopRainbow());
    }

    static List<Step> setPlain(Layer layer, Value colour, Block block, Scope scope) {
        RowColours colours = RowColours.in(scope.features(), layer);
        checkPlain(colours, colour, block, scope);
        return colours.setPlain(colour);
    }

    /** For a block that gives the playfield's rows colours. */
    static void checkPaddles(Block block, Scope scope, Edit fix) {
        if (!scope.game().all(InputBlocks.PADDLE_POSITION).isEmpty()) {
            scope.error(
                    block,
                    "The playfield’s rows cannot have colours of their own in a game that reads a paddle: the console"
                            + " has no time for both.",
                    "Give the playfield one colour, or steer with a joystick.",
                    fix);
        }
    }

    private static List<Step> fade(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value colour = first.hold(scope.number(block, RowColourBlocks.COLOUR));
        RowColours colours = colours(block, PlayfieldBlocks.LAYER, scope);
        checkPlain(colours, colour, block, scope);
        return first.then(colours.fadeTo(colour, first.hold(scope.number(block, RowColourBlocks.FRAMES))));
    }

    private static List<Step> fadeRows(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value colour = first.hold(scope.number(block, RowColourBlocks.COLOUR));
        Value frames = first.hold(scope.number(block, RowColourBlocks.FRAMES));
        return first.then(rowColours(block, scope).fadeRowsFrom(colour, frames));
    }

    private static List<Step> scroll(Block block, Scope scope) {
        RowColours colours = rowColours(block, scope);
        colours.letScroll();
        Supplier<List<Step>> step = () -> colours.scroll(
                ScrollBlocks.VERTICAL_WAY.is(block, ScrollBlocks.Way.DOWN), literal(1), ScrollBlocks.STOPS.in(block));
        return RowColourBlocks.STRIDE.is(block, ScrollBlocks.Stride.TWO_STEPS)
                ? inOrder(step.get(), step.get())
                : step.get();
    }

    private static List<Step> rainbow(Block block, Scope scope) {
        checkPaddles(block, scope, Fixes.disable(block));
        return RowColours.in(scope.features(), Layer.PLAYFIELD)
                .startRainbow(
                        RowColourBlocks.SHIMMERS.in(block)
                                ? Optional.empty()
                                : Optional.of(scope.number(block, RowColourBlocks.OFFSET)));
    }

    /** For the colour that a block gives all of a layer. */
    private static void checkPlain(RowColours colours, Value colour, Block block, Scope scope) {
        scope.game().checkAtEnd(() -> {
            if (!scope.isDpcPlus() && colours.isInUse() && Values.fixed(colour).isEmpty()) {
                scope.error(
                        block,
                        "In a game with row colours, the standard kernel reads every colour of the playfield from the"
                                + " cartridge, so it cannot show one that is worked out as the game runs.",
                        "Pick a fixed colour, or switch the game to DPC+.",
                        OptionEdits.switchTo(Kernel.DPC_PLUS));
            }
        });
    }

    /** For a block that is of no use without row colours. */
    private static RowColours rowColours(Block block, Scope scope) {
        RowColours colours = colours(block, RowColourBlocks.LAYER, scope);
        scope.game().checkAtEnd(() -> {
            if (!colours.hasRowColours()) {
                scope.warn(
                        block,
                        "The game shows no playfield that has row colours for the "
                                + RowColourBlocks.LAYER.in(block).stored() + ", so this does nothing.",
                        "Give one some on the Playfield tab.");
            }
        });
        return colours;
    }

    private static RowColours colours(Block block, Choice<Layer> layer, Scope scope) {
        return RowColours.in(scope.features(), layer.in(block));
    }
}
