package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Converts between the screen and the playfield's columns and rows, whatever its resolution and however far it has
 * scrolled. A <i>pixel</i> is one of the 160 of a line, and a <i>y</i> is the ball's: see {@link PlayfieldGrid}. What
 * lies beside, above or below the playfield is in a column or row that does not exist.
 *
 * <p>Scrolling goes in <i>steps</i> of about two scanlines. The DPC+ kernel cannot start in the middle of a row, so a
 * game that scrolls there keeps each row as one <i>buffer row</i> for each step.
 */
public final class PlayfieldGeometry implements Feature {
    /** What DPC+ adds to its row counter in each line, for rows that are two lines high. */
    public static final int TWO_LINES = 128;

    /** With more, a single row and the one below it would be more than the cartridge can copy. */
    private static final int MOST_STEPS = 64;

    private static final int MOST_RESOLUTIONS = 256 / Playfield.STRIPS;
    private static final Cell TOP_ROW_LEFT = Hardware.named("playfieldpos");

    private final PlayfieldGrid grid;
    private final Options options;
    private final boolean scrolls;
    /** Each has a grid for each strip. The first is the game's own. */
    private final List<List<PlayfieldGrid>> resolutions;
    /** Where the resolution that is shown begins, among the strips of them all. */
    private final Cell resolution = Cell.number("playfield resolution");

    private final Cell bufferRowsGone = Cell.number("scroll steps");

    private PlayfieldGeometry(Features features) {
        Project project = features.project();
        options = project.options();
        grid = PlayfieldGrid.of(options);
        scrolls = features.hasBlock(ScrollBlocks::movesRows);
        resolutions = Stream.concat(
                        Stream.of(Collections.nCopies(Playfield.STRIPS, grid)),
                        project.assets(Playfield.class).stream()
                                .filter(playfield -> !scrolls)
                                .map(playfield -> PlayfieldGrid.ofStrips(options, playfield)))
                .distinct()
                .toList();
        if (resolutions.size() > MOST_RESOLUTIONS) {
            throw new Refusal(
                    List.of(),
                    "The playfields have more than " + MOST_RESOLUTIONS + " different resolutions.",
                    "Give some of them the same rows.");
        }
        tellKernel(features);
    }

    public static PlayfieldGeometry in(Features features) {
        return features.link(PlayfieldGeometry.class, "", () -> new PlayfieldGeometry(features));
    }

    /** That of the game. A playfield may have another. */
    public PlayfieldGrid grid() {
        return grid;
    }

    /** Whether any block of the game moves the rows up or down. */
    public boolean scrolls() {
        return scrolls;
    }

    /** The first y below the playfield. */
    public int bottom() {
        return grid.bottom();
    }

    /** How many are on the screen, in the strip that has most. */
    public Value rows() {
        List<Integer> rows = resolutions.stream()
                .flatMap(strips -> Collections.nCopies(strips.size(), rowsOf(strips)).stream())
                .toList();
        return resolutions.size() == 1 ? literal(grid.rows()) : lookUp("rows on screen", rows, resolution);
    }

    /** The most that {@link #rows()} can be. */
    public int mostRows() {
        return resolutions.stream().mapToInt(PlayfieldGeometry::rowsOf).max().orElseThrow();
    }

    /** Whether a row begins at the same y in every column. */
    public boolean hasStraightRows() {
        return resolutions.size() == 1;
    }

    /** Whether each row is one byte in each of DPC+'s four buffers, and stays there. */
    public boolean hasPlainBuffers() {
        return options.isDpcPlus() && hasStraightRows() && !scrolls;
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
        return inStrip(column, scrolls ? plus(y, heightOf(stepsGone())) : y, PlayfieldGeometry::rowAt);
    }

    /** The first y of a row, which may also be the one after the last that exists. */
    public Value topOf(Value row, Value column) {
        Value top = inStrip(column, row, PlayfieldGeometry::topOf);
        return scrolls ? minus(top, heightOf(stepsGone())) : top;
    }

    /** The kernel does not check, and outside the playfield are the game's variables. */
    public Truth isOnScreen(Value column, Value row) {
        return and(
                new Truth.Below(column, Playfield.WIDTH),
                resolutions.size() == 1 ? new Truth.Below(row, grid.rows()) : less(row, rows()));
    }

    /** It is on the screen, or in the row that has partly scrolled in below. */
    public Truth exists(Value column, Value row) {
        return scrolls
                ? and(
                        new Truth.Below(column, Playfield.WIDTH),
                        or(new Truth.Below(row, grid.rows()), and(equal(row, grid.rows()), not(isAligned()))))
                : isOnScreen(column, row);
    }

    /** False where there is no such pixel. */
    public Truth isLit(Value column, Value row) {
        Preparation first = new Preparation();
        Value heldColumn = first.hold(column);
        Value heldRow = first.hold(row);
        return first.then(and(exists(heldColumn, heldRow), new Truth.PixelLit(heldColumn, bufferRow(heldRow))));
    }

