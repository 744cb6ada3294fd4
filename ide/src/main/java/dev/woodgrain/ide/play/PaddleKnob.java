package dev.woodgrain.ide.play;

/**
 * Turns a paddle to follow the pointer. The kernel times the paddle only while it draws, so less than half of the
 * knob's travel makes any difference.
 */
public final class PaddleKnob {
    private static final int HIGHEST_READING = 77;
    private static final double KILOHMS_AT_THE_HIGHEST = 88;
    private static final double KILOHMS_PER_STEP = 5.97;
    private static final int HALF_A_PLAYER = 4;

    // Where the playfield lies in an NTSC picture, as parts of its height.
    private static final double PLAYFIELD_TOP = 11.0 / 228;
    private static final double PLAYFIELD_HEIGHT = 176.0 / 228;

    /** A game tells a paddle from a joystick by a reading above 0. */
    private static final int LOWEST_READING = 1;

    private PaddleKnob() {}

    /**
     * For a place across the picture, from 0 at its left edge to 1 at its right. A player drawn at twice the reading is
     * then under the pointer.
     */
    public static int kilohmsAcross(double part) {
        return kilohmsFor((part * Picture.WIDTH - HALF_A_PLAYER) / 2);
    }

    /** For a place down the picture, from 0 to 1. The readings are spread over the playfield's height. */
    public static int kilohmsDown(double part) {
        return kilohmsFor((part - PLAYFIELD_TOP) / PLAYFIELD_HEIGHT * HIGHEST_READING);
    }

    private static int kilohmsFor(double reading) {
        double within = Math.max(LOWEST_READING, Math.min(HIGHEST_READING + 1, reading));
        return (int) Math.round(KILOHMS_AT_THE_HIGHEST + (HIGHEST_READING - within) * KILOHMS_PER_STEP);
    }
}
