package dev.woodgrain.codegen.generator.playfield;

import dev.woodgrain.blocks.project.PlayfieldGrid;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Colours, from the top, that share the height of so many playfield rows evenly.
 *
 * @param grid where those rows lie on the screen
 */
record Bands(List<Integer> colours, int rows, PlayfieldGrid grid) {
    static final int SHADES = 8;

    private static final int HUE = 0xF0;

    /** From 0 for the darkest to 7. */
    static int shadeOf(int colour) {
        return (colour & ~HUE) / 2;
    }

    static int inShade(int colour, int shade) {
        return (colour & HUE) | shade * 2;
    }

    /** With no colour more than so many shades from one. */
    Bands near(int shade, int reach) {
        return new Bands(
                colours.stream()
                        .map(colour ->
                                inShade(colour, Math.max(shade - reach, Math.min(shade + reach, shadeOf(colour)))))
                        .toList(),
                rows,
                grid);
    }

    /** The colour so many parts of a row from the top. Below the last row they start again, or the last goes on. */
    int at(int parts, int partsInRow, boolean wraps) {
        int index = parts * colours.size() / (partsInRow * rows);
        return colours.get(wraps ? index % colours.size() : Math.min(index, colours.size() - 1));
    }

    /** One for each of so many rows from one on, where a row cannot have more. */
    List<Integer> ofRows(int from, int count, boolean wraps) {
        return IntStream.range(from, from + count)
                .mapToObj(row -> at(2 * row + 1, 2, wraps))
                .toList();
    }
}
