package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.search.Reading;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Part;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.ide.layout.Piece.Look;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays one block out: pieces into rows, rows into bars, and mouths between the bars. */
final class BoxBuilder {
    private static final double SIDE = 10;
    private static final double ABOVE_ROWS = 4;
    private static final double ROUND_A_VALUE = 3;
    private static final double NARROWEST = 64;
    private static final double NARROWEST_WITH_MOUTH = 132;
    private static final double NARROWEST_HAT = 104;
    private static final int LONGEST_SUMMARY = 36;

    private final Block block;
    private final Shape shape;
    private final Measurer measurer;
    private final Pieces pieces;
    private final double widest;
    private final List<Box.Bar> bars = new ArrayList<>();
    private final List<Box.Mouth> mouths = new ArrayList<>();
    private final List<List<Box.Cell>> rows = new ArrayList<>();
    private double width;
    private double bottom;

    BoxBuilder(Block block, Measurer measurer, Pieces pieces, double widest) {
        this.block = block;
        this.shape = Joining.shapeOf(block);
        this.measurer = measurer;
        this.pieces = pieces;
        this.widest = widest;
        bottom = shape == Shape.HAT ? Sizes.HAT : 0;
        width = shape == Shape.HAT ? NARROWEST_HAT : shape.isValue() ? 0 : NARROWEST;
        newRow();
    }

    Box whole() {
        Optional<BlockType> type = Catalogue.typeOf(block);
        List<Part> parts = type.map(known -> known.parts(block))
                .orElseGet(() -> List.of(new Part.Words(Words.of("canvas.unknown", block.type()))));
        parts.forEach(part -> add(part, parts.size() == 1));
        type.stream()
                .flatMap(known -> known.arms().stream())
                .filter(arms -> arms.count(block) < arms.most())
                .forEach(arms -> add(pieces.addArm(arms)));
        return finish();
    }

    Box folded(int hidden) {
        add(pieces.caption(Ruler.shorten(Reading.heading(block, pieces.project()), LONGEST_SUMMARY)));
        add(pieces.fold(hidden));
        return finish();
    }

    private void add(Part part, boolean isWholeBlock) {
        if (part instanceof Part.Words words) {
            add(pieces.caption(words.text()));
        } else if (part instanceof Part.ParameterName name) {
            add(pieces.caption(Ruler.shorten(name.text(block, pieces.project()), LONGEST_SUMMARY)));
        } else if (part instanceof Part.NewRow) {
            newRow();
        } else if (part instanceof Part.ArmEnd end) {
            add(pieces.removeArm(end));
        } else if (part instanceof Part.PlayButton) {
            add(pieces.play());
        } else if (part instanceof Body body) {
            addMouth(body);
        } else if (part instanceof Socket socket && socket.plugged(block).isPresent()) {
            add(pieces.plug(socket, measurer.box(socket.plugged(block).orElseThrow())));
        } else if (part instanceof Field field) {
            add(pieces.entry(field, block, isWholeBlock));
        }
    }

    private void add(Box.Cell cell) {
        List<Box.Cell> row = rows.get(rows.size() - 1);
        boolean overflows = !shape.isValue()
                && !row.isEmpty()
                && 2 * SIDE + length(row) + Sizes.GAP + cell.area().width() > widest;
        if (overflows) {
            newRow();
            // A word or a tick box leads up to what follows it, so it goes down too.
            if (row.size() > 1 && leadsUpTo(row.get(row.size() - 1).piece(), cell.piece())) {
                rows.get(rows.size() - 1).add(row.remove(row.size() - 1));
            }
        }
        rows.get(rows.size() - 1).add(cell);
    }

    private static boolean leadsUpTo(Piece piece, Piece next) {
        return is(piece, Look.CHECKBOX) || (piece instanceof Piece.Caption && !is(next, Look.CHECKBOX));
    }

    private void newRow() {
        rows.add(new ArrayList<>());
    }

    private void addMouth(Body body) {
        closeBar();
        Column column = measurer.column(body.in(block));
        double height = Math.max(Sizes.EMPTY_MOUTH, column.height());
        mouths.add(new Box.Mouth(body.key(), bottom, height, column));
        bottom += height;
        width = Math.max(width, NARROWEST_WITH_MOUTH);
    }

