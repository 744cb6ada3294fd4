package dev.woodgrain.blocks.sound;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Waveform;

/**
 * One of the few frequencies that the console has.
 *
 * @param divider the AUDF register
 */
public record Pitch(Waveform waveform, int divider) {
    /** Twice a scanline, on an NTSC console. A PAL one is a sixth of a semitone flatter. */
    private static final double TICKS_A_SECOND = 3_579_545.0 / 114;

    private static final int CONCERT_A = 69;
    private static final double CONCERT_A_HERTZ = 440;
    private static final int CENTS_A_KEY = 100;

    public double hertz() {
        return TICKS_A_SECOND / waveform.period() / (divider + 1);
    }

    /** Hundredths of a semitone; below 0 if it is flat. */
    public int centsAbove(int key) {
        return (int) Math.round((exactKey() - key) * CENTS_A_KEY);
    }

    public int nearestKey() {
        return (int) Math.round(exactKey());
    }

    private double exactKey() {
        return CONCERT_A + Note.OCTAVE * StrictMath.log(hertz() / CONCERT_A_HERTZ) / StrictMath.log(2);
    }
}
