package dev.woodgrain.ide.layout;

/**
 * Which part of the canvas is in view.
 *
 * @param x the canvas point at the view's top left corner, with y
 */
public record Camera(double x, double y, double zoom) {
    public static final Camera HOME = new Camera(0, 0, 1);
    public static final double ZOOM_STEP = 1.2;
    public static final double LEAST_ZOOM = 0.1;
    public static final double MOST_ZOOM = 3;

    /** Below this zoom text cannot be read, and blocks are bare rectangles. */
    public static final double LEGIBLE_FROM = 0.42;

    /** The room, in pixels of the view, that is left round what is brought into sight. */
    private static final double MARGIN = 28;

    public double canvasX(double viewX) {
        return x + viewX / zoom;
    }

    public double canvasY(double viewY) {
        return y + viewY / zoom;
    }

    public Area inView(Area area) {
        return new Area((area.x() - x) * zoom, (area.y() - y) * zoom, area.width() * zoom, area.height() * zoom);
    }

    /** What a view of this size shows. */
    public Area sees(double width, double height) {
        return new Area(x, y, width / zoom, height / zoom);
    }

    /** Moves the view by so many of its own pixels. */
    public Camera panned(double right, double down) {
        return new Camera(x + right / zoom, y + down / zoom, zoom);
    }

    /** Zooms so that what is at a point of the view stays there. */
    public Camera zoomed(double factor, double viewX, double viewY) {
        double next = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
        return new Camera(canvasX(viewX) - viewX / next, canvasY(viewY) - viewY / next, next);
    }

    /** Shows all of an area in the middle of the view, at no more than 100 %. */
    public static Camera fitting(Area area, double width, double height) {
        double fit = Math.min((width - 2 * MARGIN) / area.width(), (height - 2 * MARGIN) / area.height());
        double zoom = Math.max(LEAST_ZOOM, Math.min(1, fit));
        return new Camera(area.middleX() - width / 2 / zoom, area.middleY() - height / 2 / zoom, zoom);
    }

    /** Puts the top left corner of an area near that of the view. */
    public Camera startingAt(Area area) {
        return new Camera(area.x() - MARGIN / zoom, area.y() - MARGIN / zoom, zoom);
    }

    /** Pans as little as brings an area into view. If it is out of sight altogether, it gets room round it too. */
    public Camera showing(Area area, double width, double height) {
        Area seen = sees(width, height);
        Area wanted = area.grown(MARGIN / zoom);
        double left = Math.min(wanted.x(), Math.max(x, wanted.right() - seen.width()));
        double top = Math.min(wanted.y(), Math.max(y, wanted.bottom() - seen.height()));
        if (!seen.grown(Sizes.ROW * 2).overlaps(area)) {
            top = area.y() - seen.height() / 3;
            left = left == x ? x : area.x() - Math.max(MARGIN / zoom, (seen.width() - area.width()) / 3);
        }
        return new Camera(left, top, zoom);
    }
}
