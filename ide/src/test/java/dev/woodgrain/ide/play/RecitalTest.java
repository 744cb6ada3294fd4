package dev.woodgrain.ide.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.blocks.sound.Tuning;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.emulator.Frame;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RecitalTest {
    private static final int SAMPLES_A_NOTE = Frame.SAMPLE_RATE / 2;
    private static final int WINDOW = 2400;
    private static final int LONGEST_LAG = 9600;

    /** The dividers, AUDF + 1, and the waveforms' lengths are the chip's. The emulator's clock is 2 cents fast. */
    @ParameterizedTest
    @CsvSource({
        "TONE, 2, C5 G5 C7, 30 20 8",
        "LOW_TONE, 6, F3 C4 A4, 30 20 12",
        "BASS, 31, C2 B2 B4, 15 8 2",
        "DEEP_BASS, 93, A1 E2 E3, 6 4 2",
        "BUZZ, 15, C2 A2 C5, 32 19 4",
        "REED, 31, C2 B2 B4, 15 8 2",
        "LOW_REED, 93, A1 E2 E3, 6 4 2"
    })
    void theMeasuredPitchOfANoteIsThatOfItsDivider(Waveform waveform, int length, String keys, String dividers)
            throws Exception {
        Sound plain = SoundRecipe.LEAD.usual().withShaping(Shaping.NONE);
        Sound instrument = plain.withTone(plain.tone().withWaveform(waveform))
                .withInMusic(plain.inMusic().withReach(Sound.Reach.OWN));
        Track track = Track.of(instrument.id(), 0, keys);
        Song song = Song.of("scale", SongPattern.of("", 3, List.of(track))).withTempo(60);

        short[] samples = samplesOf(Recital.of(song, false, Project.EMPTY.withAssets(List.of(instrument))));

        for (int index = 0; index < 3; index++) {
            double measured = hertzOf(samples, index * SAMPLES_A_NOTE + SAMPLES_A_NOTE / 3);
            double wanted = 31_399.5 / length / Integer.parseInt(dividers.split(" ")[index]);
            assertThat(cents(measured, wanted))
                    .as("%s Hz against %s", measured, wanted)
                    .isCloseTo(2.2, within(1.0));
            int key = track.notes().get(index).key();
            assertThat(cents(measured, 440 * Math.pow(2, (key - 69) / 12.0)))
                    .as("the error that the editor shows")
                    .isCloseTo(Tuning.best(instrument, key).cents(), within(4.0));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSongTakesTheSameTimeOnAnyTelevision(Television television) throws Exception {
        Project project = StarterProject.create()
                .withOptions(Project.EMPTY.options().with(draft -> draft.television = television));
        Song song = project.assets(Song.class).get(0).withTempo(240).withSequence(List.of(new Song.Chip(1, 1)));

        assertThat(samplesOf(Recital.of(song, true, project)).length / (double) Frame.SAMPLE_RATE)
                .isBetween(2.0, 2.05);
    }

    /** By way of a WAV file. */
    private static short[] samplesOf(Recital recital) throws Exception {
        byte[] wave = recital.wave(Builder.build(recital.game()).rom().orElseThrow());
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(wave))) {
            assertThat(in.getFormat().getSampleRate()).isEqualTo(Frame.SAMPLE_RATE);
            short[] samples = new short[(int) in.getFrameLength()];
            ByteBuffer.wrap(in.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(samples);
            return samples;
        }
    }

    /** Finds the shortest lag at which the sound is like itself, and then makes that exact over ever more periods. */
    private static double hertzOf(short[] samples, int from) {
        double typical = IntStream.range(1, 1000)
                .mapToDouble(lag -> unlikeness(samples, from, lag))
                .average()
                .orElseThrow();
        double period = IntStream.range(1, 1000)
                .dropWhile(lag -> unlikeness(samples, from, lag) < typical)
                .filter(lag -> unlikeness(samples, from, lag) < typical / 8)
                .findFirst()
                .orElseThrow();
        for (int periods = 1; periods * period < LONGEST_LAG; periods *= 2) {
            int near = (int) (periods * period);
            int reach = (int) Math.max(2, period / 8);
            int best = IntStream.rangeClosed(near - reach, near + reach)
                    .boxed()
                    .min(Comparator.comparingDouble(lag -> unlikeness(samples, from, lag)))
                    .orElseThrow();
            period = (double) best / periods;
        }
        return Frame.SAMPLE_RATE / period;
    }

    private static double unlikeness(short[] samples, int from, int lag) {
        double sum = 0;
        for (int i = from; i < from + WINDOW; i++) {
            double gap = samples[i] - samples[i + lag];
            sum += gap * gap;
        }
        return sum;
    }

    private static double cents(double hertz, double reference) {
        return 1200 * Math.log(hertz / reference) / Math.log(2);
    }
}
