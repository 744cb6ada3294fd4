package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.play.Picture;
import java.nio.IntBuffer;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The picture, as large as fits at 4:3, with hard edges to its pixels. An ImageView would blur them. */
final class Screen extends Region {
    static final double ASPECT = 4.0 / 3;
    private static final int MOST_ROWS = 320;

    private final Canvas canvas = new Canvas();
    private final IntBuffer pixels = IntBuffer.allocate(Picture.WIDTH * MOST_ROWS);
    private final PixelBuffer<IntBuffer> buffer =
            new PixelBuffer<>(Picture.WIDTH, MOST_ROWS, pixels, PixelFormat.getIntArgbPreInstance());
    private final WritableImage image = new WritableImage(buffer);
    private Optional<Picture> shown = Optional.empty();

    Screen(ObservableValue<Optional<Picture>> picture) {
        canvas.setManaged(false);
        canvas.setId("screen");
        getChildren().add(canvas);
        getStyleClass().add("glass");
        setMinSize(0, 0);
        picture.subscribe(next -> {
            shown = next;
            paint();
        });
    }

    /** How far across the picture a point of this node is, from 0 to 1. */
    double partAcross(double x) {
        return Math.max(0, Math.min(1, (x - canvas.getLayoutX()) / canvas.getWidth()));
    }

    /** How far down the picture a point of this node is, from 0 to 1. */
    double partDown(double y) {
        return Math.max(0, Math.min(1, (y - canvas.getLayoutY()) / canvas.getHeight()));
    }

    @Override
    protected void layoutChildren() {
        fit(canvas, this);
        paint();
    }

    /** Makes a canvas as large as fits at 4:3, in the middle of its parent. */
    static void fit(Canvas canvas, Region parent) {
        double width = parent.snapSizeX(Math.min(parent.getWidth(), parent.getHeight() * ASPECT));
        canvas.setWidth(width);
        canvas.setHeight(parent.snapSizeY(width / ASPECT));
        canvas.relocate(
                parent.snapPositionX((parent.getWidth() - width) / 2),
                parent.snapPositionY((parent.getHeight() - canvas.getHeight()) / 2));
    }

    private void paint() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Covering the whole canvas also drops what is still waiting to be drawn, as in a minimised window.
        graphics.setFill(Color.BLACK);
        graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        shown.ifPresent(picture -> {
            buffer.updateBuffer(changed -> {
                picture.copyTo(pixels);
                return null;
            });
            graphics.setImageSmoothing(false);
            graphics.drawImage(
                    image, 0, 0, Picture.WIDTH, picture.height(), 0, 0, canvas.getWidth(), canvas.getHeight());
        });
    }
}
