package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Box;
import dev.woodgrain.ide.layout.Camera;
import dev.woodgrain.ide.layout.Lettering;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.layout.Sizes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;

/** Draws blocks: those that touch the clip, and with less detail the further out the view is. */
public final class BlockPainter {

    private static final int LONGEST_NAME = 32;
    private static final int SHORTEST_NAME = 4;
    private static final double GHOST_OPACITY = 0.2;
    private static final Color SHADOW = Color.rgb(0, 0, 0, 0.2);

    private final GraphicsContext pen;
    private final Studio studio;
    private final PiecePainter pieces;
    private final Area clip;
    private final double zoom;
    private final boolean bare;
    private Set<Id> ghosts = Set.of();
    private Map<Source, Integer> heat = Map.of();
    private int cyclesOfStatement;

    /** A painter for a pen whose transform already maps the canvas to the screen. */
    public BlockPainter(GraphicsContext pen, Studio studio, Area clip, double zoom) {
        this.pen = pen;
        this.studio = studio;
        this.clip = clip;
        pieces = new PiecePainter(pen, studio.typefaces());
        this.zoom = zoom;
        bare = zoom < Camera.LEGIBLE_FROM;
        pen.setLineJoin(StrokeLineJoin.ROUND);
    }

    /** A picture of what lies in an area of some piles, none of it dimmed. Raised blocks cast a shadow. */
    public static Canvas picture(List<Pile> piles, Area area, double zoom, Studio studio, boolean raised) {
        Canvas canvas = new Canvas(Math.ceil(area.width() * zoom), Math.ceil(area.height() * zoom));
        paintOn(canvas, piles, area, zoom, studio, raised);
        return canvas;
    }

    /** The same, on a blank canvas that is large enough. */
    public static void paintOn(Canvas canvas, List<Pile> piles, Area area, double zoom, Studio studio, boolean raised) {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.scale(zoom, zoom);
        pen.translate(-area.x(), -area.y());
        BlockPainter painter = new BlockPainter(pen, studio, area, zoom);
        if (raised) {
            piles.forEach(pile -> pile.visit(area, painter::paintShadow));
        }
        piles.forEach(pile -> pile.blocks(area).forEach(block -> painter.paint(block, false)));
    }

    /** Draws these blocks as mere shadows, to show where they would go. */
    public BlockPainter withGhosts(Set<Id> ids) {
        ghosts = ids;
        return this;
    }

    /** Dyes blocks by their cycles in place of their categories, unless there are none. */
    public BlockPainter withHeat(Map<Source, Integer> cycles) {
        heat = cycles;
        return this;
    }

    /** Draws a stack, with the blocks that are not built dimmed. */
    public void paint(Pile pile) {
        Stack stack = pile.stack();
        boolean underHat = Catalogue.hasShape(stack.top(), Shape.HAT);
        for (Placed block : pile.blocks(clip)) {
            // Whether a block is built depends only on itself and on the hat, so the rest can be left out.
            List<Block> pair = underHat ? List.of(stack.top(), block.block()) : List.of(block.block());
            boolean built = Catalogue.built(stack.withBlocks(pair)).size() == pair.size();
            paint(block, !built && (underHat || !CommentBlocks.COMMENT.isTypeOf(block.block())));
        }
    }

    /** Where blocks are too small for words, a stack's hat is still named, at a size that can be read. */
    public void paintName(Pile pile, List<Pile> neighbours) {
        Box hat = pile.column().boxes().get(0);
        if (!bare || hat.shape() != Shape.HAT) {
            return;
        }
        String words = hat.bars().get(0).cells().stream()
                .map(Box.Cell::piece)
                .flatMap(piece -> piece instanceof Piece.Caption caption
                        ? Stream.of(caption.text())
                        : piece instanceof Piece.Entry entry ? Stream.of(entry.text()) : Stream.empty())
                .collect(Collectors.joining(" "));
        String whole = Ruler.shorten(words, LONGEST_NAME);
        double share = roomBeside(pile, hat, neighbours) * zoom / widthOfName(whole);
        String name =
                share >= 1 ? whole : Ruler.shorten(whole, Math.max(SHORTEST_NAME, (int) (share * whole.length()) - 2));
        Dye dye = studio.dye(hat.block(), hat.block().marks().disabled());
        pen.save();
        pen.translate(pile.stack().x(), pile.stack().y() + hat.height());
        pen.scale(1 / zoom, 1 / zoom);
        pen.setFill(dye.fill());
        pen.fillRect(0, -Sizes.LINE + 3, widthOfName(name), Sizes.LINE - 3);
        pieces.write(name, Lettering.SMALL, dye.ink(), Sizes.FIELD_PADDING / 2, -Sizes.LINE / 2 + 1);
        pen.restore();
    }

