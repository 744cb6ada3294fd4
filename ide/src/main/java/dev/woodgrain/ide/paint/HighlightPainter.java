package dev.woodgrain.ide.paint;

import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.document.Highlights;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Lettering;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Sheet;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what the running game marks on the blocks in view: glow, cycles, breakpoints, and where it has stopped. */
public final class HighlightPainter {
    private static final Color GLOW = Color.rgb(0xFF, 0xD5, 0x00, 0.8);
    private static final Color STOP = Color.rgb(0xD8, 0x1E, 0x1E);
    private static final Color HERE = Color.rgb(0x2F, 0xD0, 0x4A);
    private static final double SIGN = 16;

    private final GraphicsContext pen;
    private final Studio studio;
    private final Area clip;
    private final Highlights highlights;

    public HighlightPainter(GraphicsContext pen, Studio studio, Area clip, Highlights highlights) {
        this.pen = pen;
        this.studio = studio;
        this.clip = clip;
        this.highlights = highlights;
    }

    /** Before the blocks are painted, so that a stack glows only round its edge. */
    public void paintUnder(Sheet sheet) {
        for (Pile pile : sheet.piles(clip)) {
            if (highlights.heat().isEmpty()
                    && highlights
                            .running()
                            .contains(new Source.OfBlock(pile.stack().top().id()))) {
                pile.blocks(clip).forEach(block -> outline(block, GLOW, 11));
            }
        }
    }

    public void paintOver(Sheet sheet) {
        if (highlights.heat().isEmpty()
                && highlights.breakpoints().isEmpty()
                && highlights.stoppedAt().isEmpty()) {
            return;
        }
        List<Placed> visible = new ArrayList<>();
        sheet.visit(clip, visible::add);
        visible.forEach(block -> Optional.ofNullable(highlights.heat().get(sourceOf(block)))
                .ifPresent(cycles -> paintCycles(block, cycles)));
        visible.stream()
                .filter(block -> highlights.stoppedAt().equals(Optional.of(sourceOf(block))))
                .forEach(this::paintStopped);
        visible.forEach(block -> Optional.ofNullable(highlights.breakpoints().get(sourceOf(block)))
                .ifPresent(works -> paintBreakpoint(block, works)));
    }

    private void paintCycles(Placed block, int cycles) {
        String figure = Words.of("heat.cycles", cycles);
        Area heading = block.heading();
        double width = studio.typefaces().width(figure, Lettering.SMALL) + SIGN;
        Color fill = Dye.ofHeat(cycles).fill();
        Outlines.round(pen, new Area(heading.right() + 6, heading.middleY() - 9, width, 18));
        pen.setFill(fill);
        pen.fill();
        new PiecePainter(pen, studio.typefaces())
                .write(figure, Lettering.SMALL, Dye.inkOn(fill), heading.right() + 6 + SIGN / 2, heading.middleY());
    }

    private void paintStopped(Placed block) {
        outline(block, Dye.DARK_INK, 7);
        outline(block, HERE, 4.5);
        double tip = block.x() - SIGN / 2;
        double middle = block.heading().middleY();
        double[] xs = {tip, tip - SIGN, tip - SIGN};
        double[] ys = {middle, middle - 11, middle + 11};
        pen.setFill(HERE);
        pen.fillPolygon(xs, ys, xs.length);
        pen.setStroke(Dye.DARK_INK);
        pen.setLineWidth(1.5);
        pen.strokePolygon(xs, ys, xs.length);
    }

    /** One at which the game cannot stop is hollow. */
    private void paintBreakpoint(Placed block, boolean works) {
        Outlines.round(pen, new Area(block.x() - SIGN / 2 - 1, block.heading().middleY() - SIGN / 2, SIGN, SIGN));
        pen.setFill(works ? STOP : Color.WHITE);
        pen.fill();
        pen.setStroke(works ? Color.WHITE : STOP);
        pen.setLineWidth(2);
        pen.stroke();
    }

    private void outline(Placed block, Color colour, double width) {
        Outlines.trace(pen, block);
        pen.setStroke(colour);
        pen.setLineWidth(width);
        pen.stroke();
    }

    private static Source sourceOf(Placed block) {
        return new Source.OfBlock(block.id());
    }
}
