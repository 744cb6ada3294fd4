package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Box;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Sizes;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** Traces the shapes of blocks as the current path, to be filled or stroked. */
public final class Outlines {
    private static final double HAT_WIDTH = 92;
    private static final double SLOPE = 9;

    private Outlines() {}

    public static void trace(GraphicsContext pen, Placed block) {
        switch (block.box().shape()) {
            case NUMBER -> round(pen, block.heading());
            case TRUTH -> pointed(pen, block.heading());
            default -> statement(pen, block);
        }
    }

    public static void round(GraphicsContext pen, Area area) {
        rounded(pen, area, Math.min(area.height() / 2, Sizes.ROW / 2));
    }

    public static void rounded(GraphicsContext pen, Area area, double radius) {
        // How far a Bézier's handles lie from the corner, for a quarter circle.
        double handle = radius * 0.448;
        double left = area.x();
        double top = area.y();
        double right = area.right();
        double bottom = area.bottom();
        pen.beginPath();
        pen.moveTo(left + radius, top);
        pen.lineTo(right - radius, top);
        pen.bezierCurveTo(right - handle, top, right, top + handle, right, top + radius);
        pen.lineTo(right, bottom - radius);
        pen.bezierCurveTo(right, bottom - handle, right - handle, bottom, right - radius, bottom);
        pen.lineTo(left + radius, bottom);
        pen.bezierCurveTo(left + handle, bottom, left, bottom - handle, left, bottom - radius);
        pen.lineTo(left, top + radius);
        pen.bezierCurveTo(left, top + handle, left + handle, top, left + radius, top);
        pen.closePath();
    }

    public static void pointed(GraphicsContext pen, Area area) {
        double point = Sizes.point(area.height());
        pen.beginPath();
        pen.moveTo(area.x(), area.middleY());
        pen.lineTo(area.x() + point, area.y());
        pen.lineTo(area.right() - point, area.y());
        pen.lineTo(area.right(), area.middleY());
        pen.lineTo(area.right() - point, area.bottom());
        pen.lineTo(area.x() + point, area.bottom());
        pen.closePath();
    }

    private static void statement(GraphicsContext pen, Placed block) {
        Box box = block.box();
        double left = block.x();
        double right = left + box.width();
        double top = block.heading().y();
        double bottom = block.y() + box.height();
        double corner = Sizes.CORNER;
        pen.beginPath();
        if (box.shape() == Shape.HAT) {
            double crown = top - Sizes.HAT * 4 / 3;
            pen.moveTo(left, top);
            pen.bezierCurveTo(left + HAT_WIDTH / 4, crown, left + HAT_WIDTH * 3 / 4, crown, left + HAT_WIDTH, top);
        } else {
            pen.moveTo(left, top + corner);
            pen.quadraticCurveTo(left, top, left + corner, top);
            notch(pen, left, top, 1);
        }
        for (int i = 0; i < box.bars().size(); i++) {
            Area bar = block.area(box.bars().get(i));
            pen.lineTo(right - corner, bar.y());
            pen.quadraticCurveTo(right, bar.y(), right, bar.y() + corner);
            pen.lineTo(right, bar.bottom() - corner);
            pen.quadraticCurveTo(right, bar.bottom(), right - corner, bar.bottom());
            if (i < box.mouths().size()) {
                mouth(pen, left + Sizes.SPINE, bar.bottom(), box.mouths().get(i));
            }
        }
        if (box.shape().joinsBelow()) {
            notch(pen, left, bottom, -1);
        }
        pen.lineTo(left + corner, bottom);
        pen.quadraticCurveTo(left, bottom, left, bottom - corner);
        pen.closePath();
    }

    private static void mouth(GraphicsContext pen, double left, double top, Box.Mouth mouth) {
        double bottom = top + mouth.height();
        List<Box> inside = mouth.column().boxes();
        notch(pen, left, top, -1);
        pen.lineTo(left + Sizes.CORNER, top);
        pen.quadraticCurveTo(left, top, left, top + Sizes.CORNER);
        pen.lineTo(left, bottom - Sizes.CORNER);
        pen.quadraticCurveTo(left, bottom, left + Sizes.CORNER, bottom);
        if (inside.isEmpty() || inside.get(inside.size() - 1).shape().joinsBelow()) {
            notch(pen, left, bottom, 1);
        }
    }

    /** The dip in an edge that starts at {@code left}, traced rightwards (1) or leftwards (-1). */
    private static void notch(GraphicsContext pen, double left, double y, int way) {
        double start = left + Sizes.NOTCH_LEFT + (way > 0 ? 0 : Sizes.NOTCH_WIDTH);
        double end = start + way * Sizes.NOTCH_WIDTH;
        double slope = way * SLOPE;
        double floor = y + Sizes.NOTCH_DEPTH;
        pen.lineTo(start, y);
        pen.bezierCurveTo(start + slope / 2, y, start + slope / 2, floor, start + slope, floor);
        pen.lineTo(end - slope, floor);
        pen.bezierCurveTo(end - slope / 2, floor, end - slope / 2, y, end, y);
    }
}
