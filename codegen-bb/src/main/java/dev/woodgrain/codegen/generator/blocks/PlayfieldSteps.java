package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.basic.syntax.Command.Pen;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.PlayfieldLook;
import java.util.List;
import java.util.stream.Stream;

/** The background, its large pixels, and colours. */
final class PlayfieldSteps {
    private static final int ROWS = 11;

    /** A pixel whose column and row cost nothing to mention. */
    private record Pixel(Value column, Value row) {
        /** The kernel does not check, and outside the playfield are the game's variables. */
        Truth exists() {
            return and(new Truth.Below(column, Playfield.WIDTH), new Truth.Below(row, ROWS));
        }
    }

    private PlayfieldSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(
                PlayfieldBlocks.SET_COLOUR,
                (block, scope) -> look(scope)
                        .setColour(PlayfieldBlocks.LAYER.in(block), scope.number(block, PlayfieldBlocks.COLOUR)));
        meanings.number(
                PlayfieldBlocks.GET_COLOUR, (block, scope) -> look(scope).colourOf(PlayfieldBlocks.LAYER.in(block)));
        meanings.number(PlayfieldBlocks.COLOUR_VALUE, (block, scope) -> hex(PlayfieldBlocks.SWATCH.in(block)));
        meanings.step(PlayfieldBlocks.SHOW, PlayfieldSteps::show);
        meanings.step(PlayfieldBlocks.CLEAR, (block, scope) -> new KernelStep.ClearPlayfield());
        meanings.steps(PlayfieldBlocks.PIXEL, PlayfieldSteps::drawPixel);
        meanings.steps(PlayfieldBlocks.LINE, PlayfieldSteps::drawLine);
        meanings.truth(PlayfieldBlocks.IS_LIT, PlayfieldSteps::isLit);
        meanings.steps(
                PlayfieldBlocks.SET_PRIORITY,
                (block, scope) ->
                        look(scope).setInFront(PlayfieldBlocks.PRIORITY.is(block, PlayfieldBlocks.Priority.IN_FRONT)));
    }

    private static Step show(Block block, Scope scope) {
        look(scope);
        Playfield playfield = scope.game().asset(PlayfieldBlocks.PLAYFIELD.in(block), Playfield.class);
        String blank = String.valueOf(Picture.OFF).repeat(Playfield.WIDTH);
        List<String> rows = Stream.concat(playfield.picture().rows().stream(), Stream.generate(() -> blank))
                .limit(ROWS)
                .toList();
        return new Step.Call(scope.game()
                .sharedRoutine(
                        playfield,
                        "Show " + playfield.name(),
                        () -> List.of(new KernelStep.ShowPlayfield(new Picture(rows)))));
    }

    private static List<Step> drawPixel(Block block, Scope scope) {
        Preparation first = new Preparation();
        Pixel pixel = pixel(block, scope, first);
        return first.then(when(
                pixel.exists(),
                new KernelStep.Draw(KernelStep.Figure.PIXEL, pen(block), List.of(pixel.column(), pixel.row()))));
    }

    private static List<Step> drawLine(Block block, Scope scope) {
        Preparation first = new Preparation();
        Pixel start = pixel(block, scope, first);
        Value length = first.hold(scope.number(block, PlayfieldBlocks.LENGTH));
        boolean across = PlayfieldBlocks.RUN.is(block, PlayfieldBlocks.Run.RIGHT);
        Value from = across ? start.column() : start.row();
        Value room = minus(literal(across ? Playfield.WIDTH : ROWS), from);
        Value last = minus(plus(smaller(length, room), from), 1);
        KernelStep.Figure figure = across ? KernelStep.Figure.HORIZONTAL_LINE : KernelStep.Figure.VERTICAL_LINE;
        return first.then(when(
                and(start.exists(), not(equal(length, 0))),
                new KernelStep.Draw(figure, pen(block), List.of(start.column(), start.row(), last))));
    }

    private static Truth isLit(Block block, Scope scope) {
        Preparation first = new Preparation();
        Pixel pixel = pixel(block, scope, first);
        return first.then(and(pixel.exists(), new Truth.PixelLit(pixel.column(), pixel.row())));
    }

    private static Pixel pixel(Block block, Scope scope, Preparation first) {
        look(scope);
        if (scope.fixedNumber(block, PlayfieldBlocks.ROW).orElse(0) >= ROWS) {
            scope.warn(block, "That row is below the playfield.", "Use a row from 0 to " + (ROWS - 1) + ".");
        }
        return new Pixel(
                first.hold(scope.number(block, PlayfieldBlocks.COLUMN)),
                first.hold(scope.number(block, PlayfieldBlocks.ROW)));
    }

    private static Pen pen(Block block) {
        return switch (PlayfieldBlocks.PEN.in(block)) {
            case SET -> Pen.ON;
            case CLEAR -> Pen.OFF;
            case FLIP -> Pen.FLIP;
        };
    }

    /** Asking for it also gives the playfield a colour that can be seen. */
    private static PlayfieldLook look(Scope scope) {
        return scope.features().playfield();
    }
}
