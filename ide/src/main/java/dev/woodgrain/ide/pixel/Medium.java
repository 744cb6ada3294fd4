package dev.woodgrain.ide.pixel;

import java.util.List;

/**
 * How the console shows a picture.
 *
 * @param clocks how many of a line's 160 colour clocks a pixel is wide
 * @param scanlines how high a pixel is. With several heights, the picture has so many equal strips side by side
 * @param ink the colour of lit pixels, where the rows have none of their own
 * @param paper the same for the other pixels
 * @param screenRows how many rows fill the screen, if the picture can have more; else 0
 */
public record Medium(int clocks, List<Double> scanlines, int ink, int paper, int screenRows) {
    /** How many scanlines high a colour clock is wide, on a 4:3 screen that shows 160 by 228. */
    public static final double CLOCK = 1.9;

    static final int WHITE = 0x0E;

    public Medium {
        scanlines = List.copyOf(scanlines);
    }

    /** White on black. */
    public static Medium of(int clocks, double scanlines) {
        return new Medium(clocks, List.of(scanlines), WHITE, 0, 0);
    }

    public Medium withStrips(List<Double> heights) {
        return new Medium(clocks, heights, ink, paper, screenRows);
    }

    public Medium withInk(int colour) {
        return new Medium(clocks, scanlines, colour, paper, screenRows);
    }

    public Medium withPaper(int colour) {
        return new Medium(clocks, scanlines, ink, colour, screenRows);
    }

    public Medium withScreenRows(int rows) {
        return new Medium(clocks, scanlines, ink, paper, rows);
    }
}
