package dev.woodgrain.emulator.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.data.Percentage.withPercentage;

import dev.woodgrain.emulator.Frame;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeechChipTest {
    private static final int MILLISECOND = Frame.SAMPLE_RATE / 1000;
    private static final int OH = 135;
    private static final int REPEAT = 26;

    /** The silence that ends a recital. */
    private static final int TAIL_MILLIS = 70;

    /**
     * The averages for men are from Table II of Peterson and Barney, "Control Methods Used in a Study of the Vowels",
     * Journal of the Acoustical Society of America 24 (1952). The chip's are Andrew Davie's, from two real ones.
     */
    @ParameterizedTest
    @CsvSource({
        "heed,  128, 270, 2290, 272, 2208",
        "hid,   129, 390, 1990, 352, 1760",
        "head,  131, 530, 1840, 608, 1664",
        "had,   132, 660, 1720, 704, 1664",
        "hud,   134, 640, 1190, 624, 1328",
        "hod,   135, 730, 1090, 704, 1152",
        "hawed, 136, 570,  840, 704,  960",
        "hood,  138, 440, 1020, 448, 1056",
        "whod,  139, 300,  870, 368, 1056",
        "heard, 148, 490, 1350, 432, 1312"
    })
    void aVowelsFormantsAreWithin15PercentOfPublishedOnes(
            String word, int code, double menF1, double menF2, double chipF1, double chipF2) {
        List<Integer> formants = formants(say(REPEAT, 3, code));
        for (double published : List.of(menF1, chipF1)) {
            assertThat((double) formants.get(0)).as("F1 of " + word).isCloseTo(published, withPercentage(15));
        }
        for (double published : List.of(menF2, chipF2)) {
            assertThat((double) formants.get(1)).as("F2 of " + word).isCloseTo(published, withPercentage(15));
        }
    }

    @Test
    void everyAllophoneAndEffectIsHeardUnclippedAndUnlikeAnyOther() {
        List<short[]> sounds = IntStream.rangeClosed(128, 254)
                .mapToObj(code -> say(20, 127, code))
                .toList();
        assertThat(sounds).allSatisfy(sound -> assertThat(peak(sound)).isBetween(400, 30_000));
        assertThat(sounds.stream().map(Arrays::hashCode)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 100", "2, 200", "3, 700", "4, 30", "5, 60", "6, 90", "14, 0", "255, 0"})
    void aPauseLastsAsTheChipsManualSays(int code, int millis) {
        assertThat(millis(OH, code, OH) - millis(OH, OH)).isEqualTo(millis);
    }

    @Test
    void speedFastSlowRepeatAndDelayChangeTheLength() {
        double usual = millis(OH);
        assertThat(millis(21, 66, OH) / usual).isCloseTo(2, within(0.02));
        assertThat(millis(7, OH, OH) / usual).isCloseTo(1 + 2.0 / 3, within(0.02));
        assertThat(millis(8, OH) / usual).isCloseTo(4.0 / 3, within(0.02));
        assertThat(millis(REPEAT, 3, OH, OH) / usual).isCloseTo(4, within(0.02));
        assertThat(millis(30, 100, OH) - usual).isEqualTo(1000);
    }

    @Test
    void volumeIsLinear() {
        assertThat(peak(say(20, 48, OH))).isCloseTo(peak(say(OH)) / 2, within(2));
        assertThat(peak(say(20, 0, OH))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"60", "92", "255"})
    void pitchIsTheVoicesFrequency(int hertz) {
        short[] sound = say(22, hertz, REPEAT, 3, OH);
        int period = IntStream.range(Frame.SAMPLE_RATE / 300, Frame.SAMPLE_RATE / 50)
                .filter(lag -> IntStream.range(4000, 5000).allMatch(i -> Math.abs(sound[i] - sound[i + lag]) < 9))
                .findFirst()
                .orElseThrow();
        assertThat((double) Frame.SAMPLE_RATE / period).isCloseTo(hertz, withPercentage(1));
    }

    @Test
    void bendMovesTheFormantsAndResetUndoesEverySetting() {
        assertThat(formants(say(23, 10, REPEAT, 3, OH)).get(1)
                        - formants(say(REPEAT, 3, OH)).get(1))
                .isCloseTo(5 * 44, within(20));
        assertThat(say(20, 9, 21, 9, 22, 9, 23, 9, 31, OH)).isEqualTo(say(OH));
    }

    @Test
    void aTelephoneKeyHasItsTwoTones() {
        short[] five = say(245);
        assertThat(peaks(five, 20 * MILLISECOND, 60 * MILLISECOND))
                .satisfiesExactly(
                        low -> assertThat(low).isCloseTo(770, within(10)),
                        high -> assertThat(high).isCloseTo(1336, within(10)));
    }

    @Test
    void registerModeIsNotSpokenAndCanEmptyTheBuffer() {
        assertThat(say('\\', '0', 200, 20, 'X', OH)).isEqualTo(say(OH));
        assertThat(say(128, 128, '\\', '0', 'R', 'X', OH)).isEqualTo(say(OH));
        assertThat(millis(22, '\\', '0', OH)).isEqualTo(millis(OH));
    }

    private static short[] say(int... codes) {
        return SpeechChip.recite(IntStream.of(codes).boxed().toList());
    }

    private static int millis(int... codes) {
        return say(codes).length / MILLISECOND - TAIL_MILLIS;
    }

    private static int peak(short[] sound) {
        return IntStream.range(0, sound.length)
                .map(i -> Math.abs(sound[i]))
                .max()
                .orElse(0);
    }

    /** One period of the voice has no harmonics to get in the way, so its spectrum's peaks are the formants. */
    private static List<Integer> formants(short[] sound) {
        int period = (int) Math.ceil(Frame.SAMPLE_RATE / 88.0);
        return peaks(sound, 10 * period, period);
    }

    /** The two strongest peaks of a stretch's spectrum, the lower first. */
    private static List<Integer> peaks(short[] sound, int from, int length) {
        double[] spectrum = IntStream.range(0, 400)
                .mapToDouble(step -> strength(sound, from, length, 10 * step))
                .toArray();
        return IntStream.range(1, spectrum.length - 1)
                .filter(step -> spectrum[step] > spectrum[step - 1] && spectrum[step] >= spectrum[step + 1])
                .boxed()
                .sorted(Comparator.comparingDouble(step -> -spectrum[step]))
                .limit(2)
                .map(step -> 10 * step)
                .sorted()
                .toList();
    }

    private static double strength(short[] sound, int from, int length, int hertz) {
        double sine = 0;
        double cosine = 0;
        for (int i = from; i < from + length; i++) {
            sine += sound[i] * Math.sin(2 * Math.PI * hertz * i / Frame.SAMPLE_RATE);
            cosine += sound[i] * Math.cos(2 * Math.PI * hertz * i / Frame.SAMPLE_RATE);
        }
        return Math.hypot(sine, cosine);
    }
}
