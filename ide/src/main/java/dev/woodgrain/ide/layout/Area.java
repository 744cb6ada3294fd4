package dev.woodgrain.ide.layout;

/** A rectangle. */
public record Area(double x, double y, double width, double height) {
    /** Larger than any canvas. */
    public static final Area EVERYWHERE = new Area(-1e10, -1e10, 2e10, 2e10);

    public static Area between(double x, double y, double otherX, double otherY) {
        return new Area(Math.min(x, otherX), Math.min(y, otherY), Math.abs(x - otherX), Math.abs(y - otherY));
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double middleX() {
        return x + width / 2;
    }

    public double middleY() {
        return y + height / 2;
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    public boolean overlaps(Area other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public Area moved(double right, double down) {
        return new Area(x + right, y + down, width, height);
    }

    public Area grown(double margin) {
        return new Area(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Area union(Area other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    /** The part that this shares with an area that it overlaps. */
    public Area within(Area other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }
}
