package dev.woodgrain.ide.layout;

import java.util.ArrayList;
import java.util.List;

/** Measured blocks, one below the other. */
public record Column(List<Box> boxes, double width, double height) {
    static Column of(List<Box> boxes) {
        double width = 0;
        double height = 0;
        for (Box box : boxes) {
            width = Math.max(width, box.reach());
            height += box.height();
        }
        return new Column(boxes, width, height);
    }

    /** Those of the blocks that touch an area, when the first is at x, y. */
    public List<Placed> at(double x, double y, Area clip) {
        List<Placed> placed = new ArrayList<>();
        double top = y;
        for (Box box : boxes) {
            if (top >= clip.bottom()) {
                break;
            }
            if (top + box.height() + Sizes.NOTCH_DEPTH > clip.y() && x < clip.right() && x + box.reach() > clip.x()) {
                placed.add(new Placed(box, x, top));
            }
            top += box.height();
        }
        return placed;
    }
}
