package dev.woodgrain.ide.easel;

import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.paint.Dye;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.pixel.Pixel;
import dev.woodgrain.ide.pixel.Plan;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints drawings in their colours and their true shape. */
public final class Sketches {
    private static final double MARGIN = 3;
    private static final double CORNER = 8;

    private Sketches() {}

    /** A thumbnail. */
    public static Canvas of(Drawing drawing, Medium medium, double width, double height) {
        Canvas canvas = new Canvas(width, height);
        fill(canvas, drawing, medium);
        return canvas;
    }

    static void fill(Canvas canvas, Drawing drawing, Medium medium) {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.setFill(Dye.ofConsole(medium.paper()));
        pen.fillRoundRect(0, 0, canvas.getWidth(), canvas.getHeight(), CORNER, CORNER);
        Plan plan =
                Plan.of(drawing, medium).fittedIn(new Area(0, 0, canvas.getWidth(), canvas.getHeight()).grown(-MARGIN));
        paintBackground(pen, drawing, plan);
        paintPixels(pen, drawing, plan);
    }

    public static void paintBackground(GraphicsContext pen, Drawing drawing, Plan plan) {
        List<Integer> bands = orElse(drawing.backgrounds(), plan.medium().paper());
        for (int band = 0; band < bands.size(); band++) {
            pen.setFill(Dye.ofConsole(bands.get(band)));
            fill(pen, plan.band(band, bands.size()));
        }
    }

    /** A band of colour may begin inside a row, so each pixel is painted in as many pieces as it has bands. */
    public static void paintPixels(GraphicsContext pen, Drawing drawing, Plan plan) {
        List<Integer> bands = orElse(drawing.colours(), plan.medium().ink());
        List<Color> paints = bands.stream().map(Dye::ofConsole).toList();
        for (int y = 0; y < drawing.height(); y++) {
            for (int x = 0; x < drawing.width(); x++) {
                if (drawing.picture().isLit(x, y)) {
                    paintPixel(pen, plan.areaOf(new Pixel(x, y)), paints, plan);
                }
            }
        }
    }

    static void fill(GraphicsContext pen, Area area) {
        pen.fillRect(area.x(), area.y(), area.width(), area.height());
    }

    private static void paintPixel(GraphicsContext pen, Area pixel, List<Color> bands, Plan plan) {
        int last = plan.bandAt(pixel.bottom(), bands.size());
        for (int band = plan.bandAt(pixel.y(), bands.size()); band <= last; band++) {
            Area across = plan.band(band, bands.size());
            double top = Math.max(pixel.y(), across.y());
            double height = Math.min(pixel.bottom(), across.bottom()) - top;
            if (height > 0 && pixel.width() > 0) {
                pen.setFill(bands.get(band));
                pen.fillRect(pixel.x(), top, pixel.width(), height);
            }
        }
    }

    private static List<Integer> orElse(List<Integer> bands, int colour) {
        return bands.isEmpty() ? List.of(colour) : bands;
    }
}
