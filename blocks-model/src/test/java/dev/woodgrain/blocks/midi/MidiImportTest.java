package dev.woodgrain.blocks.midi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.woodgrain.blocks.file.ProjectReader;
import dev.woodgrain.blocks.file.ProjectWriter;
import dev.woodgrain.blocks.midi.Arrangement.Loss;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import org.junit.jupiter.api.Test;

class MidiImportTest {
    private static final int STEP = 240;

    private Sequence sequence = new Sequence(Sequence.PPQ, 2 * STEP);

    MidiImportTest() throws InvalidMidiDataException {}

    @Test
    void theTuneTheBassAndTheDrumsAreSuggestedAndTheRestIsReported() throws Exception {
        track("Pad", 2, 60, 60, 60, 60);
        track("Flûte", 0, 72, 76, 79, 84);
        track("Bass", 1, 36, 36, 48, 48);
        track("Drums", 9, 0, 38, 0, 36);

        Arrangement made = arrange(casting -> casting.withShift(OptionalInt.of(0)));

        assertThat(made.instruments()).extracting(Sound::name).containsExactly("Flûte", "Bass", "kick", "snare");
        assertThat(words(made, 0)).isEqualTo("0: C5 E5 G5 C6; 1: C2 C2 C3 C3; 1: C4; 1: C4");
        assertThat(made.losses()).isEqualTo(Map.of(Loss.LEFT_OUT, 4, Loss.HIDDEN, 2));
    }

    @Test
    void theKeyThatIsMostInTuneIsFound() throws Exception {
        track("Tune", 0, 73, 80, 85, 92);

        Arrangement made = arrange(casting -> casting);

        assertThat(made.shift()).isEqualTo(-1);
        assertThat(words(made, 0)).isEqualTo("0: C5 G5 C6 G6");
    }

    @Test
    void aChordKeepsItsTopNoteAndANoteOutOfReachChangesOctave() throws Exception {
        javax.sound.midi.Track track = track("Piano", 0, 72, 90, 24, 79);
        note(track, 0, 64, 0, STEP);
        note(track, 0, 67, 5, 3 * STEP);

        Arrangement made = arrange(casting -> casting.withShift(OptionalInt.of(0)));

        assertThat(words(made, 0)).isEqualTo("0: C5 F#5 C4 G5");
        assertThat(made.losses()).isEqualTo(Map.of(Loss.CHORDS, 2, Loss.FOLDED, 2));
    }

    @Test
    void barsThatAreAlikeShareAPatternAndTemposAndTimeAreKept() throws Exception {
        javax.sound.midi.Track track = track("Waltz", 0);
        track.add(new MidiEvent(new MetaMessage(0x58, new byte[] {3, 2, 24, 8}, 4), 0));
        track.add(new MidiEvent(new MetaMessage(0x51, new byte[] {0x09, 0x27, (byte) 0xC0}, 3), 0));
        track.add(new MidiEvent(new MetaMessage(0x51, new byte[] {0x04, (byte) 0x93, (byte) 0xE0}, 3), 45 * STEP));
        for (int pair = 1; pair <= 4; pair++) {
            note(track, 0, 72, 12 * pair * STEP, STEP);
        }

        Arrangement made = arrange(casting -> casting);

        assertThat(made.song().tempo()).isEqualTo(100);
        assertThat(made.song().sequence()).containsExactly(new Song.Chip(0, 3), new Song.Chip(1, 1));
        assertThat(made.song().patterns()).extracting(SongPattern::steps).containsOnly(12);
        assertThat(made.song().patterns().get(1).tempo()).hasValue(200);
        assertThat(made.losses()).isEqualTo(Map.of(Loss.TEMPOS, 1));
    }

    @Test
    void aFileOfOneTrackIsSplitByChannelAndOneInFilmFramesKeepsItsTime() throws Exception {
        sequence = new Sequence(Sequence.SMPTE_24, 40);
        note(track("", 0, 72, 76), 3, 36, 0, 2 * STEP);

        Piece piece = read(bytes());

        assertThat(piece.parts()).extracting(Piece.Part::name).containsExactly("track 1, part 1", "track 1, part 4");
        assertThat(piece.parts().get(1).notes()).containsExactly(new Note(0, 64, 36));
    }

    @Test
    void whatComesAfterTheLongestSongIsReported() throws Exception {
        note(track("Tune", 0, 72), 0, 72, 100_000_000, STEP);

        assertThat(arrange(casting -> casting).losses()).isEqualTo(Map.of(Loss.TOO_LATE, 1));
    }

    @Test
    void aFileThatCannotBeUsedIsRefusedWithAReason() throws Exception {
        track("Silence", 0);
        assertThatThrownBy(() -> read(bytes())).hasMessage("it has no notes");
        track("Tune", 0, 72, 76);
        assertThatThrownBy(() -> read(Arrays.copyOf(bytes(), bytes().length - 9)))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> read("ID3 a recording".getBytes(ISO_8859_1))).hasMessageContaining("not a MIDI file");
        assertThatThrownBy(() -> read(new byte[MidiReader.MOST_BYTES + 1])).hasMessage("it is larger than 2 MB");
    }

    @Test
    void aDamagedFileIsRefusedOrGivesASongThatCanBeSaved() throws Exception {
        track("Tune", 0, 72, 76, 127, 1);
        track("Drums", 9, 36, 42, 38);
        byte[] whole = bytes();
        Random random = new Random(3);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                Piece piece = read(damaged);
                Song song = Arranger.arrange("song", piece, Casting.suggestedFor(piece))
                        .song();
                Project project = Project.EMPTY.withAssets(List.of(song));
                assertThat(ProjectReader.read(ProjectWriter.write(project))).isEqualTo(project);
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 299);
    }

    /** A key for each step, or 0 for a rest. */
    private javax.sound.midi.Track track(String name, int channel, int... keys) throws InvalidMidiDataException {
        javax.sound.midi.Track track = sequence.createTrack();
        byte[] text = name.getBytes(ISO_8859_1);
        track.add(new MidiEvent(new MetaMessage(0x03, text, text.length), 0));
        for (int step = 0; step < keys.length; step++) {
            if (keys[step] > 0) {
                note(track, channel, keys[step], step * STEP, STEP - 12);
            }
        }
        return track;
    }

    private static void note(javax.sound.midi.Track track, int channel, int key, int start, int length)
            throws InvalidMidiDataException {
        track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, channel, key, 90), start));
        track.add(new MidiEvent(
                new ShortMessage(key % 2 == 0 ? ShortMessage.NOTE_ON : ShortMessage.NOTE_OFF, channel, key, 0),
                start + length));
    }

    private byte[] bytes() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        MidiSystem.write(sequence, 1, file);
        return file.toByteArray();
    }

    private static Piece read(byte[] bytes) throws IOException {
        return MidiReader.read(new ByteArrayInputStream(bytes));
    }

    private Arrangement arrange(UnaryOperator<Casting> choice) throws IOException {
        Piece piece = read(bytes());
        return Arranger.arrange("song", piece, choice.apply(Casting.suggestedFor(piece)));
    }

    private static String words(Arrangement made, int pattern) {
        return made.song().patterns().get(pattern).tracks().stream()
                .map(track -> track.channel() + ": "
                        + track.notes().stream()
                                .map(note -> Note.nameOf(note.key()))
                                .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("; "));
    }
}
