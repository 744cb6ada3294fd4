package dev.woodgrain.ide.layout;

/** The proportions of blocks, in pixels at 100 % zoom. */
public final class Sizes {
    /** The least height of a statement. */
    public static final double ROW = 38;
    /** The height of a field, and of an empty socket. */
    public static final double FIELD = 24;
    /** The width of a C's back. */
    public static final double SPINE = 16;
    /** How far the bump of a hat rises. */
    public static final double HAT = 16;

    public static final double NOTCH_LEFT = 12;
    public static final double NOTCH_WIDTH = 30;
    public static final double NOTCH_DEPTH = 6;
    public static final double CORNER = 5;
    /** From one line of wrapped text to the next. */
    public static final double LINE = 18;
    /** The room that a dropdown keeps for its arrow. */
    public static final double ARROW = 14;
    /** The room that a field keeps for a dial or a sprite. */
    public static final double ICON = 22;
    /** The room that a field keeps for a playfield. */
    public static final double WIDE_ICON = 38;
    /** From the edge of a field to its text. */
    public static final double FIELD_PADDING = 8;
    /** Between stacks that are placed for the user. */
    public static final int GUTTER = 40;

    static final double EMPTY_MOUTH = 24;
    /** The bar that closes a C. */
    static final double FOOT = 20;

    static final double BUTTON = 18;
    /** Between the pieces of a row. */
    static final double GAP = 6;
    /** Where the text of a comment wraps. */
    public static final double PROSE_WIDTH = 320;

    private static final double LONGEST_POINT = 16;

    private Sizes() {}

    /** How far the end of a pointed or round shape of this height reaches in. */
    public static double point(double height) {
        return Math.min(height / 2, LONGEST_POINT);
    }
}
