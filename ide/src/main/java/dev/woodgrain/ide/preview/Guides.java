package dev.woodgrain.ide.preview;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.ide.debug.Geometry;
import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.theme.Fonts;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** Draws over the picture: a box round each sprite, the playfield's grid, and the place that the pointer is on. */
final class Guides extends Region {
    private static final Color GRID = Color.rgb(255, 255, 255, 0.28);
    private static final Color BOX = Color.rgb(0x50, 0xFF, 0xFF);
    private static final double TEXT_SIZE = 10;

    private final Canvas canvas = new Canvas();
    private final ObservableValue<Optional<Picture>> picture;
    private final StringProperty pointedAt = new SimpleStringProperty("");

    Guides(ObservableValue<Optional<Picture>> picture, Television television, BooleanProperty shown) {
        this.picture = picture;
        canvas.setManaged(false);
        getChildren().add(canvas);
        setId("guides");
        setMinSize(0, 0);
        setMouseTransparent(true);
        visibleProperty().bind(shown);
        picture.subscribe(this::paint);
        shown.subscribe(this::paint);
        television.addEventHandler(MouseEvent.MOUSE_MOVED, this::point);
        television.addEventHandler(MouseEvent.MOUSE_EXITED, event -> pointedAt.set(""));
    }

    /** In the numbers that blocks use. Empty while the pointer is elsewhere. */
    ObservableValue<String> pointedAt() {
        return pointedAt;
    }

    @Override
    protected void layoutChildren() {
        Screen.fit(canvas, this);
        paint();
    }

    private void point(MouseEvent event) {
        Point2D point = canvas.sceneToLocal(event.getSceneX(), event.getSceneY());
        pointedAt.set(picture.getValue()
                .filter(any -> isVisible() && canvas.contains(point))
                .flatMap(shown -> shown.status()
                        .geometry()
                        .map(geometry -> describe(
                                (int) (point.getX() * Picture.WIDTH / canvas.getWidth()),
                                (int) (point.getY() * shown.height() / canvas.getHeight()),
                                geometry)))
                .orElse(""));
    }

    private static String describe(int pixel, int row, Geometry geometry) {
        List<Integer> edges = geometry.rowEdges();
        int column = Math.floorDiv(pixel - PlayfieldGrid.LEFT, PlayfieldGrid.COLUMN_WIDTH);
        long fieldRow = edges.stream().filter(edge -> edge <= row).count() - 1;
        boolean isInField = column >= 0 && column < Playfield.WIDTH && fieldRow >= 0 && fieldRow < edges.size() - 1;
        return Words.of(
                isInField ? "guides.in-field" : "guides.place",
                geometry.xAt(pixel),
                geometry.yAt(row),
                column,
                fieldRow);
    }

    private void paint() {
        if (isVisible()) {
            GraphicsContext pen = canvas.getGraphicsContext2D();
            pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            picture.getValue()
                    .ifPresent(shown -> shown.status().geometry().ifPresent(geometry -> {
                        double across = canvas.getWidth() / Picture.WIDTH;
                        double down = canvas.getHeight() / shown.height();
                        paintGrid(pen, geometry.rowEdges(), across, down);
                        shown.status().boxes().forEach(box -> paintBox(pen, box, across, down));
                    }));
        }
    }

    private static void paintGrid(GraphicsContext pen, List<Integer> edges, double across, double down) {
        double top = Math.rint(edges.get(0) * down);
        double height = Math.rint(edges.get(edges.size() - 1) * down) - top;
        double left = Math.rint(PlayfieldGrid.LEFT * across);
        pen.setFill(GRID);
        for (int column = 0; column <= Playfield.WIDTH; column++) {
            pen.fillRect(Math.rint(PlayfieldGrid.leftOf(column) * across), top, 1, height);
        }
        for (int edge : edges) {
            pen.fillRect(left, Math.rint(edge * down), PlayfieldGrid.leftOf(Playfield.WIDTH) * across - left, 1);
        }
    }

    private static void paintBox(GraphicsContext pen, Geometry.Box box, double across, double down) {
        double x = Math.rint(box.left() * across) - 0.5;
        double y = Math.rint(box.top() * down) - 0.5;
        pen.setFont(Fonts.regular(TEXT_SIZE));
        pen.setStroke(Color.BLACK);
        pen.setLineWidth(3);
        pen.strokeRect(x, y, Math.rint(box.width() * across) + 1, Math.rint(box.height() * down) + 1);
        pen.strokeText(box.name(), x, y - 3);
        pen.setStroke(BOX);
        pen.setLineWidth(1);
        pen.strokeRect(x, y, Math.rint(box.width() * across) + 1, Math.rint(box.height() * down) + 1);
        pen.setFill(BOX);
        pen.fillText(box.name(), x, y - 3);
    }
}
