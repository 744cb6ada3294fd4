package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.emulator.TestRom.Write;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundTest {
    /** Twice a scanline. */
    private static final int TIA_HERTZ = 31_440;

    private static final int SECOND = Frame.SAMPLE_RATE;

    @ParameterizedTest
    @CsvSource({"4, 0, 2", "4, 31, 2", "5, 9, 2", "12, 4, 6", "13, 19, 6", "6, 3, 31", "10, 1, 31", "14, 2, 93"})
    void aPureToneHasThePitchThatItsDividersGive(int audc, int audf, int steps) throws Exception {
        double[] sound = secondOf(tone(audc, audf, 15));

        long cycles = IntStream.range(1, SECOND)
                .filter(i -> sound[i - 1] < 0 && sound[i] >= 0)
                .count();

        assertThat((double) cycles).isCloseTo((double) TIA_HERTZ / (audf + 1) / steps, within(1.0));
    }

    @Test
    void aSquareWaveHasNoTonesBetweenItsHarmonics() throws Exception {
        // 5,240 Hz. Taken as it is, its 7th and 9th harmonics would fold back to 11,320 Hz and 840 Hz.
        double[] sound = secondOf(tone(4, 2, 15));

        double fundamental = strength(sound, 5240);
        assertThat(strength(sound, 3 * 5240) / fundamental).isBetween(0.25, 0.34);
        for (int harmonic = 5; harmonic < 40; harmonic += 2) {
            int folded = Math.abs((harmonic * 5240 + SECOND / 2) % SECOND - SECOND / 2);
            assertThat(strength(sound, folded) / fundamental)
                    .as("at %d Hz", folded)
                    .isLessThan(0.001);
        }
    }

    @Test
    void aSteadyLevelFadesToSilence() throws Exception {
        assertThat(secondOf(tone(0, 0, 15))).containsOnly(0);
    }

    @Test
    void twoChannelsAreLouderThanOneButNotTwiceAsLoud() throws Exception {
        double one = strength(secondOf(tone(4, 29, 15)), 524);
        // Set within one tick of the sound clock, the two are in phase.
        TestRom both = new TestRom()
                .bytes(0xA9, 29)
                .strobe(Write.AUDF0)
                .strobe(Write.AUDF1)
                .put(Write.AUDC0, 4)
                .put(Write.AUDC1, 4)
                .put(Write.AUDV0, 15)
                .put(Write.AUDV1, 15);

        assertThat(strength(secondOf(both), 524) / one).isCloseTo(1.5, within(0.01));
    }

    @Test
    void aSoundComesOutInTheFrameThatMadeIt() throws Exception {
        Console console = new TestRom()
                .vsync()
                .lines(131)
                .put(Write.AUDV0, 15)
                .frameOf(131)
                .console();
        console.runFrame();
        short[] samples = new short[Frame.MAX_SAMPLES];
        console.runFrame().copySamples(samples);

        int onset = IntStream.range(0, samples.length)
                .filter(i -> samples[i] > 8000)
                .findFirst()
                .orElseThrow();

        assertThat(onset).as("half a frame, and less than half a millisecond").isBetween(400, 400 + 24);
    }

    private static TestRom tone(int audc, int audf, int audv) {
        return new TestRom().put(Write.AUDC1, audc).put(Write.AUDF1, audf).put(Write.AUDV1, audv);
    }

    /** One second of a ROM's sound, once it has settled. */
    private static double[] secondOf(TestRom setUp) throws UnknownCartridgeException {
        Console console = setUp.forever().frameOf(262).console();
        short[] samples = new short[Frame.MAX_SAMPLES];
        return IntStream.range(0, 90)
                .mapToObj(frame -> Arrays.copyOf(samples, console.runFrame().copySamples(samples)))
                .toList()
                .subList(30, 90)
                .stream()
                .flatMapToDouble(frame -> IntStream.range(0, frame.length).mapToDouble(i -> frame[i]))
                .toArray();
    }

    private static double strength(double[] sound, int hertz) {
        double sine = 0;
        double cosine = 0;
        for (int i = 0; i < sound.length; i++) {
            sine += sound[i] * Math.sin(2 * Math.PI * hertz * i / SECOND);
            cosine += sound[i] * Math.cos(2 * Math.PI * hertz * i / SECOND);
        }
        return Math.hypot(sine, cosine);
    }
}
