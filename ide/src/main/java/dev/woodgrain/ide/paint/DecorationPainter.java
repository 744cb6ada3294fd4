package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Lettering;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Route;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.layout.Sheet;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws over the blocks in view: search matches, problems, the selection, the cursor and the glow of a socket. */
public final class DecorationPainter {
    private static final Color GLOW = Color.rgb(0xFF, 0xE6, 0x00);
    private static final Color CURRENT_MATCH = Color.rgb(0xFF, 0x7A, 0x00, 0.85);
    private static final Color ERROR = Color.rgb(0xC8, 0x1E, 0x1E);
    private static final Color WARNING = Color.rgb(0xFF, 0xC8, 0x2E);
    private static final double BADGE = 20;
    private static final double MESSAGE_WIDTH = 300;
    private static final int LONGEST_CAUSE = 72;

    private final GraphicsContext pen;
    private final Studio studio;
    private final Area clip;
    private final Decorations decorations;
    private final PiecePainter pieces;

    public DecorationPainter(GraphicsContext pen, Studio studio, Area clip, Decorations decorations) {
        this.pen = pen;
        this.studio = studio;
        this.clip = clip;
        this.decorations = decorations;
        pieces = new PiecePainter(pen, studio.typefaces());
    }

    public void paint(Sheet sheet) {
        List<Placed> visible = new ArrayList<>();
        sheet.visit(clip, visible::add);
        visible.stream()
                .filter(block -> decorations.found().contains(block.id()))
                .sorted(Comparator.comparing(block -> decorations.selected().contains(block.id())))
                .forEach(this::paintFound);
        visible.forEach(block -> worstProblem(block).ifPresent(problem -> outline(block, colourOf(problem), 3)));
        visible.stream()
                .filter(block -> decorations.selected().contains(block.id()))
                .forEach(this::paintSelected);
        for (Placed block : visible) {
            decorations
                    .cursor()
                    .filter(spot -> spot.block().equals(block.id()))
                    .ifPresent(spot -> paintCursor(spot, block));
            decorations
                    .socket()
                    .filter(place -> place.block().equals(block.id()))
                    .ifPresent(place -> paintSocket(place, block));
        }
        paintMessages(visible);
    }

    private void paintFound(Placed block) {
        if (decorations.selected().contains(block.id())) {
            outline(block, CURRENT_MATCH, 15);
        } else {
            outline(block, Dye.DARK_INK, 6.5);
            outline(block, GLOW, 4.5);
        }
    }

    private void paintSelected(Placed block) {
        Outlines.trace(pen, block);
        ring();
    }

    private void paintCursor(Spot spot, Placed block) {
        Route.areaOf(spot, block).ifPresent(area -> {
            if (spot instanceof Spot.Control) {
                Outlines.rounded(pen, area.grown(2.5), Sizes.CORNER + 3);
                ring();
            } else if (spot instanceof Spot.Gap) {
                Outlines.round(pen, area.grown(-1));
                pen.setFill(studio.marker());
                pen.fill();
                stroke(studio.marker().invert(), 1);
            }
        });
    }

    /** Two tones, so that it shows on any block and on the canvas. */
    private void ring() {
        stroke(studio.theme().get().isDark() ? Color.BLACK : Color.WHITE, 5);
        stroke(studio.marker(), 2.5);
    }

    private void paintSocket(Place.InSocket place, Placed block) {
        block.cell(place.key()).ifPresent(cell -> {
            Socket socket = cell.piece() instanceof Piece.Plug plug
                    ? plug.socket()
                    : (Socket) ((Piece.Entry) cell.piece()).field();
            if (socket.takes() == Shape.TRUTH) {
                Outlines.pointed(pen, block.area(cell).grown(1));
            } else {
                Outlines.round(pen, block.area(cell).grown(1));
            }
            stroke(GLOW.deriveColor(0, 1, 1, 0.5), 12);
            stroke(Dye.DARK_INK, 5.5);
            stroke(GLOW, 3.5);
        });
    }