    private double widthOfName(String name) {
        return studio.typefaces().width(name, Lettering.SMALL) + Sizes.FIELD_PADDING;
    }

    /** How far it is to the next stack on the right, or to its name, at the height of this one's name. */
    private double roomBeside(Pile pile, Box hat, List<Pile> neighbours) {
        double left = pile.stack().x();
        double bottom = pile.stack().y() + hat.height();
        double height = Sizes.LINE / zoom;
        return neighbours.stream()
                .map(Pile::area)
                .filter(other -> other.x() >= left + hat.width()
                        && other.y() - height < bottom
                        && other.bottom() > bottom - height)
                .mapToDouble(other -> other.x() - left)
                .min()
                .orElse(Double.MAX_VALUE);
    }

    private void paint(Placed block, boolean inDimmed) {
        paint(block, inDimmed, Color.TRANSPARENT);
    }

    private void paint(Placed block, boolean inDimmed, Color around) {
        boolean disabled = block.block().marks().disabled();
        boolean dimmed = inDimmed || disabled;
        Dye dye = heat.isEmpty() || dimmed ? studio.dye(block.block(), dimmed) : heatOf(block);
        if (block.box().shape().isValue() && dye.fill().equals(around)) {
            dye = dye.nested();
        }
        Color fill = dye.fill();
        if (ghosts.contains(block.id())) {
            paintGhost(block);
        } else if (bare) {
            paintBare(block, dye);
        } else {
            paintWhole(block, dye, dimmed);
        }
        block.children(clip).forEach(child -> paint(child, dimmed, fill));
        if (disabled) {
            Area heading = block.heading();
            pen.setFill(dye.ink());
            pen.fillRect(heading.x() + Sizes.CORNER, heading.middleY() + 1, heading.width() - 2 * Sizes.CORNER, 1.5);
        }
    }

    /** A value is painted after the statement that it is plugged into, and shares its colour. */
    private Dye heatOf(Placed block) {
        if (!block.box().shape().isValue()) {
            cyclesOfStatement = heat.getOrDefault(new Source.OfBlock(block.id()), 0);
        }
        return Dye.ofHeat(cyclesOfStatement);
    }

    private void paintWhole(Placed block, Dye dye, boolean dimmed) {
        Outlines.trace(pen, block);
        pen.setFill(dye.fill());
        pen.fill();
        pen.setStroke(dye.edge());
        pen.setLineWidth(1.2);
        if (dimmed) {
            pen.setLineDashes(5, 4);
        }
        pen.stroke();
        if (dimmed) {
            pen.setLineDashes();
        }
        for (Box.Cell cell : block.cells()) {
            Area area = block.area(cell);
            if (area.overlaps(clip)) {
                pieces.paint(cell.piece(), area, block.block(), dye);
            }
        }
    }

    private void paintShadow(Placed block) {
        Outlines.trace(pen, new Placed(block.box(), block.x() + 2, block.y() + 4));
        pen.setFill(SHADOW);
        pen.fill();
        pen.setStroke(SHADOW.deriveColor(0, 1, 1, 0.4));
        pen.setLineWidth(4);
        pen.stroke();
    }

    private void paintGhost(Placed block) {
        if (!block.box().shape().isValue()) {
            Outlines.trace(pen, block);
            pen.setFill(studio.marker().deriveColor(0, 1, 1, GHOST_OPACITY));
            pen.fill();
        }
    }

    private void paintBare(Placed block, Dye dye) {
        pen.setFill(dye.fill());
        for (Box.Bar bar : block.box().bars()) {
            pen.fillRect(block.x(), block.y() + bar.top(), block.box().width(), bar.height() - 3);
        }
        if (!block.box().mouths().isEmpty()) {
            pen.fillRect(block.x(), block.y(), Sizes.SPINE - 3, block.box().height() - 3);
        }
    }
}
