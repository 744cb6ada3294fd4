package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;
import java.util.function.Predicate;

/** Drawing figures on the playfield, and moving its pixels about. */
public final class DrawingBlocks {
    /** How a rectangle is given. */
    public enum Extent implements Option {
        CORNERS("between corners"),
        CENTRED("round a centre");

        private final String label;

        Extent(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Whether the sides of the playfield share one padding. */
    public enum Sides implements Option {
        SAME("on all sides"),
        SEPARATE("for each side");

        private final String label;

        Sides(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Which way an offset moves the pixels. */
    public enum Drift implements Option {
        LEFT_AND_RIGHT("left and right by turns"),
        RIGHT_AND_LEFT("right and left by turns"),
        LEFT("left"),
        RIGHT("right"),
        UP("up"),
        DOWN("down");

        private final String label;

        Drift(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final int LARGEST_RADIUS = 15;

    public static final NumberSocket COLUMN = place("column", 4);
    public static final NumberSocket ROW = place("row", 2);
    public static final NumberSocket TO_COLUMN = place("toColumn", 27);
    public static final NumberSocket TO_ROW = place("toRow", 8);
    public static final NumberSocket CENTRE_COLUMN = place("centreColumn", 16);
    public static final NumberSocket CENTRE_ROW = place("centreRow", 5);
    public static final NumberSocket WIDTH = place("width", 9);
    public static final NumberSocket HEIGHT = place("height", 5);
    public static final NumberSocket RADIUS = place("radius", 4).between(0, LARGEST_RADIUS);
    public static final Choice<Extent> EXTENT = Choice.of("extent", Extent.values());
    public static final Choice<Sides> SIDES = Choice.of("sides", Sides.values());
    public static final NumberSocket PADDING = place("padding", 0);
    public static final NumberSocket LEFT = place("left", 0);
    public static final NumberSocket RIGHT = place("right", 0);
    public static final NumberSocket TOP = place("top", 0);
    public static final NumberSocket BOTTOM = place("bottom", 0);
    public static final Choice<Drift> DRIFT = Choice.of("drift", Drift.values());
    public static final Checkbox WHOLE = Checkbox.named("whole").ticked();

    private static final String CORNERS = "from column {column} row {row} to column {toColumn} row {toRow}";
    private static final String CENTRE = "at column {centreColumn} row {centreRow}";

    public static final BlockType LINE_BETWEEN = BlockType.statement("playfield.lineBetween")
            .label("{pen} a line\n" + CORNERS, PlayfieldBlocks.PEN, COLUMN, ROW, TO_COLUMN, TO_ROW)
            .help("Changes the pixels of a straight line at any angle, both ends included. What lies outside the"
                    + " playfield is left out." + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("diagonal", "slope", "set", "clear")
            .build();

    public static final BlockType AREA = padded(
                    BlockType.statement("playfield.area")
                            .label("{pen} an area {extent}\n", PlayfieldBlocks.PEN, EXTENT)
                            .labelWhen(block -> !isCentred(block), CORNERS, COLUMN, ROW, TO_COLUMN, TO_ROW)
                            .labelWhen(
                                    DrawingBlocks::isCentred,
                                    CENTRE + " width {width} height {height}",
                                    CENTRE_COLUMN,
                                    CENTRE_ROW,
                                    WIDTH,
                                    HEIGHT),
                    DrawingBlocks::isCentred)
            .presets(EXTENT, List.of(Extent.values()))
            .help("Changes every pixel of a rectangle. The corners may come in either order. Round a centre, an even"
                    + " width or height has its extra pixel to the right or below, and the padding is how many columns"
                    + " or rows at the playfield’s edges are left alone." + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("rectangle", "box", "fill", "square", "set", "clear")
            .build();

    public static final BlockType CIRCLE = padded(
                    BlockType.statement("playfield.circle")
                            .label(
                                    "{pen} a circle\n" + CENTRE + " radius {radius}",
                                    PlayfieldBlocks.PEN,
                                    CENTRE_COLUMN,
                                    CENTRE_ROW,
                                    RADIUS),
                    block -> true)
            .help("Changes every pixel that is no further from the centre than the radius, which is at most 15. The"
                    + " padding is how many columns or rows at the playfield’s edges are left alone."
                    + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("round", "disc", "crater", "explosion", "fill", "set", "clear")
            .build();

    public static final BlockType IS_CLEAR = BlockType.truth("playfield.isClear")
            .label("area " + CORNERS + " is clear", COLUMN, ROW, TO_COLUMN, TO_ROW)
            .help("True if no pixel of the rectangle is on. The corners may come in either order, and what lies"
                    + " outside the playfield does not count." + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("empty", "bricks", "all gone", "rectangle")
            .build();

    public static final BlockType OFFSET = BlockType.statement("playfield.offset")
            .label("shift pixels {drift} {whole} everywhere", DRIFT, WHOLE)
            .labelWhen(block -> !WHOLE.in(block), "\n" + CORNERS, COLUMN, ROW, TO_COLUMN, TO_ROW)
            .help("Moves the playfield’s pixels, or those of an area, on by one, and leaves the colours. One that"
                    + " leaves the end of a row comes in at the start of the next, and from the last row in the first;"
                    + " by turns, they run along the rows like a belt. Up and down wrap round."
                    + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("offset", "alternate", "belt", "shield", "rotate", "drift")
            .build();

    static final List<BlockType> ALL = List.of(LINE_BETWEEN, AREA, CIRCLE, IS_CLEAR, OFFSET);

    private DrawingBlocks() {}

    public static boolean isCentred(Block block) {
        return EXTENT.is(block, Extent.CENTRED);
    }

    private static NumberSocket place(String key, int initial) {
        return NumberSocket.named(key).between(0, 255).startingAt(initial);
    }

    private static BlockType.Builder padded(BlockType.Builder type, Predicate<Block> hasPadding) {
        Predicate<Block> separate = block -> SIDES.is(block, Sides.SEPARATE);
        return type.labelWhen(hasPadding, "\npadding {sides}", SIDES)
                .labelWhen(hasPadding.and(separate.negate()), "{padding}", PADDING)
                .labelWhen(
                        hasPadding.and(separate),
                        "\nleft {left} right {right} top {top} bottom {bottom}",
                        LEFT,
                        RIGHT,
                        TOP,
                        BOTTOM);
    }
}
