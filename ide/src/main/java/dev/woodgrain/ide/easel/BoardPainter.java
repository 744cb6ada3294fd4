package dev.woodgrain.ide.easel;

import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.paint.Dye;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Layer;
import dev.woodgrain.ide.pixel.Pixel;
import dev.woodgrain.ide.pixel.Plan;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints the drawing large, with its grid, its strips of colours, the selection and the cursor. */
record BoardPainter(GraphicsContext pen, Kit kit, Drawing drawing, Plan plan) {
    static final double STRIP_WIDTH = 26;
    static final double STRIP_GAP = 8;

    /** A grey that shows on every colour of the console, and in every theme. */
    private static final Color LINES = Color.gray(0.5);

    private static final Color GUIDE = Color.web("#f27b21");
    private static final double ONION_SKIN = 0.28;
    private static final double SMALLEST_GRID = 5;
    private static final int COLUMNS_IN_A_BYTE = 8;

    /** The colours of the pixels are on the picture's left, and those of the background on its right. */
    static Area strip(Layer layer, Area beside) {
        double x = layer == Layer.PIXELS ? beside.x() - STRIP_GAP - STRIP_WIDTH : beside.right() + STRIP_GAP;
        return new Area(x, beside.y(), STRIP_WIDTH, beside.height());
    }

    void paint() {
        Sketches.paintBackground(pen, drawing, plan);
        pen.setGlobalAlpha(ONION_SKIN);
        kit.onionSkin.get().ifPresent(other -> Sketches.paintPixels(pen, other, plan));
        pen.setGlobalAlpha(1);
        Sketches.paintPixels(pen, drawing, plan);
        if (kit.showsGrid.get()) {
            paintGrid();
        }
        outline(plan.whole().grown(1), LINES, 1);
        Stream.of(Layer.values()).forEach(this::paintStrip);
        paintGuides();
        paintSelection();
        kit.cursor.get().filter(drawing::holds).map(plan::areaOf).ifPresent(area -> {
            outline(area.grown(1), Color.BLACK, 3);
            outline(area.grown(1), GUIDE, 2);
        });
    }

    private void paintGrid() {
        Area whole = plan.whole();
        for (int x = 0; x < drawing.width(); x++) {
            Area top = plan.areaOf(new Pixel(x, 0));
            boolean startsAByte = x % COLUMNS_IN_A_BYTE == 0;
            pen.setFill(LINES.deriveColor(0, 1, 1, startsAByte ? 0.7 : 0.35));
            if (x > 0 && (startsAByte || plan.pixelWidth() >= SMALLEST_GRID)) {
                pen.fillRect(top.x(), whole.y(), 1, whole.height());
            }
            pen.setFill(LINES.deriveColor(0, 1, 1, 0.35));
            for (int y = 1; y < drawing.height() && top.height() >= SMALLEST_GRID; y++) {
                pen.fillRect(top.x(), plan.areaOf(new Pixel(x, y)).y(), top.width(), 1);
            }
        }
    }

    private void paintStrip(Layer layer) {
        List<Integer> bands = layer.of(drawing);
        for (int band = 0; band < bands.size(); band++) {
            Area area = strip(layer, plan.band(band, bands.size()));
            pen.setFill(Dye.ofConsole(bands.get(band)));
            Sketches.fill(pen, area);
            if (area.height() >= SMALLEST_GRID) {
                pen.setFill(LINES.deriveColor(0, 1, 1, 0.5));
                pen.fillRect(area.x(), area.y(), area.width(), 1);
            }
        }
        if (!bands.isEmpty()) {
            outline(strip(layer, plan.whole()).grown(1), LINES, 1);
        }
    }

    /** The axes of mirroring, and the foot of each screenful of a tall picture. */
    private void paintGuides() {
        Area whole = plan.whole();
        pen.setStroke(GUIDE);
        pen.setLineWidth(2);
        pen.setLineDashes(8, 6);
        if (kit.mirrorsAcross.get()) {
            pen.strokeLine(whole.middleX(), whole.y() - STRIP_GAP, whole.middleX(), whole.bottom() + STRIP_GAP);
        }
        if (kit.mirrorsDown.get()) {
            pen.strokeLine(whole.x(), whole.middleY(), whole.right(), whole.middleY());
        }
        int screen = plan.medium().screenRows();
        for (int row = screen; screen > 0 && row < drawing.height(); row += screen) {
            double y = plan.band(row, drawing.height()).y();
            pen.strokeLine(whole.x(), y, whole.right(), y);
        }
        pen.setLineDashes();
    }

    private void paintSelection() {
        Set<Pixel> selected = kit.easel.selected();
        for (Pixel pixel : selected) {
            Area area = plan.areaOf(pixel);
            pen.setFill(Color.DODGERBLUE.deriveColor(0, 1, 1, 0.3));
            Sketches.fill(pen, area);
            pen.setFill(Color.DODGERBLUE);
            Map.of(
                            pixel.moved(-1, 0), new Area(area.x(), area.y(), 0, area.height()),
                            pixel.moved(1, 0), new Area(area.right(), area.y(), 0, area.height()),
                            pixel.moved(0, -1), new Area(area.x(), area.y(), area.width(), 0),
                            pixel.moved(0, 1), new Area(area.x(), area.bottom(), area.width(), 0))
                    .forEach((neighbour, edge) -> {
                        if (!selected.contains(neighbour)) {
                            Sketches.fill(pen, edge.grown(1));
                        }
                    });
        }
    }

    private void outline(Area area, Color colour, double width) {
        pen.setStroke(colour);
        pen.setLineWidth(width);
        pen.strokeRect(area.x() + width / 2, area.y() + width / 2, area.width() - width, area.height() - width);
    }
}
