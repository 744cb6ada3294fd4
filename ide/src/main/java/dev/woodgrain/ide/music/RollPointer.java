package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.ide.layout.Area;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** What the mouse does on the piano roll: it draws, moves, stretches, selects and rubs out notes. */
final class RollPointer {
    private static final double EDGE = 6;

    private record Hit(int track, Note note) {}

    private final PianoRoll roll;
    private final Focus focus;
    private Consumer<MouseEvent> drag = event -> {};

    RollPointer(PianoRoll roll, Focus focus) {
        this.roll = roll;
        this.focus = focus;
    }

    void press(MouseEvent event) {
        RollGrid grid = roll.grid();
        drag = other -> {};
        if (event.getY() < RollGrid.RULER) {
            return;
        }
        Optional<Hit> hit = hitBy(event);
        hit.map(Hit::track).or(() -> grid.laneAt(event.getY())).ifPresent(focus::goToTrack);
        if (event.getX() < grid.gutter()) {
            roll.sound(new Note(0, roll.lastLength(), grid.keyAt(event.getY())));
        } else if (event.isSecondaryButtonDown()) {
            drag = this::rubOut;
            rubOut(event);
        } else if (event.isShiftDown()) {
            startLasso(event);
        } else if (hit.isPresent()) {
            grab(hit.get().note(), event);
        } else if (grid.tickAt(event.getX()) < end()) {
            draw(event);
        }
    }

    void drag(MouseEvent event) {
        drag.accept(event);
    }

    void release() {
        roll.showLasso(Optional.empty());
        if (focus.isSketching()) {
            focus.phrase().firstSelected().ifPresent(roll::rememberLength);
            focus.keep(focus.phrase());
        }
    }

    Cursor cursorAt(MouseEvent event) {
        return hitBy(event)
                .map(hit -> isAtEnd(hit.note(), event) ? Cursor.H_RESIZE : Cursor.OPEN_HAND)
                .orElse(Cursor.DEFAULT);
    }

    private void draw(MouseEvent event) {
        RollGrid grid = roll.grid();
        boolean inLane = grid.laneAt(event.getY()).isPresent();
        if (!inLane) {
            roll.openTrackForKeys();
        }
        int start = (int) grid.tickAt(event.getX()) / roll.snap() * roll.snap();
        int length = Math.min(end() - start, inLane ? roll.snap() : roll.lastLength());
        Note note = new Note(start, length, inLane ? Note.MIDDLE_C : grid.keyAt(event.getY()));
        Phrase drawn = focus.phrase().with(List.of(note));
        focus.sketch(drawn);
        roll.sound(note);
        drag = now -> {
            if (Math.abs(now.getX() - event.getX()) > EDGE) {
                int reached = (int) Math.ceil(roll.grid().tickAt(now.getX()) / roll.snap()) * roll.snap();
                focus.sketch(drawn.stretched(reached - note.end(), roll.snap(), end()));
            }
        };
    }

    private void grab(Note note, MouseEvent event) {
        Phrase held = focus.phrase().selected().contains(note)
                ? focus.phrase()
                : focus.phrase().selecting(note::equals);
        focus.sketch(held);
        if (isAtEnd(note, event)) {
            drag = now -> focus.sketch(held.stretched(ticksBetween(event, now), roll.snap(), end()));
            return;
        }
        roll.sound(note);
        drag = now -> {
            int keys = focus.isDrum(focus.track().get()) ? 0 : roll.grid().keyAt(now.getY()) - note.key();
            Optional<Integer> keyBefore = focus.phrase().firstSelected().map(Note::key);
            focus.sketch(held.moved(ticksBetween(event, now), keys, end()));
            focus.phrase()
                    .firstSelected()
                    .filter(moved -> !keyBefore.equals(Optional.of(moved.key())))
                    .ifPresent(roll::sound);
        };
    }

    /** Adds to the selection. */
    private void startLasso(MouseEvent event) {
        Phrase before = focus.phrase();
        drag = now -> {
            Area lasso = Area.between(event.getX(), event.getY(), now.getX(), now.getY())
                    .grown(0.5);
            focus.sketch(before.selecting(note -> before.selected().contains(note)
                    || (note.start() < end()
                            && roll.grid().areaOf(note, focus.trackIndex()).overlaps(lasso))));
            roll.showLasso(Optional.of(lasso));
        };
        drag.accept(event);
    }

    private void rubOut(MouseEvent event) {
        focus.sketch(focus.phrase().without(note -> isOn(note, focus.trackIndex(), event)));
    }

    /** The open track comes first. */
    private Optional<Hit> hitBy(MouseEvent event) {
        List<Track> tracks = focus.pattern().get().tracks();
        return IntStream.range(0, tracks.size())
                .boxed()
                .flatMap(track -> tracks.get(track).notes().stream()
                        .filter(note -> isOn(note, track, event))
                        .map(note -> new Hit(track, note)))
                .max(Comparator.comparing((Hit hit) -> hit.track() == focus.trackIndex())
                        .thenComparingInt(hit -> hit.note().start()));
    }

    private boolean isOn(Note note, int track, MouseEvent event) {
        RollGrid grid = roll.grid();
        return event.getX() >= grid.gutter()
                && note.start() < end()
                && grid.lanes().contains(track) == grid.laneAt(event.getY()).isPresent()
                && grid.areaOf(note, track).contains(event.getX(), event.getY());
    }

    private boolean isAtEnd(Note note, MouseEvent event) {
        RollGrid grid = roll.grid();
        return event.getX()
                > grid.xOf(Math.min(end(), note.end())) - Math.min(EDGE, note.length() * grid.tickWidth() / 3);
    }

    private int ticksBetween(MouseEvent from, MouseEvent to) {
        return (int) Math.round((to.getX() - from.getX()) / roll.grid().tickWidth() / roll.snap()) * roll.snap();
    }

    private int end() {
        return focus.pattern().get().ticks();
    }
}
