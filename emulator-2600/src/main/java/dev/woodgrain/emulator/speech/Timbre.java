package dev.woodgrain.emulator.speech;

import dev.woodgrain.emulator.state.Archive;
import java.util.Arrays;

/** What the chip sounds like at one moment: three tones and a band of hiss, each with a frequency and a level. */
final class Timbre {
    static final int TONES = 3;

    /** The hiss comes after the tones. */
    static final int HISS = TONES;

    private static final int SOURCES = TONES + 1;

    /** 0 where a sound leaves the frequency as the sound before had it. */
    final double[] hertz = new double[SOURCES];

    /** From 0 to about 31. */
    final double[] levels = new double[SOURCES];

    /** Gives a source its frequency and level, while a recipe is being put together. */
    Timbre with(int source, double frequency, double level) {
        hertz[source] = frequency;
        levels[source] = level;
        return this;
    }

    /** The same frequencies, with the first tone at a level and all else silent. */
    Timbre humming(double level) {
        Timbre quiet = new Timbre();
        System.arraycopy(hertz, 0, quiet.hertz, 0, SOURCES);
        quiet.levels[0] = level;
        return quiet;
    }

    /** Becomes what lies a fraction of the way from one timbre to another, either of which may be this one. */
    void blend(Timbre from, Timbre to, double fraction) {
        for (int source = 0; source < SOURCES; source++) {
            double start = from.hertz[source] == 0 ? to.hertz[source] : from.hertz[source];
            double end = to.hertz[source] == 0 ? start : to.hertz[source];
            hertz[source] = start + (end - start) * fraction;
            levels[source] = from.levels[source] + (to.levels[source] - from.levels[source]) * fraction;
        }
    }

    void clear() {
        Arrays.fill(hertz, 0);
        Arrays.fill(levels, 0);
    }

    void keepIn(Archive archive) {
        for (int source = 0; source < SOURCES; source++) {
            hertz[source] = archive.keep(hertz[source]);
            levels[source] = archive.keep(levels[source]);
        }
    }
}