    public Truth isLitAt(Value pixel, Value y) {
        Preparation first = new Preparation();
        Value column = first.hold(columnAt(pixel));
        return first.then(isLit(column, rowAt(y, column)));
    }

    public int stepsInRow() {
        return options.isDpcPlus()
                ? Integer.highestOneBit(Math.max(1, Math.min(MOST_STEPS, TWO_LINES / grid.perRows())))
                : grid.topOf(1);
    }

    /** How much of the top row has scrolled off the screen. On DPC+ it is a cell, which scrolling must keep. */
    public Value stepsGone() {
        return options.isDpcPlus() ? bufferRowsGone : minus(literal(stepsInRow()), TOP_ROW_LEFT);
    }

    public Step setStepsGone(Value steps) {
        return options.isDpcPlus()
                ? assign(bufferRowsGone, steps)
                : assign(TOP_ROW_LEFT, minus(literal(stepsInRow()), steps));
    }

    /** Whether the top row is whole. */
    public Truth isAligned() {
        return hasStepsGone(0);
    }

    public Truth hasStepsGone(int steps) {
        return options.isDpcPlus() ? equal(bufferRowsGone, steps) : equal(TOP_ROW_LEFT, stepsInRow() - steps);
    }

    public Step addStepsGone(int steps) {
        return options.isDpcPlus() ? increase(bufferRowsGone, steps) : increase(TOP_ROW_LEFT, -steps);
    }

    /** In a sprite's y, for at most the steps of a row. */
    public Value heightOf(Value steps) {
        int perRow = grid.perRows() * stepsInRow();
        return grid.units() % perRow == 0
                ? times(steps, grid.units() / perRow)
                : lookUp("height of steps", table(stepsInRow(), n -> (n * grid.units() + perRow / 2) / perRow), steps);
    }

    /** How many of them make up a row. */
    public int bufferRows() {
        return scrolls && options.isDpcPlus() ? stepsInRow() : 1;
    }

    /** One of a row's buffer rows. */
    public Value bufferRow(Value row) {
        return times(row, bufferRows());
    }

    public Value firstBufferRow(Value row) {
        return bufferRows() == 1 ? row : minus(larger(bufferRow(row), bufferRowsGone), bufferRowsGone);
    }

    public Value lastBufferRow(Value row) {
        return bufferRows() == 1 ? row : minus(plus(bufferRow(row), bufferRows() - 1), bufferRowsGone);
    }

    /** For when a playfield is set. */
    public List<Step> take(Playfield playfield) {
        int index = Math.max(0, resolutions.indexOf(PlayfieldGrid.ofStrips(options, playfield)));
        return scrolls ? List.of(setStepsGone(literal(0))) : List.of(assign(resolution, index * Playfield.STRIPS));
    }

    @Override
    public Stage stage() {
        return Stage.PLAYFIELD;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(resolution, 0), assign(bufferRowsGone, 0));
    }

    private void tellKernel(Features features) {
        if (options.isDpcPlus()) {
            List<Integer> steps =
                    strips().map(strip -> strip.perRows() * bufferRows()).toList();
            for (int strip = 0; strip < Playfield.STRIPS; strip++) {
                features.setRowStep(strip, lookUp("row steps", steps, plus(resolution, strip)));
            }
            return;
        }
        if (grid.rows() != PlayfieldGrid.USUAL_ROWS) {
            features.define("pfres", grid.rows() + 1);
        }
        if (grid.topOf(1) != PlayfieldGrid.usualHeight(grid.rows())) {
            features.define("pfrowheight", grid.topOf(1));
        }
    }

    /** Converts a number by the grid of the strip that a column is in. */
    private Value inStrip(Value column, Value number, BiFunction<PlayfieldGrid, Value, Value> conversion) {
        if (resolutions.size() == 1) {
            return conversion.apply(grid, number);
        }
        List<PlayfieldGrid> grids = strips().distinct().toList();
        Preparation first = new Preparation();
        Value held = first.hold(number);
        Value strip = plus(masked(dividedBy(column, Playfield.STRIP), Playfield.STRIPS - 1), resolution);
        Cell which =
                first.copy(lookUp("grid of strip", strips().map(grids::indexOf).toList(), strip), "grid", false);
        Cell converted = Cell.nameless();
        first.add(new Step.Switch(
                which,
                grids.stream()
                        .map(one -> new Step.Switch.Case(
                                grids.indexOf(one), List.of(assign(converted, conversion.apply(one, held)))))
                        .toList()));
        return choose(equal(resolution, 0), conversion.apply(grid, number), first.then(converted));
    }

    private Stream<PlayfieldGrid> strips() {
        return resolutions.stream().flatMap(List::stream);
    }

    private static int rowsOf(List<PlayfieldGrid> strips) {
        return PlayfieldGrid.finest(strips).rows();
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
