package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;

/**
 * Keeps a sound device a little ahead of running dry. Its clock is not the computer's, so the speaker says how much
 * to stretch each frame. Loudness only ever slides, since a jump is heard as a click.
 */
final class Speaker {
    private static final int SAMPLES_PER_MILLISECOND = Frame.SAMPLE_RATE / 1000;

    /** What is still queued when a frame's sound is written, which is how far it is heard behind the picture. */
    private static final int CUSHION = 30 * SAMPLES_PER_MILLISECOND;

    private static final int LONGEST_QUEUE = 56 * SAMPLES_PER_MILLISECOND;
    private static final int FADE = 5 * SAMPLES_PER_MILLISECOND;
    private static final double MOST_STRETCH = 0.02;

    private final SoundDevice device;
    private final short[] samples = new short[Frame.MAX_SAMPLES];
    private double gain;
    private short lastSample;

    Speaker(SoundDevice device) {
        this.device = device;
    }

    /** Plays a frame's sound at a volume from 0 to 1, and returns a factor near 1 for how long the frame lasts. */
    double play(Frame frame, double volume) {
        int queued = device.queued();
        if (queued == 0) {
            gain = 0;
            device.write(new short[CUSHION], CUSHION);
            queued = CUSHION;
        }
        if (queued <= LONGEST_QUEUE) {
            int count = frame.copySamples(samples);
            for (int i = 0; i < count; i++) {
                gain += Math.max(-1.0 / FADE, Math.min(1.0 / FADE, volume - gain));
                lastSample = (short) (samples[i] * gain);
                samples[i] = lastSample;
            }
            device.write(samples, count);
        }
        return 1 + MOST_STRETCH * Math.min(1, (queued - CUSHION) / (double) CUSHION);
    }

    /** Fades out, before a pause or another game. */
    void rest() {
        if (lastSample != 0) {
            for (int i = 0; i < FADE; i++) {
                samples[i] = (short) (lastSample * (FADE - 1 - i) / FADE);
            }
            device.write(samples, FADE);
        }
        lastSample = 0;
        gain = 0;
    }

    void close() {
        device.close();
    }
}
