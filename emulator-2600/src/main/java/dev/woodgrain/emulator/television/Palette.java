package dev.woodgrain.emulator.television;

/**
 * The 128 colours of a television standard, computed from the signal: the TIA's luminance sets the brightness, and
 * its hue sets the phase of a colour carrier of fixed strength.
 */
public enum Palette {
    NTSC,
    PAL;

    // An NTSC console makes each hue by delaying the one before it. Hue 1 is the gold of the colour burst.
    private static final double NTSC_FIRST_DEGREES = 170;
    private static final double NTSC_STEP_DEGREES = -25.9;

    // On a PAL console hues 0, 1, 14 and 15 are grey; even hues go from gold to violet, odd ones from green to blue.
    private static final int PAL_FIRST_HUE = 2;
    private static final double[] PAL_DEGREES = {152, 205, 130, 240, 105, 268, 72, 295, 45, 322, 18, 348};

    private static final double CARRIER_STRENGTH = 0.21;

    /** A TIA colour value as 0xRRGGBB. */
    public int rgb(int colour) {
        int hue = (colour >> 4) & 15;
        // The resistors that mix the three luminance bits give smaller steps towards white.
        double brightness = StrictMath.pow(((colour >> 1) & 7) / 7.0, 0.75);
        if (isGrey(hue)) {
            return fromYuv(0.93 * brightness, 0, 0);
        }
        // The carrier lifts the darkest shades off black, and fades a little in the lightest.
        double strength = CARRIER_STRENGTH * (1 - 0.25 * brightness * brightness);
        double phase = Math.toRadians(degrees(hue));
        return fromYuv(0.13 + 0.72 * brightness, strength * StrictMath.cos(phase), strength * StrictMath.sin(phase));
    }

    private boolean isGrey(int hue) {
        return this == NTSC ? hue == 0 : hue < PAL_FIRST_HUE || hue >= PAL_FIRST_HUE + PAL_DEGREES.length;
    }

    private double degrees(int hue) {
        return this == NTSC ? NTSC_FIRST_DEGREES + NTSC_STEP_DEGREES * (hue - 1) : PAL_DEGREES[hue - PAL_FIRST_HUE];
    }

    private static int fromYuv(double y, double u, double v) {
        return channel(y + 1.140 * v) << 16 | channel(y - 0.395 * u - 0.581 * v) << 8 | channel(y + 2.032 * u);
    }

    private static int channel(double level) {
        return (int) Math.round(255 * Math.min(1, Math.max(0, level)));
    }
}