    /** Each statement gets one message beside it. That of the selected block is told in full, over the others. */
    private void paintMessages(List<Placed> visible) {
        List<Runnable> inFull = new ArrayList<>();
        Set<Id> told = new HashSet<>();
        Placed statement = null;
        for (Placed block : visible) {
            statement = statement == null
                            || !block.box().shape().isValue()
                            || !statement.area().overlaps(block.area())
                    ? block
                    : statement;
            Optional<Problem> problem = worstProblem(block);
            if (problem.isEmpty()) {
                continue;
            }
            Area heading = block.heading();
            paintBadge(problem.get(), heading.x() - BADGE / 2 + 2, heading.y() - BADGE / 4);
            if (decorations.selected().equals(Set.of(block.id()))) {
                inFull.add(() -> paintInFull(block, problem.get()));
            } else if (told.add(statement.id())) {
                String cause = Ruler.shorten(problem.get().cause(), LONGEST_CAUSE);
                paintBubble(
                        List.of(cause),
                        problem.get(),
                        statement.heading().right() + 10,
                        heading.middleY() - Sizes.FIELD / 2);
            }
        }
        inFull.forEach(Runnable::run);
    }

    private void paintInFull(Placed block, Problem worst) {
        List<String> lines = decorations.problems().getOrDefault(block.id(), List.of()).stream()
                .flatMap(problem -> studio.typefaces().wrap(problem.message(), Lettering.PROSE, MESSAGE_WIDTH).stream())
                .toList();
        double x = Math.min(block.heading().right() + 10, clip.right() - MESSAGE_WIDTH - Sizes.GUTTER);
        boolean beside = x > block.heading().right();
        double y = beside ? block.heading().y() + Sizes.CORNER : block.heading().bottom() + Sizes.NOTCH_DEPTH;
        paintBubble(lines, worst, Math.max(clip.x() + Sizes.CORNER, x), y);
    }

    private void paintBubble(List<String> lines, Problem problem, double x, double y) {
        double width = lines.stream()
                .mapToDouble(line -> studio.typefaces().width(line, Lettering.PROSE))
                .reduce(0, Math::max);
        double height = Sizes.FIELD + (lines.size() - 1) * Sizes.LINE;
        Outlines.rounded(pen, new Area(x, y, width + 2 * Sizes.FIELD_PADDING, height), Sizes.CORNER + 2);
        pen.setFill(colourOf(problem).interpolate(Color.WHITE, 0.88));
        pen.fill();
        stroke(colourOf(problem), 1.5);
        for (int i = 0; i < lines.size(); i++) {
            double middle = y + Sizes.FIELD / 2 + i * Sizes.LINE;
            pieces.write(lines.get(i), Lettering.PROSE, Dye.DARK_INK, x + Sizes.FIELD_PADDING, middle);
        }
    }

    /** An error is a disc and a warning a triangle, so that colour is not all that tells them apart. */
    private void paintBadge(Problem problem, double x, double y) {
        if (problem.isError()) {
            Outlines.round(pen, new Area(x, y, BADGE, BADGE));
        } else {
            pen.beginPath();
            pen.moveTo(x + BADGE / 2, y - 2);
            pen.lineTo(x + BADGE + 1, y + BADGE - 2);
            pen.lineTo(x - 1, y + BADGE - 2);
            pen.closePath();
        }
        pen.setFill(colourOf(problem));
        pen.fill();
        Color ink = Dye.inkOn(colourOf(problem));
        stroke(ink, 1.5);
        pieces.write("!", Lettering.LABEL, ink, x + BADGE / 2 - 2, y + BADGE / 2);
    }

    private Optional<Problem> worstProblem(Placed block) {
        return decorations.problems().getOrDefault(block.id(), List.of()).stream()
                .max(Comparator.comparing(Problem::isError));
    }

    private static Color colourOf(Problem problem) {
        return problem.isError() ? ERROR : WARNING;
    }

    private void outline(Placed block, Color colour, double width) {
        Outlines.trace(pen, block);
        stroke(colour, width);
    }

    private void stroke(Color colour, double width) {
        pen.setStroke(colour);
        pen.setLineWidth(width);
        pen.stroke();
    }
}
