package dev.woodgrain.blocks.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.file.ProjectReader;
import dev.woodgrain.blocks.file.ProjectWriter;
import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Bend;
import dev.woodgrain.blocks.project.Shaping.Figure;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Waveform;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SynthesisTest {
    private static final Envelope PLUCK = Envelope.falling(2, 50, 2, 2);

    @Test
    void anEnvelopeRunsItsStagesAndThenIsSilent() {
        assertThat(volumes(PLUCK, 8)).containsExactly(12, 9, 7, 7, 5, 2, 0, 0);
    }

    @Test
    void stagesThatAreTooLongShrinkInProportion() {
        assertThat(volumes(Envelope.falling(20, 50, 20, 20), 6)).isEqualTo(volumes(PLUCK, 6));
    }

    @Test
    void aSustainThatHoldsStretchesToTheSoundsEnd() {
        assertThat(volumes(PLUCK.holding(true), 8)).containsExactly(12, 9, 7, 7, 7, 7, 5, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "8, 2, 1, false, false, 3 5 7 8 8 8 8 8",
        "0, 2, 3, false, false, 3 3 3 1 1 1 0 0",
        "5, 1, 1, true, false, 3 4 5 3 4 5 3 4",
        "28, 2, 1, false, true, 3 1 31 29 28 28 28 28",
        "3, 1, 1, true, true, 3 3 3 3 3 3 3 3"
    })
    void aSweepWalksToItsEnd(int end, int step, int frames, boolean repeats, boolean wraps, String expected) {
        Sweep sweep = new Sweep(end, step, frames, repeats, wraps);

        assertThat(pitches(sound(3, 8, Shaping.NONE.withSweep(Optional.of(sweep)))))
                .isEqualTo(expected);
    }

    @Test
    void onlyAnEffectSweeps() {
        Sound sound = sound(3, 2, Shaping.NONE.withSweep(Optional.of(Sweep.to(9, 1, 1))));

        assertThat(pitches(sound.withRole(Sound.Role.INSTRUMENT))).isEqualTo("3 3");
    }

    @ParameterizedTest
    @CsvSource({
        "UP, 13 11 13 11 13 11",
        "DOWN, 13 15 13 15 13 15",
        "UP_AND_DOWN, 13 11 6 11 13 11",
        "UP_TWO_OCTAVES, 13 11 6 5 13 11",
        "DOWN_TWO_OCTAVES, 13 15 27 31 13 15",
        "UP_AND_DOWN_TWO_OCTAVES, 13 11 6 5 6 11"
    })
    void anArpeggioPlaysItsFigure(Figure figure, String expected) {
        assertThat(pitches(sound(13, 6, Shaping.NONE.withArpeggio(Optional.of(new Arpeggio(2, 16, figure))))))
                .isEqualTo(expected);
    }

    @Test
    void aBendStopsAtTheHighestPitch() {
        assertThat(pitches(sound(5, 7, Shaping.NONE.withBend(Optional.of(new Bend(-8, PLUCK))))))
                .isEqualTo("0 0 1 1 2 4 5");
    }

    @ParameterizedTest
    @EnumSource
    void surprisesDifferCanBeHeardAndCanBeSaved(SoundRecipe recipe) throws IOException {
        Random random = new Random(1);
        List<Sound> sounds =
                Stream.generate(() -> recipe.surprise(random)).limit(100).toList();
        Project project = Project.EMPTY.withAssets(List.copyOf(sounds));

        assertThat(sounds.stream().map(Synthesis::of).distinct())
                .hasSizeGreaterThan(9)
                .allMatch(moments -> moments.get(0).volume() > 3);
        assertThat(ProjectReader.read(ProjectWriter.write(project))).isEqualTo(project);
    }

    private static List<Integer> volumes(Envelope envelope, int frames) {
        return Synthesis.of(sound(0, frames, Shaping.NONE.withLoudness(Optional.of(envelope)))).stream()
                .map(each -> each.volume())
                .toList();
    }

    private static String pitches(Sound sound) {
        return Synthesis.of(sound).stream()
                .map(each -> String.valueOf(each.pitch()))
                .collect(Collectors.joining(" "));
    }

    private static Sound sound(int pitch, int frames, Shaping shaping) {
        return SoundRecipe.COIN
                .usual()
                .withTone(new Tone(Waveform.TONE, pitch, 14, frames))
                .withShaping(shaping);
    }
}
