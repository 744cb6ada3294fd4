package dev.woodgrain.ide.pixel;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A tool and the way that it is used.
 *
 * @param solid whether rectangles and ellipses are filled
 * @param mirrorsAcross whether what is drawn on the left is drawn on the right as well
 * @param mirrorsDown the same for top and bottom
 * @param colour what it gives the rows that it draws in, if it changes them at all
 */
public record Brush(Tool tool, boolean solid, boolean mirrorsAcross, boolean mirrorsDown, OptionalInt colour) {
    public static Brush of(Tool tool) {
        return new Brush(tool, false, false, false, OptionalInt.empty());
    }

    /** The pixels that a stroke along some points draws or selects. */
    Set<Pixel> pixels(List<Pixel> points, Drawing drawing) {
        Pixel first = points.get(0);
        Pixel last = points.get(points.size() - 1);
        Set<Pixel> pixels = switch (tool) {
            case PENCIL, ERASER -> Figures.trail(points);
            case LINE -> Set.copyOf(Figures.line(first, last));
            case FILL ->
                Figures.flood(first, pixel -> drawing.holds(pixel) && drawing.isLit(pixel) == drawing.isLit(first));
            case RECTANGLE, SELECT -> shape(Figures.rectangle(first, last));
            case ELLIPSE, SELECT_ELLIPSE -> shape(Figures.ellipse(first, last));
            case LASSO -> Figures.polygon(points);
            case MOVE, EYEDROPPER -> Set.of();
        };
        return tool.selects() ? pixels : mirrored(pixels, drawing);
    }

    /** The drawing after a stroke along some points. */
    Drawing draw(List<Pixel> points, Drawing drawing, boolean erases) {
        Set<Pixel> pixels = Figures.where(pixels(points, drawing), drawing::holds);
        if (erases || !lights(points, drawing)) {
            return drawing.with(pixels, false);
        }
        List<Integer> bands = new ArrayList<>(drawing.colours());
        for (Pixel pixel : pixels) {
            colour.ifPresent(
                    chosen -> drawing.bandsOf(pixel.y(), Layer.PIXELS).forEach(band -> bands.set(band, chosen)));
        }
        return drawing.with(pixels, true).withColours(bands);
    }

    /**
     * Filling puts out what is lit in its colour already. So does a click of the pencil, which then mends a slip
     * without the eraser.
     */
    private boolean lights(List<Pixel> points, Drawing drawing) {
        Pixel first = points.get(0);
        boolean turnsOver = tool == Tool.FILL || (tool == Tool.PENCIL && points.size() == 1);
        boolean isDone = drawing.isLit(first) && (colour.isEmpty() || colour.equals(drawing.colourOf(first.y())));
        return turnsOver ? !isDone : tool != Tool.ERASER;
    }

    private Set<Pixel> shape(Set<Pixel> filled) {
        return solid || tool.selects() ? filled : Figures.outline(filled);
    }

    private Set<Pixel> mirrored(Set<Pixel> pixels, Drawing drawing) {
        Set<Pixel> all = new HashSet<>(pixels);
        if (mirrorsAcross) {
            all.addAll(Figures.each(all, pixel -> new Pixel(drawing.width() - 1 - pixel.x(), pixel.y())));
        }
        if (mirrorsDown) {
            all.addAll(Figures.each(all, pixel -> new Pixel(pixel.x(), drawing.height() - 1 - pixel.y())));
        }
        return all;
    }
}
