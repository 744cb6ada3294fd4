package dev.woodgrain.emulator.television;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The 128 colours of a television standard, computed from the signal: the TIA's luminance sets the brightness, and
 * its hue sets the phase of a colour carrier of fixed strength.
 */
public enum Palette {
    NTSC,
    PAL;

    // An NTSC console makes each hue by delaying the one before it, from the yellow of the colour burst round to gold.
    // The steps are uneven here because television sets stretch the reds and squeeze the blues.
    private static final double[] NTSC_DEGREES = {167, 145, 123, 101, 66, 32, 6, 346, 326, 300, 266, 238, 212, 186, 150
    };

    // On a PAL console hues 0, 1, 14 and 15 are grey; even hues go from gold to violet, odd ones from green to blue.
    private static final double[] PAL_DEGREES = {152, 205, 130, 240, 105, 268, 72, 295, 45, 322, 18, 348};

    private static final double CARRIER_STRENGTH = 0.23;
    private static final double YELLOW_DEGREES = 167;

    /** By palette and colour value. Views look up every pixel of a frame. */
    private static final int[][] WORKED_OUT = Stream.of(values())
            .map(palette -> IntStream.range(0, 256).map(palette::workOut).toArray())
            .toArray(int[][]::new);

    /** A TIA colour value as 0xRRGGBB. */
    @SuppressWarnings("EnumOrdinal") // The table is made from values().
    public int rgb(int colour) {
        return WORKED_OUT[ordinal()][colour & 0xFF];
    }

    private int workOut(int colour) {
        double[] hues = this == NTSC ? NTSC_DEGREES : PAL_DEGREES;
        int index = (colour >> 4 & 15) - (this == NTSC ? 1 : 2);
        // The resistors that mix the three luminance bits give smaller steps towards white.
        double brightness = StrictMath.pow((colour >> 1 & 7) / 7.0, 0.75);
        if (index < 0 || index >= hues.length) {
            return fromYuv(0.93 * brightness, 0, 0);
        }
        // A yellow of the same luminance as the other hues would look olive on a monitor, so it is helped.
        double yellowness =
                StrictMath.pow(Math.max(0, StrictMath.cos(Math.toRadians(hues[index] - YELLOW_DEGREES))), 4);
        // The carrier lifts the darkest shades off black, and fades a little in the lightest.
        double luminance = 0.14 + 0.68 * brightness + 0.09 * yellowness;
        double strength = CARRIER_STRENGTH * (1 - 0.3 * brightness * brightness + 0.5 * yellowness * brightness);
        double phase = Math.toRadians(hues[index]);
        return fromYuv(luminance, strength * StrictMath.cos(phase), strength * StrictMath.sin(phase));
    }

    private static int fromYuv(double y, double u, double v) {
        return channel(y + 1.140 * v) << 16 | channel(y - 0.395 * u - 0.581 * v) << 8 | channel(y + 2.032 * u);
    }

    private static int channel(double level) {
        return (int) Math.round(255 * Math.min(1, Math.max(0, level)));
    }
}
