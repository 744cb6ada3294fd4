package dev.woodgrain.blocks.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.blocks.project.Waveform;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundFormatsTest {
    private static final String BANK = """
            {"soundEffects": [
              {"name": "zap", "audc": "13", "audf": 40, "audv": 9, "duration": "12", "color": null,
               "envelope": true, "envelopeDecay": 4, "envelopeDecayEnd": 50, "envelopeReleaseStart": 25,
               "sweep": true, "sweepEnd": 3, "sweepStep": 2, "sweepFrames": 4, "sweepWrap": true},
              {"audc": 8, "isPercussion": true, "priority": 3, "arpeggio": true, "arpeggioRange": 2}
            ]}""";

    @Test
    void soundsAndSongsComeBackAsTheyWereSaved() throws IOException {
        Project starter = StarterProject.create();
        Song song = starter.assets(Song.class).get(0);
        Track pinned = new Track(Id.fresh(), 1, List.of(new Note(2046, 2, Note.LOWEST_KEY, OptionalInt.of(31))));
        Song odd = song.looping(true)
                .withPatterns(List.of(
                        song.patterns().get(0),
                        SongPattern.of("", 64, List.of(pinned)).withTempo(OptionalInt.of(8))));
        Sound lead = SoundRecipe.LEAD.usual().withInMusic(new Sound.InMusic(5, 0, Sound.Reach.ANY));
        Project project = Names.add(AssetEdits.replace(starter, odd), lead);

        assertThat(ProjectReader.read(ProjectWriter.write(project))).isEqualTo(project);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "C5 at 0 for 32 | H5 at 0 for 32 | notes[0] should have a key",
                "C5 at 0 for 32 | C5 at 2040 for 32 | end by 2048",
                "C5 at 0 for 32 | C5 | should be a note such as",
                "\"pattern\": 1 | \"pattern\": 2 | sequence[1].pattern should be a whole number from 0 to 1",
                "\"volume\": 15 | \"volume\": 16 | volume should be a whole number from 0 to 15"
            })
    void aFaultIsNamed(String good, String bad, String message) throws IOException {
        String text = new String(ProjectWriter.write(StarterProject.create()), UTF_8).replace(good, bad);

        assertThatThrownBy(() -> ProjectReader.read(text.getBytes(UTF_8))).hasMessageContaining(message);
    }

    @Test
    void aSoundBankOfVcsGameMakerIsRead() throws IOException {
        List<Sound> sounds = bank("\uFEFF" + BANK.replace("\n", "\r\n"));

        assertThat(sounds).extracting(Sound::name).containsExactly("zap", "sound");
        assertThat(sounds.get(0).tone()).isEqualTo(new Tone(Waveform.LOW_TONE, 31, 9, 12));
        assertThat(sounds.get(0).shaping().sweep()).contains(new Shaping.Sweep(3, 2, 4, false, true));
        assertThat(sounds.get(0).shaping().loudness())
                .contains(Envelope.falling(4, 50, 0, 4).withStage(Envelope.SUSTAIN, new Envelope.Stage(32, 25)));
        assertThat(sounds.get(1).role()).isEqualTo(Sound.Role.PERCUSSION);
        assertThat(sounds.get(1).inMusic().priority()).isEqualTo(3);
        assertThat(sounds.get(1).shaping().arpeggio())
                .contains(new Shaping.Arpeggio(3, 8, Shaping.Figure.UP_TWO_OCTAVES));
        assertThat(bank("{\"audc\": 6}"))
                .singleElement()
                .extracting(sound -> sound.tone().waveform())
                .isEqualTo(Waveform.BASS);
    }

    @Test
    void aFileThatIsNoSoundBankIsRefusedWithAReason() {
        assertThatThrownBy(() -> bank(BANK.substring(0, 90))).hasMessageContaining("damaged");
        assertThatThrownBy(() -> bank("")).hasMessageContaining("not a sound file");
        assertThatThrownBy(() -> bank("{\"audc\": 4, \"audf\": \"high\"}"))
                .hasMessageContaining("“audf” is not a number");
        assertThatThrownBy(() -> bank(" ".repeat(3 << 20))).hasMessageContaining("larger than 2 MB");
    }

    private static List<Sound> bank(String text) throws IOException {
        return SoundBankReader.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
