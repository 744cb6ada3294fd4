package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.ide.layout.Area;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws a sprite or a playfield small, light on a dark screen. */
public final class Thumbnails {
    private static final Color SCREEN = Color.rgb(0x1B, 0x16, 0x24);
    private static final Color LIT = Color.rgb(0xFF, 0xE2, 0x7A);

    private Thumbnails() {}

    public static Canvas of(Picture picture, double width, double height) {
        Canvas canvas = new Canvas(width, height);
        draw(canvas.getGraphicsContext2D(), picture, new Area(0, 0, width, height));
        return canvas;
    }

    static void draw(GraphicsContext pen, Picture picture, Area area) {
        pen.setFill(SCREEN);
        pen.fillRoundRect(area.x(), area.y(), area.width(), area.height(), 5, 5);
        Area inner = area.grown(-2);
        double across = inner.width() / picture.width();
        double down = inner.height() / picture.height();
        if (picture.width() <= Animation.WIDE) {
            // A sprite keeps its proportions, where a playfield fills the screen.
            across = Math.min(across, 2 * down);
            down = Math.min(across, down);
        }
        double left = inner.middleX() - across * picture.width() / 2;
        double top = inner.middleY() - down * picture.height() / 2;
        pen.setFill(LIT);
        pen.beginPath();
        for (int y = 0; y < picture.height(); y++) {
            String row = picture.rows().get(y) + Picture.OFF;
            for (int x = row.indexOf(Picture.ON); x >= 0; x = row.indexOf(Picture.ON, row.indexOf(Picture.OFF, x))) {
                pen.rect(left + x * across, top + y * down, (row.indexOf(Picture.OFF, x) - x) * across, down);
            }
        }
        pen.fill();
    }
}
