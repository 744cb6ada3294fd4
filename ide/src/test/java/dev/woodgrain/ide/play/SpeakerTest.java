package dev.woodgrain.ide.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.TestGames;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpeakerTest {
    /** A sound card whose time passes only when the test says so. */
    private static final class Card implements SoundDevice {
        private final List<Short> written = new ArrayList<>();
        private double played;

        @Override
        public int queued() {
            return Math.max(0, written.size() - (int) played);
        }

        @Override
        public void write(short[] samples, int count) {
            for (int i = 0; i < count; i++) {
                written.add(samples[i]);
            }
        }

        @Override
        public void close() {}
    }

    private final Card card = new Card();
    private final Speaker speaker = new Speaker(card);
    private Frame tone;

    @BeforeEach
    void holdALowNote() throws UnknownCartridgeException {
        Console console = Console.of(TestGames.romOf(TestGames.doing(" AUDC0 = 12 : AUDF0 = 31 : AUDV0 = 15")));
        for (int frame = 0; frame < 10; frame++) {
            tone = console.runFrame();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.995, 1, 1.005})
    void soundNeverRunsDryNorFallsSixtyMillisecondsBehindWhateverTheCardsClock(double cardSpeed) {
        int samples = tone.copySamples(new short[Frame.MAX_SAMPLES]);

        for (int frame = 0; frame < 1200; frame++) {
            double stretch = speaker.play(tone, 1);
            card.played += samples * stretch * cardSpeed;
            assertThat(card.queued()).isStrictlyBetween(0, Frame.SAMPLE_RATE * 45 / 1000);
        }

        assertThat(card.written.size()).isGreaterThanOrEqualTo(1200 * samples);
    }

    @Test
    void aCardThatStopsPlayingDoesNotStopTheGame() {
        for (int frame = 0; frame < 100; frame++) {
            assertThat(speaker.play(tone, 1)).isLessThan(1.03);
        }

        assertThat(card.queued()).isLessThan(2 * Frame.MAX_SAMPLES);
    }

    @Test
    void aPauseFadesOutInsteadOfClicking() {
        speaker.play(tone, 1);
        int end = card.written.size() - 1;
        assertThat(Math.abs(card.written.get(end))).isGreaterThan(1000);

        speaker.rest();

        assertThat(card.written).last().isEqualTo((short) 0);
        for (int i = end + 1; i < card.written.size(); i++) {
            assertThat(Math.abs(card.written.get(i) - card.written.get(i - 1))).isLessThan(150);
        }
    }

    @Test
    void mutingSlidesToSilence() {
        speaker.play(tone, 1);
        int end = card.written.size();

        speaker.play(tone, 0);

        assertThat(card.written.get(end + 10)).isNotZero();
        assertThat(card.written.subList(end + 300, card.written.size())).containsOnly((short) 0);
    }
}
