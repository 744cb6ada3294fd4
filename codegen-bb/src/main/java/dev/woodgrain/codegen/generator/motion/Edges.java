package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.sprites.Mover;
import dev.woodgrain.codegen.generator.sprites.Screen;
import java.util.List;

/**
 * The least and the greatest x and y at which a sprite is all on the screen, and no lower than the playfield; and
 * whether one of its movements bounces there.
 */
final class Edges {
    private final Mover mover;
    private final int floor;
    private final Cell bounces;
    private boolean canBounce;

    Edges(Features features, Mover mover, String flagName) {
        this.mover = mover;
        floor = PlayfieldGeometry.in(features).bottom();
        bounces = mover.cast().flag(flagName);
    }

    Value left() {
        return mover.leftmostX();
    }

    Value right() {
        return smaller(minus(plus(mover.xInset(), Screen.WIDTH), mover.width()), literal(Screen.WIDTH - 1));
    }

    Value top() {
        return mover.yInset();
    }

    Value bottom() {
        return mover.yAbove(floor);
    }

    Cell bounces() {
        return bounces;
    }

    Step startBouncing() {
        canBounce = true;
        return set(bounces, true);
    }

    Step stopBouncing() {
        return set(bounces, false);
    }

    /** The bounce block renews the flag in every update, and it has to last through a wait. */
    List<Step> beforeUpdate() {
        return canBounce ? mover.cast().forEach(List.of(stopBouncing())) : List.of();
    }
}
