package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.sprites.Mover;

/** The least and the greatest x and y at which a sprite is all on the screen, and no lower than the playfield. */
record Edges(Value left, Value right, Value top, Value bottom) {
    private static final int SCREEN_WIDTH = 160;

    static Edges of(Features features, Mover mover) {
        return new Edges(
                mover.leftmostX(),
                smaller(minus(plus(mover.xInset(), SCREEN_WIDTH), mover.width()), literal(SCREEN_WIDTH - 1)),
                mover.yInset(),
                mover.yAbove(PlayfieldGeometry.in(features).bottom()));
    }
}
