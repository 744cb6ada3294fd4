package dev.woodgrain.ide.pixel;

import java.util.List;

/**
 * What an imported picture may become.
 *
 * @param widths the usual one first
 * @param takesColours whether its rows can have colours
 */
public record ImportTarget(List<Integer> widths, int leastRows, int mostRows, int mostFrames, boolean takesColours) {
    /** Of any height up to a limit, and with colours. */
    public ImportTarget(List<Integer> widths, int mostRows, int mostFrames) {
        this(widths, 1, mostRows, mostFrames, true);
    }

    /** One picture that can take the place of a drawing. */
    public static ImportTarget like(Drawing drawing) {
        return new ImportTarget(
                List.of(drawing.width()),
                drawing.height(),
                drawing.height(),
                1,
                !drawing.colours().isEmpty());
    }
}