    private Box finish() {
        closeBar();
        double reach = mouths.stream()
                .mapToDouble(mouth -> Sizes.SPINE + mouth.column().width())
                .reduce(width, Math::max);
        return new Box(block, shape, width, reach, bottom, List.copyOf(bars), List.copyOf(mouths));
    }

    private void closeBar() {
        if (bars.isEmpty() && !block.marks().note().isEmpty()) {
            rows.get(0).add(pieces.note(block.marks().note()));
        }
        rows.removeIf(List::isEmpty);
        double content = rows.stream().mapToDouble(BoxBuilder::height).sum() + ABOVE_ROWS * (rows.size() - 1);
        double height = barHeight(content);
        // Under a notch, the middle of a statement looks a little lower than it is.
        double top = bottom + Math.floor((height - content) / 2) + (shape.isValue() ? 0 : 1);
        List<Box.Cell> cells = new ArrayList<>();
        for (List<Box.Cell> row : rows) {
            place(row, top, height, cells);
            top += height(row) + ABOVE_ROWS;
        }
        bars.add(new Box.Bar(bottom, height, List.copyOf(cells)));
        bottom += height;
        rows.clear();
        newRow();
    }

    private double barHeight(double content) {
        if (shape.isValue()) {
            return Math.max(Sizes.FIELD, content) + 2 * ROUND_A_VALUE;
        }
        if (rows.isEmpty()) {
            return Sizes.FOOT;
        }
        boolean onlyButtons = rows.get(0).get(0).piece() instanceof Piece.AddArm;
        double margin = rows.size() > 1 ? (Sizes.ROW - Sizes.FIELD) / 2 : ABOVE_ROWS;
        return Math.max(onlyButtons ? 0 : Sizes.ROW, content + 2 * margin);
    }

    private void place(List<Box.Cell> row, double top, double barHeight, List<Box.Cell> cells) {
        Piece first = row.get(0).piece();
        double x = first instanceof Piece.AddArm
                ? Sizes.SPINE + Sizes.NOTCH_LEFT + Sizes.NOTCH_WIDTH + 2
                : side(first, barHeight);
        double rowHeight = height(row);
        for (Box.Cell cell : row) {
            double y = top + Math.floor((rowHeight - cell.area().height()) / 2);
            cells.add(new Box.Cell(cell.area().moved(x, y), cell.piece()));
            x += cell.area().width() + Sizes.GAP;
        }
        width = Math.max(width, x - Sizes.GAP + side(row.get(row.size() - 1).piece(), barHeight));
    }

    /** The room between an end of the block and a piece. One of the block's own shape sits snugly. */
    private double side(Piece piece, double barHeight) {
        if (!shape.isValue()) {
            return SIDE;
        }
        Shape inner = piece instanceof Piece.Plug plug ? plug.box().shape() : Shape.STATEMENT;
        boolean round = inner == Shape.NUMBER || is(piece, Look.NUMBER) || is(piece, Look.COLOUR);
        if (is(piece, Look.BARE_DROPDOWN)) {
            return shape == Shape.NUMBER ? ROUND_A_VALUE : Sizes.GAP;
        }
        if (shape == Shape.NUMBER) {
            return round ? ROUND_A_VALUE + 1 : SIDE;
        }
        if (inner == Shape.TRUTH || is(piece, Look.HOLE)) {
            return Sizes.GAP + 1;
        }
        return Math.ceil(Sizes.point(barHeight)) - (round ? ABOVE_ROWS : 0);
    }

    private static boolean is(Piece piece, Look look) {
        return piece instanceof Piece.Entry entry && entry.look() == look;
    }

    private static double height(List<Box.Cell> row) {
        return row.stream().mapToDouble(cell -> cell.area().height()).max().orElse(0);
    }

    private static double length(List<Box.Cell> row) {
        return row.stream().mapToDouble(cell -> cell.area().width() + Sizes.GAP).sum() - Sizes.GAP;
    }
}
