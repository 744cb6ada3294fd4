package dev.woodgrain.ide.window;

import dev.woodgrain.ide.play.SoundDevice;
import java.util.Arrays;
import java.util.function.Consumer;

/** A sound device that hands a test whatever is played, at once. */
record Ear(Consumer<short[]> listener) implements SoundDevice {
    @Override
    public int queued() {
        return 0;
    }

    @Override
    public void write(short[] samples, int count) {
        listener.accept(Arrays.copyOf(samples, count));
    }

    @Override
    public void close() {}
}
