package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Song.Chip;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.sound.Performance;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.play.Recital;
import dev.woodgrain.ide.sound.Listening;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Plays the song or its open pattern, and takes the play head and the open chip along. */
final class Transport {
    private final Focus focus;
    private final PianoRoll roll;
    private final Listening listening;

    /** What is heard, as it was when it was started. */
    private Song played;

    private Project playedIn;
    private boolean loopsPattern;
    private int chipHeard;

    Transport(Focus focus, PianoRoll roll) {
        this.focus = focus;
        this.roll = roll;
        listening = new Listening(focus.song());
        played = focus.song().get();
        playedIn = focus.project();
        listening.frame().subscribe(this::follow);
        focus.onChange(this::followEdits);
    }

    Region buttons() {
        Button stop = Parts.button("song.stop", "mdi2s-stop", listening::stop);
        stop.disableProperty().bind(listening.frame().map(frame -> frame == Listening.NOTHING_PLAYS));
        return Parts.styled(
                new HBox(
                        Parts.styled(Parts.button("song.play", "mdi2p-play", this::playSong), "accent"),
                        Parts.button("song.play-pattern", "mdi2r-repeat", () -> playPattern(0)),
                        stop),
                "chips");
    }

    /** Space plays the pattern and Shift+Space the song; either stops what plays. */
    void press(KeyEvent event) {
        if (event.getCode() == KeyCode.SPACE && !(event.getTarget() instanceof TextInputControl)) {
            if (listening.isPlaying()) {
                listening.stop();
            } else if (event.isShiftDown()) {
                playSong();
            } else {
                playPattern(0);
            }
            event.consume();
        }
    }

    void stop() {
        listening.stop();
    }

    private void playSong() {
        listening.stop();
        loopsPattern = false;
        chipHeard = -1;
        start(focus.song().get(), focus.song().get().loops(), 0);
    }

    private void playPattern(int frame) {
        loopsPattern = true;
        start(patternAlone(), true, frame);
    }

    private void start(Song song, boolean loops, int frame) {
        played = song;
        playedIn = focus.project();
        Recital recital = Recital.of(song, loops, playedIn);
        listening.play(recital, frame % recital.frames());
    }

    private Song patternAlone() {
        return focus.song().get().withPatterns(List.of(focus.pattern().get())).withSequence(List.of(new Chip(0, 1)));
    }

    /** A pattern that loops is heard as it is being written. */
    private void followEdits() {
        if (listening.isPlaying() && loopsPattern && !patternAlone().equals(played)) {
            playPattern(listening.frame().getValue());
        }
    }

    private void follow(int frame) {
        OptionalDouble tick = OptionalDouble.empty();
        Performance performance = new Performance(playedIn);
        int left = frame;
        for (int index = 0; index < played.sequence().size() && left >= 0; index++) {
            Chip chip = played.sequence().get(index);
            SongPattern pattern = played.patterns().get(chip.pattern());
            int frames = performance.framesOf(played, pattern);
            if (left < frames * chip.repeats() && isShown(index)) {
                tick = OptionalDouble.of((double) (left % frames) * pattern.ticks() / frames);
            }
            left -= frames * chip.repeats();
        }
        roll.showPlayHead(tick);
    }

    /** Opens a chip as it begins, unless the user is in the middle of a drag. */
    private boolean isShown(int chip) {
        if (!loopsPattern && chip != chipHeard && !focus.isSketching()) {
            chipHeard = chip;
            focus.goToChip(chip);
        }
        return loopsPattern || chip == focus.chipIndex();
    }
}
