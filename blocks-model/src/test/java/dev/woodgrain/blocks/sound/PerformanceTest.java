package dev.woodgrain.blocks.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.blocks.project.Waveform;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** At the tempo of these songs a step is 8 frames. */
class PerformanceTest {
    private final Sound flute = SoundRecipe.LEAD.usual().withShaping(Shaping.NONE);
    private final Sound loudFlute = flute.as(Id.fresh(), "loud").withInMusic(Sound.InMusic.USUAL.withPriority(3));
    private final Sound drum = SoundRecipe.SNARE.usual();

    @Test
    void onATieTheLaterNoteIsHeardAndTheEarlierKeepsTime() {
        assertThat(pitchAtEachStep(Track.of(flute.id(), 0, ". E5"), Track.of(flute.id(), 0, "C5 - -")))
                .containsExactly(29, 23, 29, 0);
    }

    @Test
    void theHigherPriorityIsHeardThoughItStartedFirst() {
        assertThat(pitchAtEachStep(Track.of(loudFlute.id(), 0, "C5 -"), Track.of(flute.id(), 0, ". E5 -")))
                .containsExactly(29, 29, 23, 0);
    }

    @Test
    void aDrumKeepsItsOwnPitchAndLength() {
        assertThat(pitchAtEachStep(Track.of(drum.id(), 0, "C7 -"), Track.of(flute.id(), 0, "C5 - - - - - E5")))
                .containsExactly(7, 29, 29, 29);
    }

    @Test
    void aNoteMayInsistOnAPitch() {
        Track track = new Track(flute.id(), 0, List.of(new Note(0, 32, 72, OptionalInt.of(30))));

        assertThat(pitchAtEachStep(track)).startsWith(30);
    }

    @ParameterizedTest
    @CsvSource({
        "OWN, C4, TONE, 31, 1089",
        "TWIN, C4, LOW_TONE, 19, 0",
        "TWIN, C2, LOW_TONE, 31, 1587",
        "ANY, C2, BUZZ, 31, 0"
    })
    void theBestPitchIsPickedFromTheWaveformsThatTheInstrumentMayUse(
            Sound.Reach reach, String key, Waveform waveform, int divider, int cents) {
        Sound instrument = flute.withInMusic(flute.inMusic().withReach(reach));

        assertThat(Tuning.best(instrument, Note.keyNamed(key).orElseThrow()))
                .isEqualTo(new Tuning.Fit(new Pitch(waveform, divider), cents));
    }

    @Test
    void theBestKeyIsTheOneThatIsLeastOutOfTuneAndDrumsStay() {
        Song song = song(Track.of(flute.id(), 0, "C#5 G#5 C#6 G#6"), Track.of(drum.id(), 1, "C4"));
        Transposition transposition = new Transposition(List.of(flute, drum));

        Song moved = transposition.apply(song, transposition.best(song));

        assertThat(moved.patterns().get(0).tracks())
                .containsExactly(Track.of(flute.id(), 0, "C5 G5 C6 G6"), Track.of(drum.id(), 1, "C4"));
        assertThat(transposition.error(moved)).isEqualTo(1);
    }

    private List<Integer> pitchAtEachStep(Track... tracks) {
        Song song = song(tracks);
        List<Performance.Beat> beats = new Performance(Project.EMPTY.withAssets(List.of(flute, loudFlute, drum)))
                .of(song, song.patterns().get(0), 0);
        assertThat(beats).hasSize(32);
        return IntStream.range(0, 4)
                .mapToObj(step -> beats.get(8 * step).moment().pitch())
                .toList();
    }

    private static Song song(Track... tracks) {
        return Song.of("song", SongPattern.of("pattern", 4, List.of(tracks))).withTempo(225);
    }
}
