package dev.woodgrain.ide.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SamplePlayerTest {
    private final List<Short> heard = new CopyOnWriteArrayList<>();
    private final CountDownLatch closed = new CountDownLatch(1);

    private final class Card implements SoundDevice {
        @Override
        public int queued() {
            return 0;
        }

        @Override
        public void write(short[] samples, int count) {
            IntStream.range(0, count).forEach(index -> heard.add(samples[index]));
        }

        @Override
        public void close() {
            closed.countDown();
        }
    }

    private final SamplePlayer player = new SamplePlayer(() -> Optional.of(new Card()));

    @Test
    void everySampleIsPlayedInOrderAndTheDeviceIsGivenBack() throws InterruptedException {
        short[] ramp = new short[1000];
        IntStream.range(0, ramp.length).forEach(index -> ramp[index] = (short) (2 * index));

        player.play(ramp);

        assertThat(closed.await(20, TimeUnit.SECONDS)).isTrue();
        assertThat(heard).hasSize(1000).isSorted().endsWith((short) 999);
    }

    @Test
    void aPieceWithoutEndCanBeStopped() throws InterruptedException {
        player.play(() -> new short[1]);
        assertThat(player.isPlaying()).isTrue();

        player.stop();

        assertThat(player.isPlaying()).isFalse();
        assertThat(closed.await(20, TimeUnit.SECONDS)).isTrue();
    }
}
