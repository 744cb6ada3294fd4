package dev.woodgrain.ide.lesson;

import dev.woodgrain.ide.layout.Area;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

/** A ring round what to take hold of, a dotted outline where it goes, and an arrow from one to the other. */
final class Marks extends Pane {
    private static final double MARGIN = 3;
    private static final double HEAD = 13;
    private static final double LEAST_BEND = 36;

    private final Rectangle ring = new Rectangle();
    private final Rectangle outline = new Rectangle();
    private final CubicCurve shaft = new CubicCurve();
    private final Polygon head = new Polygon(0, 0, -HEAD, -HEAD * 0.6, -HEAD, HEAD * 0.6);
    private final Group arrow = new Group(shaft, head);

    Marks() {
        ring.setId("lesson-ring");
        outline.setId("lesson-outline");
        shaft.setId("lesson-shaft");
        head.setId("lesson-head");
        getChildren().addAll(arrow, outline, ring);
        getChildren().forEach(mark -> mark.setManaged(false));
        getStyleClass().add("lesson-marks");
        setMouseTransparent(true);
        setMinSize(0, 0);
        show(Optional.empty(), Optional.empty());
    }

    /** The areas are the scene's. */
    void show(Optional<Area> from, Optional<Area> to) {
        Optional<Area> start = from.map(area -> here(area).grown(MARGIN));
        Optional<Area> end = to.map(this::here);
        fit(ring, start);
        fit(outline, end);
        arrow.setVisible(start.isPresent() && end.isPresent());
        start.ifPresent(tail -> end.ifPresent(tip -> join(tail, tip)));
    }

    /** The arrow comes in from the left, where blocks join. It leaves by the side of the ring that faces there. */
    private void join(Area tail, Area tip) {
        int way = tail.right() < tip.x() ? 1 : -1;
        double startX = way > 0 ? tail.right() : tail.x();
        double endX = tip.x() - HEAD;
        double bend = Math.max(LEAST_BEND, Math.abs(endX - startX) / 2);
        shaft.setStartX(startX);
        shaft.setStartY(tail.middleY());
        shaft.setControlX1(startX + way * bend);
        shaft.setControlY1(tail.middleY());
        shaft.setControlX2(endX - bend);
        shaft.setControlY2(tip.middleY());
        shaft.setEndX(endX);
        shaft.setEndY(tip.middleY());
        head.setTranslateX(tip.x() - 1);
        head.setTranslateY(tip.middleY());
    }

    private Area here(Area inScene) {
        Point2D corner = localToScene(0, 0);
        return inScene.moved(-corner.getX(), -corner.getY());
    }

    private static void fit(Rectangle mark, Optional<Area> place) {
        mark.setVisible(place.isPresent());
        place.ifPresent(area -> {
            mark.setX(area.x());
            mark.setY(area.y());
            mark.setWidth(area.width());
            mark.setHeight(area.height());
        });
    }
}
