package dev.woodgrain.ide.pixel;

import dev.woodgrain.ide.layout.Area;
import java.util.Collections;

/**
 * Where the pixels of a picture lie when it is shown at some size, in their true shape.
 *
 * @param scale the height of a scanline on the screen
 */
public record Plan(int columns, int rows, Medium medium, double left, double top, double scale) {
    /** With a scanline one unit high, and its corner at 0, 0. */
    public static Plan of(Drawing drawing, Medium medium) {
        return new Plan(drawing.width(), drawing.height(), medium, 0, 0, 1);
    }

    public Plan scaledTo(double otherScale) {
        return new Plan(columns, rows, medium, left, top, otherScale);
    }

    public Plan centredIn(Area area) {
        return new Plan(
                columns,
                rows,
                medium,
                Math.rint(area.middleX() - width() / 2),
                Math.rint(area.middleY() - height() / 2),
                scale);
    }

    /** As large as fits. */
    public Plan fittedIn(Area area) {
        return scaledTo(scale * Math.min(area.width() / width(), area.height() / height()))
                .centredIn(area);
    }

    public double pixelWidth() {
        return medium.clocks() * Medium.CLOCK * scale;
    }

    /** In the strip that has the finest rows. */
    public double pixelHeight() {
        return Collections.min(medium.scanlines()) * scale;
    }

    public double width() {
        return columns * pixelWidth();
    }

    public double height() {
        return rows * pixelHeight();
    }

    public Area whole() {
        return between(left, top, left + width(), top + height());
    }

    /** Its edges are whole numbers, so that neighbours meet without a seam. */
    public Area areaOf(Pixel pixel) {
        double height = heightIn(pixel.x());
        return between(
                left + pixel.x() * pixelWidth(),
                top + Math.min(height(), pixel.y() * height),
                left + (pixel.x() + 1) * pixelWidth(),
                top + Math.min(height(), (pixel.y() + 1) * height));
    }

    /** One of so many equal bands across the picture. */
    public Area band(int band, int bands) {
        return between(left, top + band * height() / bands, left + width(), top + (band + 1) * height() / bands);
    }

    public Pixel pixelAt(double x, double y) {
        int column = (int) Math.floor((x - left) / pixelWidth());
        return new Pixel(column, (int) Math.floor((y - top) / heightIn(column)));
    }

    /** The nearest, for a point above or below the picture. */
    public int bandAt(double y, int bands) {
        return Math.max(0, Math.min(bands - 1, (int) ((y - top) * bands / height())));
    }

    private double heightIn(int column) {
        int strip =
                Math.max(0, Math.min(column, columns - 1)) * medium.scanlines().size() / columns;
        return medium.scanlines().get(strip) * scale;
    }

    private static Area between(double left, double top, double right, double bottom) {
        return new Area(
                Math.rint(left),
                Math.rint(top),
                Math.rint(right) - Math.rint(left),
                Math.rint(bottom) - Math.rint(top));
    }
}
