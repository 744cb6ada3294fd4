package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;

/** Between the places of sprites and the playfield's columns and rows. */
final class LocatingSteps {
    private LocatingSteps() {}

    static void register(Meanings meanings) {
        meanings.number(LocatingBlocks.ROWS, (block, scope) -> geometry(scope).rows());
        meanings.number(LocatingBlocks.TO_SPRITE, LocatingSteps::toSprite);
        meanings.number(LocatingBlocks.TO_PLAYFIELD, LocatingSteps::toPlayfield);
    }

    private static Value toSprite(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value number = first.hold(scope.number(block, LocatingBlocks.NUMBER));
        return first.then(
                LocatingBlocks.LINE.is(block, LocatingBlocks.Line.ROW)
                        ? plus(geometry(scope).topOf(number, column(block, scope)), playersLift(scope))
                        : plus(geometry(scope).leftOf(number), playersLead(block, scope)));
    }

    private static Value toPlayfield(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value number = first.hold(scope.number(block, LocatingBlocks.NUMBER));
        return first.then(
                LocatingBlocks.COORDINATE.is(block, LocatingBlocks.Coordinate.Y)
                        ? geometry(scope).rowAt(minus(number, playersLift(scope)), column(block, scope))
                        : geometry(scope).columnAt(minus(number, playersLead(block, scope))));
    }

    /** How much a player's x is more than the pixel that it begins at. */
    private static int playersLead(Block block, Scope scope) {
        return (scope.isDpcPlus() ? 0 : 1) - (LocatingBlocks.BUILD.is(block, LocatingBlocks.Build.WIDE) ? 1 : 0);
    }

    /** How much a player's y is more than the ball's on the same line. */
    private static int playersLift(Scope scope) {
        return scope.isDpcPlus() ? 0 : 1;
    }

    private static Value column(Block block, Scope scope) {
        return LocatingBlocks.IN_COLUMN.in(block) ? scope.number(block, PlayfieldBlocks.COLUMN) : literal(0);
    }

    private static PlayfieldGeometry geometry(Scope scope) {
        return PlayfieldGeometry.in(scope.features());
    }
}
