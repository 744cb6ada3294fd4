package dev.woodgrain.ide.play;

/**
 * Turns the paddle so that a player drawn at twice batari Basic's reading is under the pointer. The kernel times the
 * paddle only while it draws, so less than half of the knob's travel makes any difference.
 */
public final class PaddleKnob {
    private static final int HIGHEST_READING = 77;
    private static final double KILOHMS_AT_THE_HIGHEST = 88;
    private static final double KILOHMS_PER_STEP = 5.97;
    private static final int HALF_A_PLAYER = 4;

    /** A game tells a paddle from a joystick by a reading above 0. */
    private static final int LOWEST_READING = 1;

    private PaddleKnob() {}

    /** For a place across the picture, from 0 at its left edge to 1 at its right. */
    public static int kilohmsAt(double partAcross) {
        double reading = Math.max(LOWEST_READING, (partAcross * Picture.WIDTH - HALF_A_PLAYER) / 2);
        return (int) Math.round(KILOHMS_AT_THE_HIGHEST + (HIGHEST_READING - reading) * KILOHMS_PER_STEP);
    }
}
