package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;

/**
 * A rectangle on the screen. Across it counts the 160 pixels of a line, and down the steps of a sprite's y from the
 * playfield's top. What reaches over the left edge or the top starts at a number that has wrapped.
 */
public record Box(Value left, Value top, Value width, Value height) {
    public Value right() {
        return plus(left, minus(width, 1));
    }

    /** The first y below it. */
    public Value below() {
        return plus(top, height);
    }

    public Box withWidth(Value changed) {
        return new Box(left, top, changed, height);
    }

    public Value centre() {
        return plus(left, dividedBy(width, 2));
    }

    /** No more than so much of it, from its bottom up. */
    public Box lowest(int most) {
        Value kept = smaller(height, literal(most));
        return new Box(left, minus(below(), kept), width, kept);
    }

    public Box map(Rewriter rewriter) {
        return new Box(rewriter.value(left), rewriter.value(top), rewriter.value(width), rewriter.value(height));
    }

    public Truth overlaps(Box other) {
        return and(sharesLinesWith(other), sharesColumnsWith(other));
    }

    public Truth sharesLinesWith(Box other) {
        return meet(top, height, other.top, other.height);
    }

    public Truth sharesColumnsWith(Box other) {
        return meet(left, width, other.left, other.width);
    }

    /** One test does for both ends, since a difference below 0 wraps to a large one. */
    private static Truth meet(Value start, Value length, Value otherStart, Value otherLength) {
        Value reach = minus(length, 1);
        return less(plus(minus(start, otherStart), reach), plus(otherLength, reach));
    }
}
