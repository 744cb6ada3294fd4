package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays one piece of sound at a time, such as a song in its editor, beside whatever the game plays. Its methods return
 * at once. On a computer with no sound device the piece takes its time in silence.
 */
public final class SamplePlayer {
    private static final int SAMPLES_AT_A_TIME = Frame.SAMPLE_RATE / 100;
    private static final int SAMPLES_AHEAD = 6 * SAMPLES_AT_A_TIME;
    private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    /** About as loud as the preview is at first. */
    private static final double VOLUME = 0.5;

    /** Makes the samples as they are needed, on the player's thread. */
    @FunctionalInterface
    public interface Source {
        /** Any number of samples at {@link Frame#SAMPLE_RATE}, or none at the end. */
        short[] next();
    }

    private final Supplier<Optional<SoundDevice>> devices;
    private @Nullable Playing playing;

    public SamplePlayer(Supplier<Optional<SoundDevice>> devices) {
        this.devices = devices;
    }

    /** In place of whatever was playing. */
    public void play(short[] samples) {
        Iterator<short[]> pieces = List.of(samples, new short[0]).iterator();
        play(pieces::next);
    }

    public void play(Source source) {
        stop();
        playing = new Playing(source);
        Thread thread = new Thread(playing, "sample player");
        thread.setDaemon(true);
        thread.start();
    }

    public void stop() {
        if (playing != null) {
            playing.over = true;
        }
    }

    public boolean isPlaying() {
        return playing != null && !playing.over;
    }

    /** How much of the latest piece has been heard. */
    public double seconds() {
        return playing == null ? 0 : playing.heard / (double) Frame.SAMPLE_RATE;
    }

    private final class Playing implements Runnable {
        private final Source source;
        private volatile boolean over;
        private volatile long heard;
        private long written;

        Playing(Source source) {
            this.source = source;
        }

        @Override
        public void run() {
            try (SoundDevice device = devices.get().orElseGet(Silence::new)) {
                for (short[] samples = source.next(); samples.length > 0 && !over; samples = source.next()) {
                    write(samples, device);
                }
                awaitQueueOf(0, device);
            } finally {
                over = true;
            }
        }

        private void write(short[] samples, SoundDevice device) {
            for (int from = 0; from < samples.length && !over; from += SAMPLES_AT_A_TIME) {
                short[] slice = new short[Math.min(SAMPLES_AT_A_TIME, samples.length - from)];
                for (int i = 0; i < slice.length; i++) {
                    slice[i] = (short) (samples[from + i] * VOLUME);
                }
                device.write(slice, slice.length);
                written += slice.length;
                awaitQueueOf(SAMPLES_AHEAD, device);
            }
        }

        private void awaitQueueOf(int most, SoundDevice device) {
            while (!over) {
                int queued = device.queued();
                heard = written - queued;
                if (queued <= most) {
                    return;
                }
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
    }

    /** Uses samples up by the clock. */
    private static final class Silence implements SoundDevice {
        private static final double NANOS_A_SAMPLE = 1e9 / Frame.SAMPLE_RATE;

        private long dryAt = System.nanoTime();

        @Override
        public int queued() {
            return (int) Math.max(0, (dryAt - System.nanoTime()) / NANOS_A_SAMPLE);
        }

        @Override
        public void write(short[] samples, int count) {
            dryAt = Math.max(dryAt, System.nanoTime()) + (long) (count * NANOS_A_SAMPLE);
        }

        @Override
        public void close() {}
    }
}
