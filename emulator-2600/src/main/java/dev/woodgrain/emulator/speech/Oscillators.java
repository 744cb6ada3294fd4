package dev.woodgrain.emulator.speech;

import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Loudspeaker;
import java.util.stream.IntStream;

/**
 * Makes a timbre heard. A voice is three sines that start afresh at each pulse of its pitch and die away, as the
 * mouth's resonances do after each puff of the vocal cords. Hiss is white noise through a resonator.
 */
final class Oscillators {
    private static final double RATE = Loudspeaker.SAMPLE_RATE;
    private static final double PULSE_SAMPLES = 0.007 * RATE;

    /** How much of its ringing the resonator keeps from one sample to the next: a band about 600 Hz wide. */
    private static final double RINGING = 0.96;

    /** Each of the output's two poles passes this much of a change at once, which dulls what is above 2,400 Hz. */
    private static final double SMOOTHING = 0.27;

    private static final int SINE_STEPS = 4096;
    private static final double[] SINE = IntStream.range(0, SINE_STEPS)
            .mapToDouble(step -> StrictMath.sin(2 * Math.PI * step / SINE_STEPS))
            .toArray();

    /** In turns. */
    private final double[] phases = new double[Timbre.TONES];

    private int pulseAge;
    private int noise = 1;
    private double ringing;
    private double lastRinging;
    private double halfSmoothed;
    private double smoothed;

    /** The next sample, on the scale of the timbre's levels. The bend, in Hz, moves every tone. */
    double next(Timbre timbre, boolean voiced, int pitchHertz, int bend) {
        boolean pulse = ++pulseAge >= RATE / pitchHertz;
        pulseAge = pulse ? 0 : pulseAge;
        double tones = 0;
        for (int tone = 0; tone < Timbre.TONES; tone++) {
            double phase = voiced && pulse ? 0 : phases[tone] + Math.abs(timbre.hertz[tone] + bend) / RATE;
            phases[tone] = phase - (int) phase;
            tones += timbre.levels[tone] * sine(phases[tone]);
        }
        double envelope = voiced ? Math.max(0, 1 - pulseAge / PULSE_SAMPLES) : 1;
        double sound = tones * envelope + timbre.levels[Timbre.HISS] * hiss(timbre.hertz[Timbre.HISS] / RATE);
        halfSmoothed += (sound - halfSmoothed) * SMOOTHING;
        smoothed += (halfSmoothed - smoothed) * SMOOTHING;
        return smoothed;
    }

    private double hiss(double turnsASample) {
        noise ^= noise << 13;
        noise ^= noise >>> 17;
        noise ^= noise << 5;
        // The sine keeps the power near 1 wherever the band is.
        double input = sine(turnsASample) * 2 / 3 * noise / Integer.MAX_VALUE;
        double rung = input + 2 * RINGING * sine(turnsASample + 0.25) * ringing - RINGING * RINGING * lastRinging;
        lastRinging = ringing;
        ringing = rung;
        return rung;
    }

    private static double sine(double turns) {
        return SINE[(int) (turns * SINE_STEPS)];
    }

    void keepIn(Archive archive) {
        for (int tone = 0; tone < Timbre.TONES; tone++) {
            phases[tone] = archive.keep(phases[tone]);
        }
        pulseAge = archive.keep(pulseAge);
        noise = archive.keep(noise);
        ringing = archive.keep(ringing);
        lastRinging = archive.keep(lastRinging);
        halfSmoothed = archive.keep(halfSmoothed);
        smoothed = archive.keep(smoothed);
    }
}
