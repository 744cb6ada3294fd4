package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.StarterProject;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import org.junit.jupiter.api.Test;

class MusicTabTest extends TabTest {
    private static final int ROW = 13;

    @Test
    void aSongIsWrittenOnTheRollArrangedAndHeard() {
        open(Project.EMPTY);
        showTab(TabKind.MUSIC);
        makeAsset(Song.class);

        clickOn(cell(2.5, 0));
        int key = notes().get(0).key();
        assertThat(notes()).containsExactly(new Note(64, 32, key));
        assertThat(last(Song.class).uses()).containsExactly(last(Sound.class).id());
        assertThat(textOf("#roll-remark")).startsWith(Note.nameOf(key) + " at step 3");

        drag(cell(2.4, 0)).dropTo(cell(4.4, 2));
        drag(cell(4.95, 2)).dropTo(cell(6.95, 2));
        assertThat(notes()).containsExactly(new Note(128, 96, key + 2));

        type(KeyCode.ENTER).type(KeyCode.DOWN);
        clickOn(cell(4.5, 2), MouseButton.SECONDARY);
        assertThat(notes()).containsExactly(new Note(224, 96, key + 1));

        choose("#chip-add", "A new, empty pattern");
        fillIn("#chip-repeats", "3");
        dragOnto(lookup("#chip-2").query(), lookup("#chip-1").query());
        assertThat(last(Song.class).sequence()).containsExactly(new Song.Chip(1, 3), new Song.Chip(0, 1));

        fillIn("#pattern-steps", "1");
        clickOn("#song-play");
        waitUntil(
                "the play head is in the second chip",
                () -> lookup("#roll .play-head").query().isVisible()
                        && lookup("#pattern-steps").<TextField>query().getText().equals("16"));
        assertThat(textOf("#song-facts")).matches("0:04 · \\d+ bytes · \\d+ cents off");
    }

    @Test
    void aMidiFileIsImportedWithTheTracksThatAreChosen() throws Exception {
        Sequence sequence = new Sequence(Sequence.PPQ, 2);
        for (int key : List.of(73, 37)) {
            javax.sound.midi.Track track = sequence.createTrack();
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, key, 90), 0));
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_OFF, 0, key, 0), 2));
        }
        Path file = folder.resolve("Für Elise.MID");
        MidiSystem.write(sequence, 1, file.toFile());
        open(StarterProject.create());
        showTab(TabKind.MUSIC);

        user.willPick(file);
        clickOn("#song-midi").clickOn("#midi-part-1 #midi-channel-0");
        assertThat(textOf("#midi-report")).contains("tracks that are left out: 1");
        clickOn("#midi-take");

        waitUntil(
                "the song is there",
                () -> window.document().project().assets(Song.class).size() == 2);
        assertThat(last(Song.class).name()).isEqualTo("Für Elise");
        assertThat(notes()).containsExactly(new Note(0, 64, 72));
        assertThat(last(Song.class).uses()).containsExactly(last(Sound.class).id());
    }

    /** So many steps into a pattern of 16, and so many keys above the middle of the roll. */
    private Point2D cell(double step, int keys) {
        Node node = lookup("#roll").query();
        Bounds roll = node.localToScreen(node.getLayoutBounds());
        return new Point2D(roll.getMinX() + 72 + step * (roll.getWidth() - 74) / 16, roll.getCenterY() - keys * ROW);
    }

    private List<Note> notes() {
        return last(Song.class).patterns().get(0).tracks().get(0).notes();
    }
}
