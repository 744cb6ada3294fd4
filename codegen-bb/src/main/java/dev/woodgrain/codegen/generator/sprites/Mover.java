package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import java.util.List;

/** A sprite, or the numbered players, as far as moving and touching go. All that it gives is for any one member. */
public sealed interface Mover permits Player, Shot {
    Cast cast();

    /** Who is in the cast. */
    List<Sprite> members();

    Cell x();

    Cell y();

    /** How much its x is more than the pixel that it starts at. */
    Value xInset();

    /** How much its y is more than its top. */
    Value yInset();

    /** Of one copy, in pixels. */
    Value width();

    /** In steps of y. It is at least 1, also while it is hidden. */
    Value extent();

    Truth isShown();

    /** The least x at which all of it is on the screen. */
    Value leftmostX();

    /** The y at which it is just above a line. */
    default Value yAbove(int line) {
        return plus(minus(literal(line), extent()), yInset());
    }

    /** The one line that stands for it where there is no time to look at them all. */
    default Value level() {
        return plus(box().top(), dividedBy(extent(), 2));
    }

    /** With a greater y, it has left the screen. */
    Value lastY();

    /** One that the game fires goes to the top left corner when it leaves the screen, and is hidden there. */
    void hideInCornerUnless(Cell flying, Cell hasLeft);

    default Box box() {
        return new Box(minus(x(), xInset()), minus(y(), yInset()), width(), extent());
    }

    /** The box round all its copies. */
    default Box span() {
        return box();
    }

    default String name() {
        return cast().name();
    }
}
