package dev.woodgrain.blocks.project;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Where the playfield's pixels lie on the screen. Across, it counts the 160 pixels of a line. Down, it counts from the
 * playfield's top in the units of a sprite's y: two scanlines on the standard kernel, and one on DPC+.
 *
 * @param rows how many are seen
 * @param units together with the next, the height of a row: so many units …
 * @param perRows … make so many rows. On DPC+ these are 256 and what the kernel adds to its row counter in each line
 */
public record PlayfieldGrid(int rows, int units, int perRows) {
    public static final int LEFT = 16;
    public static final int COLUMN_WIDTH = 4;
    public static final int USUAL_ROWS = 11;
    public static final int MOST_SUPERCHIP_ROWS = 31;
    public static final int DPC_PLUS_LINES = 176;
    /** The tallest picture that leaves the standard kernel time for the rest of the frame. */
    public static final int MOST_STANDARD_UNITS = 93;

    /** What batari Basic shares out among the rows, of which the last is hidden. */
    private static final int STANDARD_UNITS = 96;

    /** Under a shorter picture, stock batari Basic's timer overflows and the frame comes out short. */
    private static final int LEAST_STANDARD_UNITS = 62;

    private static final int WHOLE_ROW = 256;

    /** The grid of a game's playfields, but for those that have rows of their own. */
    public static PlayfieldGrid of(Options options) {
        int rows = Math.min(options.playfieldRows(), mostRows(options));
        if (options.isDpcPlus()) {
            return onDpcPlus(rows);
        }
        int height = options.rowHeight() == 0 ? usualHeight(rows) : options.rowHeight();
        return new PlayfieldGrid(rows, Math.max(leastHeight(rows), Math.min(mostHeight(rows), height)), 1);
    }

    /** One for each strip of eight columns. */
    public static List<PlayfieldGrid> ofStrips(Options options, Playfield playfield) {
        return options.isDpcPlus() && !playfield.ownRows().isEmpty()
                ? playfield.ownRows().stream().map(PlayfieldGrid::onDpcPlus).toList()
                : Collections.nCopies(Playfield.STRIPS, of(options));
    }

    /** That of the strip with the most rows. */
    public static PlayfieldGrid finest(Options options, Playfield playfield) {
        return finest(ofStrips(options, playfield));
    }

    public static PlayfieldGrid finest(List<PlayfieldGrid> strips) {
        return Collections.max(strips, Comparator.comparingInt(PlayfieldGrid::rows));
    }

    /** The console's own RAM holds the usual number. */
    public static int mostRows(Options options) {
        if (options.isDpcPlus()) {
            return DPC_PLUS_LINES;
        }
        return options.superchip() != Options.Superchip.NEVER
                        && options.cartridge().canHaveSuperchip()
                ? MOST_SUPERCHIP_ROWS
                : USUAL_ROWS;
    }

    /** On the standard kernel. */
    public static int usualHeight(int rows) {
        return STANDARD_UNITS / (rows + 1);
    }

    /** On the standard kernel. */
    public static int leastHeight(int rows) {
        return (LEAST_STANDARD_UNITS + rows - 1) / rows;
    }

    /** On the standard kernel. */
    public static int mostHeight(int rows) {
        return MOST_STANDARD_UNITS / rows;
    }

    /** The last row may be cut short, but it always shows. */
    private static PlayfieldGrid onDpcPlus(int rows) {
        int step = rows * WHOLE_ROW / DPC_PLUS_LINES;
        boolean reachesLastRow = (DPC_PLUS_LINES - 1) * step / WHOLE_ROW >= rows - 1;
        return new PlayfieldGrid(rows, WHOLE_ROW, Math.min(WHOLE_ROW - 1, reachesLastRow ? step : step + 1));
    }

    public static int leftOf(int column) {
        return LEFT + COLUMN_WIDTH * column;
    }

    public int topOf(int row) {
        return (row * units + perRows - 1) / perRows;
    }

    public int rowAt(int y) {
        return y * perRows / units;
    }

    /** The first y below the playfield. */
    public int bottom() {
        return units == WHOLE_ROW ? DPC_PLUS_LINES : topOf(rows);
    }

    /** How much taller than usual the standard kernel's picture is, which comes off the time for the game. */
    public int extraUnits() {
        return units == WHOLE_ROW ? 0 : Math.max(0, bottom() - USUAL_ROWS * usualHeight(USUAL_ROWS));
    }

    /** Whether all rows have the same height, which is then {@code topOf(1)}. */
    public boolean isEven() {
        return units % perRows == 0;
    }
}
