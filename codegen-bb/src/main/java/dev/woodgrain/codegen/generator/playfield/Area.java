package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.generator.program.Value;

/** A rectangle of playfield pixels: from a column and a row to just before another of each. It may be empty. */
public record Area(Value left, Value end, Value top, Value bottom) {
    /** Beyond any playfield, with room to add a radius. */
    static final int FAR = 230;

    /** How many columns or rows at each edge of the playfield are left alone. */
    public record Padding(Value left, Value right, Value top, Value bottom) {
        public static final Padding NONE = new Padding(literal(0), literal(0), literal(0), literal(0));
    }

    /** All of the playfield that is inside the padding. Here and below, the values must cost nothing to mention. */
    public static Area inside(Padding padding, Value rows) {
        return new Area(
                padding.left(),
                reduced(literal(Playfield.WIDTH), padding.right()),
                padding.top(),
                reduced(rows, padding.bottom()));
    }

    /** The part of the playfield between two corners, which come in either order. */
    public static Area between(Value column, Value row, Value otherColumn, Value otherRow, Value rows) {
        return new Area(
                smaller(column, otherColumn),
                plus(smaller(larger(column, otherColumn), literal(Playfield.WIDTH - 1)), 1),
                smaller(row, otherRow),
                plus(smaller(larger(row, otherRow), minus(rows, 1)), 1));
    }

    /** The part of this area that lies round a centre. An even size has its extra pixel to the right or below. */
    public Area around(Value column, Value row, Value width, Value height) {
        return new Area(
                larger(reduced(column, dividedBy(minus(width, 1), 2)), left),
                smaller(after(column, width), end),
                larger(reduced(row, dividedBy(minus(height, 1), 2)), top),
                smaller(after(row, height), bottom));
    }

    /** Taking away stops at 0. */
    static Value reduced(Value value, Value amount) {
        return minus(larger(value, amount), amount);
    }

    private static Value after(Value centre, Value size) {
        Value half = dividedBy(size, 2);
        Value last = plus(smaller(centre, minus(literal(Value.BYTE_MASK - 1), half)), half);
        return choose(equal(size, 0), literal(0), plus(last, 1));
    }
}
