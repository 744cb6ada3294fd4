package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.stage.Stage;

/**
 * Converts between the screen and the playfield's columns and rows, whatever its resolution and however far it has
 * scrolled. A <i>pixel</i> is one of the 160 of a line, and a <i>y</i> is the ball's: see {@link PlayfieldGrid}. What
 * lies beside, above or below the playfield is in a column or row that does not exist.
 */
public final class PlayfieldGeometry implements Feature {
    private final PlayfieldGrid grid;

    private PlayfieldGeometry(Project project) {
        grid = PlayfieldGrid.of(project.options());
    }

    public static PlayfieldGeometry in(Features features) {
        return features.link(PlayfieldGeometry.class, "", () -> new PlayfieldGeometry(features.project()));
    }

    /** The first y below the playfield. */
    public int bottom() {
        return grid.bottom();
    }

    /** How many are on the screen. */
    public Value rows() {
        return literal(grid.rows());
    }

    public Value columnAt(Value pixel) {
        return dividedBy(minus(pixel, PlayfieldGrid.LEFT), PlayfieldGrid.COLUMN_WIDTH);
    }

    /** The first of a column's four pixels. */
    public Value leftOf(Value column) {
        return plus(times(column, PlayfieldGrid.COLUMN_WIDTH), PlayfieldGrid.LEFT);
    }

    /** The column matters on DPC+, where each eight of them can have their own resolution. */
    public Value rowAt(Value y, Value column) {
        return rowAt(grid, y);
    }

    /** The first y of a row, which may also be the one after the last that exists. */
    public Value topOf(Value row, Value column) {
        return topOf(grid, row);
    }

    /** The kernel does not check, and outside the playfield are the game's variables. */
    public Truth exists(Value column, Value row) {
        return and(new Truth.Below(column, Playfield.WIDTH), new Truth.Below(row, grid.rows()));
    }

    /** False where there is no such pixel. */
    public Truth isLit(Value column, Value row) {
        Preparation first = new Preparation();
        Value heldColumn = first.hold(column);
        Value heldRow = first.hold(row);
        return first.then(and(exists(heldColumn, heldRow), new Truth.PixelLit(heldColumn, heldRow)));
    }

    public Truth isLitAt(Value pixel, Value y) {
        Preparation first = new Preparation();
        Value column = first.hold(columnAt(pixel));
        return first.then(isLit(column, rowAt(y, column)));
    }

    @Override
    public Stage stage() {
        return Stage.PLAYFIELD;
    }

    private static Value rowAt(PlayfieldGrid grid, Value y) {
        if (halves(grid)) {
            return dividedBy(y, grid.topOf(1));
        }
        int beyond = Math.min(Value.BYTE_MASK, grid.topOf(grid.rows() + 1));
        return lookUp("row at y", table(beyond, grid::rowAt), smaller(y, literal(beyond)));
    }

    private static Value topOf(PlayfieldGrid grid, Value row) {
        if (halves(grid)) {
            return times(row, grid.topOf(1));
        }
        int beyond = grid.rows() + 1;
        return lookUp("top of row", table(beyond, grid::topOf), smaller(row, literal(beyond)));
    }

    /** Whether shifts do the converting. Dividing is slow, so otherwise tables do. */
    private static boolean halves(PlayfieldGrid grid) {
        return grid.isEven() && Integer.bitCount(grid.topOf(1)) == 1 && grid.topOf(1) <= Value.BYTE_MASK;
    }

    private static List<Integer> table(int last, IntUnaryOperator entry) {
        return IntStream.rangeClosed(0, last)
                .mapToObj(index -> Math.min(Value.BYTE_MASK, entry.applyAsInt(index)))
                .toList();
    }
}
