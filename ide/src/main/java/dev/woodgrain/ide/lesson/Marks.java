package dev.woodgrain.ide.lesson;

import dev.woodgrain.ide.layout.Area;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;

/** A ring round what to take hold of, a dotted outline where it goes, and an arrow from one to the other. */
final class Marks extends Pane {
    private static final double MARGIN = 3;
    private static final double HEAD = 13;
    private static final double LEAST_BEND = 36;

    private final Rectangle ring = new Rectangle();
    private final Rectangle outline = new Rectangle();
    private final CubicCurve shaft = new CubicCurve();
    private final Polygon head = new Polygon(0, 0, -HEAD, -HEAD * 0.6, -HEAD, HEAD * 0.6);
    private final Rotate turn = new Rotate();
    private final Group arrow = new Group(shaft, head);

    Marks() {
        ring.setId("lesson-ring");
        outline.setId("lesson-outline");
        shaft.setId("lesson-shaft");
        head.setId("lesson-head");
        head.getTransforms().add(turn);
        getChildren().addAll(arrow, outline, ring);
        getChildren().forEach(mark -> mark.setManaged(false));
        getStyleClass().add("lesson-marks");
        setMouseTransparent(true);
        setMinSize(0, 0);
        showField(Optional.empty());
    }

    /** A field is small, so an arrow points up at it. Areas are the scene's. */
    void showField(Optional<Area> field) {
        showDrag(field, Optional.empty());
        arrow.setVisible(field.isPresent());
        field.map(this::here).ifPresent(area -> {
            Point2D tip = new Point2D(area.middleX(), area.bottom() + 2 * MARGIN);
            Point2D tail = tip.add(LEAST_BEND, LEAST_BEND + HEAD);
            bend(tail, tail.subtract(LEAST_BEND, 0), tip.add(0, LEAST_BEND), tip.add(0, HEAD));
            aim(tip, -90);
        });
    }

    void showDrag(Optional<Area> from, Optional<Area> to) {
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
        Point2D start = new Point2D(way > 0 ? tail.right() : tail.x(), tail.middleY());
        Point2D end = new Point2D(tip.x() - HEAD, tip.middleY());
        double reach = Math.max(LEAST_BEND, Math.abs(end.getX() - start.getX()) / 2);
        bend(start, start.add(way * reach, 0), end.subtract(reach, 0), end);
        aim(end.add(HEAD, 0), 0);
    }

    private void bend(Point2D start, Point2D leaving, Point2D arriving, Point2D end) {
        shaft.setStartX(start.getX());
        shaft.setStartY(start.getY());
        shaft.setControlX1(leaving.getX());
        shaft.setControlY1(leaving.getY());
        shaft.setControlX2(arriving.getX());
        shaft.setControlY2(arriving.getY());
        shaft.setEndX(end.getX());
        shaft.setEndY(end.getY());
    }

    private void aim(Point2D tip, double degrees) {
        head.setTranslateX(tip.getX());
        head.setTranslateY(tip.getY());
        turn.setAngle(degrees);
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
