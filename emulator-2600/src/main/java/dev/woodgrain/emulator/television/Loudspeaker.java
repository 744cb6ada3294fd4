package dev.woodgrain.emulator.television;

import dev.woodgrain.emulator.state.Archive;
import java.util.Arrays;

/**
 * Turns the TIA's output, a level that steps twice a scanline, into samples.
 *
 * <p>A sharp step holds tones too high for the sample rate, which would fold back as whistles. So each step is added
 * as a smooth one that has none of them. Silence and steady levels cost nothing.
 */
public final class Loudspeaker {
    public static final int SAMPLE_RATE = 48_000;

    /** The most samples that may gather between two calls of {@link #drain}. */
    public static final int CAPACITY = 2048;

    private static final int TICKS_PER_LINE = 2;
    private static final int STEP_SAMPLES = 24;
    private static final int STEP_PHASES = 131;
    private static final double CUTOFF_HERTZ = 18_000;
    private static final int FRACTION_BITS = 14;

    /** The level leaks away by one part in 512 a sample, as through the set's coupling capacitor (15 Hz). */
    private static final int LEAK_SHIFT = 9;

    /** The slope of a smooth step, for each place between two samples at which it can begin. */
    private static final int[][] SLOPES = new int[STEP_PHASES][];

    static {
        Arrays.setAll(SLOPES, phase -> slope((double) phase / STEP_PHASES));
    }

    private final int ticksPerSecond;
    private final long[] changes = new long[CAPACITY + STEP_SAMPLES];
    private long samplesMade;
    private long level;

    public Loudspeaker(Raster raster) {
        ticksPerSecond = raster.framesPerSecond() * raster.scanlines() * TICKS_PER_LINE;
    }

    /** Raises or lowers the level, at a tick counted from power-on. */
    public void step(long tick, int rise) {
        long time = tick * SAMPLE_RATE;
        int first = (int) (time / ticksPerSecond - samplesMade);
        int[] slope = SLOPES[(int) (time % ticksPerSecond * STEP_PHASES / ticksPerSecond)];
        for (int i = 0; i < STEP_SAMPLES; i++) {
            changes[first + i] += (long) rise * slope[i];
        }
    }

    /** Hands over the samples up to a processor cycle, and returns how many there are. */
    public int drain(long cycle, short[] samples) {
        long tick = cycle * TICKS_PER_LINE / Raster.CYCLES_PER_LINE;
        int count = (int) (tick * SAMPLE_RATE / ticksPerSecond - samplesMade);
        long sum = level;
        for (int i = 0; i < count; i++) {
            sum += changes[i] - (sum >> LEAK_SHIFT);
            samples[i] = (short) (sum >> FRACTION_BITS);
        }
        level = sum;
        samplesMade += count;
        System.arraycopy(changes, count, changes, 0, STEP_SAMPLES);
        Arrays.fill(changes, STEP_SAMPLES, STEP_SAMPLES + count, 0);
        return count;
    }

    /** A sinc pulse under a Blackman window, centred on 0. Time is in samples. */
    private static double pulseAt(double time) {
        double angle = 2 * Math.PI * time * CUTOFF_HERTZ / SAMPLE_RATE;
        double turn = 2 * Math.PI * time / STEP_SAMPLES;
        double window = 0.42 + 0.5 * StrictMath.cos(turn) + 0.08 * StrictMath.cos(2 * turn);
        return window * (angle == 0 ? 1 : StrictMath.sin(angle) / angle);
    }

    /** The pulse's area within each sample, by Simpson's rule, scaled so that the whole step is exactly 1. */
    private static int[] slope(double delay) {
        double[] pulse = new double[STEP_SAMPLES];
        for (int i = 0; i < STEP_SAMPLES; i++) {
            double time = i + 1 - delay - STEP_SAMPLES / 2.0;
            pulse[i] = pulseAt(time - 0.5) + 4 * pulseAt(time) + pulseAt(time + 0.5);
        }
        double scale = (1 << FRACTION_BITS) / Arrays.stream(pulse).sum();
        int[] slope = Arrays.stream(pulse)
                .mapToInt(height -> (int) Math.round(height * scale))
                .toArray();
        slope[STEP_SAMPLES / 2] += (1 << FRACTION_BITS) - Arrays.stream(slope).sum();
        return slope;
    }

    /** Only straight after {@link #drain}, when no more than the tails of the last steps is left. */
    public void keepIn(Archive archive) {
        for (int i = 0; i < STEP_SAMPLES; i++) {
            changes[i] = archive.keep(changes[i]);
        }
        samplesMade = archive.keep(samplesMade);
        level = archive.keep(level);
    }
}
