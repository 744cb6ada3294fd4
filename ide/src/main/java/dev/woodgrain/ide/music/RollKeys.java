package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.sound.Tuning;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;

/** What the keyboard does on the piano roll. A whole tune can be written with it alone. */
final class RollKeys {
    private static final int FIRST_KEY = Note.MIDDLE_C + Note.OCTAVE;

    private final PianoRoll roll;
    private final Focus focus;
    private Set<Note> copied = Set.of();

    RollKeys(PianoRoll roll, Focus focus) {
        this.roll = roll;
        this.focus = focus;
    }

    void handle(Actions actions, ObservableValue<Boolean> hasKeyboard) {
        Runnable delete = () -> focus.keep(focus.phrase().without(focus.phrase().selected()::contains));
        Runnable copy = () -> copied = focus.phrase().selected();
        actions.handle(Action.DELETE, hasKeyboard, delete);
        actions.handle(Action.COPY, hasKeyboard, copy);
        actions.handle(Action.CUT, hasKeyboard, () -> {
            copy.run();
            delete.run();
        });
        actions.handle(
                Action.PASTE, hasKeyboard, () -> focus.keep(focus.phrase().pasted(copied, end())));
        actions.handle(
                Action.DUPLICATE, hasKeyboard, () -> focus.keep(focus.phrase().repeated(end())));
        actions.handle(
                Action.SELECT_ALL,
                hasKeyboard,
                () -> focus.keep(focus.phrase().selecting(note -> note.start() < end())));
        actions.handle(Action.ZOOM_IN, hasKeyboard, () -> roll.zoom(1));
        actions.handle(Action.ZOOM_OUT, hasKeyboard, () -> roll.zoom(-1));
    }

    void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> sideways(-1, event);
            case RIGHT -> sideways(1, event);
            case UP -> upOrDown(1, event);
            case DOWN -> upOrDown(-1, event);
            case ENTER -> add();
            case ESCAPE -> focus.keep(focus.phrase().selecting(note -> false));
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void sideways(int way, KeyEvent event) {
        Phrase phrase = focus.phrase();
        if (event.isShiftDown()) {
            focus.keep(phrase.stretched(way * roll.snap(), roll.snap(), end()));
            focus.phrase().firstSelected().ifPresent(roll::rememberLength);
        } else if (event.isShortcutDown() || phrase.selected().isEmpty()) {
            List<Note> notes =
                    phrase.notes().stream().filter(note -> note.start() < end()).toList();
            int next = phrase.firstSelected()
                    .map(note -> notes.indexOf(note) + way)
                    .orElse(0);
            if (next >= 0 && next < notes.size()) {
                keepAndSound(phrase.selecting(notes.get(next)::equals));
            }
        } else {
            focus.keep(phrase.moved(way * roll.snap(), 0, end()));
        }
    }

    private void upOrDown(int way, KeyEvent event) {
        if (focus.isDrum(focus.track().get())) {
            return;
        }
        if (event.isAltDown()) {
            focus.instrument()
                    .ifPresent(sound -> keepAndSound(focus.phrase().changing(note -> retuned(note, sound, way))));
        } else {
            keepAndSound(focus.phrase().moved(0, way * (event.isShiftDown() ? Note.OCTAVE : 1), end()));
        }
    }

    /** To the next of the pitches that the instrument's own waveform has. */
    private static Note retuned(Note note, Sound instrument, int way) {
        int now = note.pitch()
                .orElse(Tuning.nearest(instrument.tone().waveform(), note.key())
                        .pitch()
                        .divider());
        Note pinned = note.withPitch(OptionalInt.of(Math.max(0, Math.min(Tone.LOWEST_PITCH, now - way))));
        return Tuning.of(instrument, pinned).equals(Tuning.best(instrument, note.key()))
                ? note.withPitch(OptionalInt.empty())
                : pinned;
    }

    /** After the selection, or else after the last note. */
    private void add() {
        if (focus.trackIndex() < 0) {
            roll.openTrackForKeys();
        }
        Phrase phrase = focus.phrase();
        Phrase before = phrase.selected().isEmpty() ? phrase.selecting(note -> note.start() < end()) : phrase;
        int key = before.selected().stream()
                .max(Comparator.comparingInt(Note::start))
                .map(Note::key)
                .orElse(FIRST_KEY);
        keepAndSound(phrase.pasted(List.of(new Note(before.end(), roll.lastLength(), key)), end()));
    }

    private void keepAndSound(Phrase phrase) {
        focus.keep(phrase);
        phrase.firstSelected().ifPresent(note -> {
            roll.reveal(note);
            roll.sound(note);
        });
    }

    private int end() {
        return focus.pattern().get().ticks();
    }
}
