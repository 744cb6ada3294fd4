package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.blocks.sound.Tuning;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.play.Recital;
import dev.woodgrain.ide.sound.Listening;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;

/** The notes of the open pattern, on a canvas that scrolls. */
final class PianoRoll extends BorderPane {
    private static final double NARROWEST_STEP = 16;
    private static final double ZOOM_STEP = 1.3;
    private static final double MOST_ZOOM = 8;
    private static final int USUAL_MIDDLE_KEY = 72;

    private final Focus focus;
    private final Tracks tracks;
    private final Listening sampler;
    private final ObservableValue<Integer> snap;
    private final ObservableValue<Boolean> showsChart;
    private final Canvas canvas = new Canvas();
    private final Line playHead = Parts.styled(new Line(), "play-head");
    private final Pane view = Parts.identify(new Pane(canvas, playHead), "roll");
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private final StringProperty remark = new SimpleStringProperty(Words.of("roll.hint"));
    private RollGrid grid = new RollGrid(0, 0, RollGrid.KEYS, 1, 0, 0, List.of());
    private Optional<Area> lasso = Optional.empty();
    private double zoom = 1;
    private int lastLength = Note.TICKS_A_STEP;

    /** The song and the track whose notes were last brought into view. */
    private List<Object> centredOn = List.of();

    PianoRoll(Focus focus, Tracks tracks, ObservableValue<Integer> snap, ObservableValue<Boolean> showsChart) {
        this.focus = focus;
        this.tracks = tracks;
        this.snap = snap;
        this.showsChart = showsChart;
        sampler = new Listening(focus.song());
        canvas.setManaged(false);
        playHead.setManaged(false);
        playHead.setMouseTransparent(true);
        playHead.setVisible(false);
        view.setMinSize(0, 0);
        view.setFocusTraversable(true);
        view.accessibleTextProperty().bind(remark);
        down.setOrientation(Orientation.VERTICAL);
        across.managedProperty().bind(across.visibleProperty());
        setCenter(view);
        setRight(down);
        setBottom(across);
        setMinSize(0, 0);
        getStyleClass().add("piano-roll");
        listen();
    }

    private void listen() {
        RollPointer pointer = new RollPointer(this, focus);
        view.setOnMousePressed(event -> {
            view.requestFocus();
            pointer.press(event);
        });
        view.setOnMouseDragged(pointer::drag);
        view.setOnMouseReleased(event -> pointer.release());
        view.setOnMouseMoved(event -> view.setCursor(pointer.cursorAt(event)));
        view.setOnScroll(this::scroll);
        RollKeys keys = new RollKeys(this, focus);
        keys.handle(focus.song().place().actions(), view.focusedProperty());
        view.setOnKeyPressed(keys::press);
        Stream.<ObservableValue<?>>of(
                        view.widthProperty(),
                        view.heightProperty(),
                        across.valueProperty(),
                        down.valueProperty(),
                        snap,
                        showsChart)
                .forEach(each -> each.subscribe((before, now) -> refresh()));
        focus.onChange(this::refresh);
        focus.onGesture(this::refresh);
    }

    /** What the selected note is, or else how to use the roll. */
    ObservableValue<String> remark() {
        return remark;
    }

    RollGrid grid() {
        return grid;
    }

    int snap() {
        return snap.getValue();
    }

    /** A new note is as long as the last one that was touched. */
    int lastLength() {
        return lastLength;
    }

    void rememberLength(Note note) {
        lastLength = focus.isDrum(focus.track().get()) ? lastLength : note.length();
    }

    void openTrackForKeys() {
        tracks.openOneForKeys();
    }

    void showLasso(Optional<Area> area) {
        lasso = area;
        refresh();
    }

    void showPlayHead(OptionalDouble tick) {
        tick.ifPresent(at -> {
            if (!focus.isSketching() && (grid.xOf(at) < grid.gutter() || grid.xOf(at) > grid.width())) {
                scrollTo(across, at * grid.tickWidth());
            }
            playHead.setTranslateX(grid.xOf(at));
        });
        playHead.setVisible(tick.isPresent()
                && playHead.getTranslateX() >= grid.gutter()
                && playHead.getTranslateX() <= grid.width());
    }

    /** Plays a note alone, on the open track's instrument, for at most a beat. */
    void sound(Note note) {
        Note alone = note.movedBy(-note.start(), 0).withLength(Math.min(note.length(), 2 * Note.TICKS_A_STEP));
        Song song =
                Song.of("", SongPattern.of("", 2, List.of(focus.track().get().withNotes(List.of(alone)))));
        sampler.play(Recital.of(song, false, focus.project()));
    }

    void reveal(Note note) {
        Area area = grid.areaOf(note, focus.trackIndex());
        if (!grid.lanes().contains(focus.trackIndex())) {
            scrollTo(
                    down,
                    down.getValue()
                            + Math.min(0, area.y() - RollGrid.RULER)
                            + Math.max(0, area.bottom() - grid.lanesTop()));
        }
        if (area.x() < grid.gutter() || area.right() > grid.width()) {
            scrollTo(across, note.start() * grid.tickWidth());
        }
    }

    void zoom(int way) {
        double left = grid.tickAt(grid.gutter());
        zoom = Math.max(1, Math.min(MOST_ZOOM, zoom * Math.pow(ZOOM_STEP, way)));
        refresh();
        scrollTo(across, left * grid.tickWidth());
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoom((int) Math.signum(event.getDeltaY()));
        } else {
            scrollTo(across, across.getValue() - event.getDeltaX());
            scrollTo(down, down.getValue() - event.getDeltaY());
        }
        event.consume();
    }

    private void refresh() {
        SongPattern pattern = focus.pattern().get();
        List<Integer> lanes = IntStream.range(0, pattern.tracks().size())
                .filter(track -> focus.isDrum(pattern.tracks().get(track)))
                .boxed()
                .toList();
        double gutter =
                RollGrid.KEYS + (showsChart.getValue() ? RollPainter.CHARTED.size() * RollGrid.CHART_COLUMN : 0);
        double room = view.getWidth() - gutter - 2;
        double stepWidth = zoom * Math.max(NARROWEST_STEP, room / pattern.steps());
        double rowsRoom = view.getHeight() - RollGrid.RULER - lanes.size() * RollGrid.LANE;
        fit(across, stepWidth * pattern.steps(), room);
        fit(down, RollGrid.ROWS * RollGrid.ROW, rowsRoom);
        centre(rowsRoom);
        grid = new RollGrid(
                view.getWidth(),
                view.getHeight(),
                gutter,
                stepWidth / Note.TICKS_A_STEP,
                across.getValue(),
                Math.rint(down.getValue()),
                lanes);
        canvas.setWidth(view.getWidth());
        canvas.setHeight(view.getHeight());
        playHead.setEndY(view.getHeight());
        new RollPainter(canvas.getGraphicsContext2D(), grid, focus).paint(snap(), lasso);
        remark.set(focus.phrase()
                .firstSelected()
                .flatMap(note -> focus.instrument().map(sound -> describe(note, sound)))
                .orElseGet(() -> Words.of("roll.hint")));
    }

    /** Brings the notes of another song or track into view, unless some of them are. */
    private void centre(double room) {
        Track track = focus.track().get();
        List<Object> subject = List.of(focus.song().get().id(), track.instrument());
        if (room > 0 && !subject.equals(centredOn)) {
            boolean isSameSong = centredOn.contains(focus.song().get().id());
            centredOn = subject;
            List<Track> wanted = isSameSong || !track.notes().isEmpty()
                    ? List.of(track)
                    : focus.pattern().get().tracks();
            List<Integer> keys = wanted.stream()
                    .filter(each -> !focus.isDrum(each))
                    .flatMap(each -> each.notes().stream())
                    .map(Note::key)
                    .sorted()
                    .toList();
            boolean inView = keys.isEmpty()
                    || keys.stream()
                            .anyMatch(key -> grid.topOf(key) + RollGrid.ROW > RollGrid.RULER
                                    && grid.topOf(key) < grid.lanesTop());
            if (!isSameSong || !inView) {
                int middle = keys.isEmpty() ? USUAL_MIDDLE_KEY : keys.get(keys.size() / 2);
                scrollTo(down, (Note.HIGHEST_KEY - middle) * RollGrid.ROW - room / 2);
            }
        }
    }

    private static String describe(Note note, Sound instrument) {
        Tuning.Fit fit = Tuning.of(instrument, note);
        return Words.of(
                instrument.role() == Sound.Role.PERCUSSION ? "roll.hit" : "roll.note",
                Note.nameOf(note.key()),
                1 + (double) note.start() / Note.TICKS_A_STEP,
                fit.pitch().waveform().label(),
                fit.pitch().divider(),
                fit.cents(),
                fit.error());
    }

    private static void fit(ScrollBar bar, double whole, double room) {
        bar.setMax(Math.max(0, whole - room));
        bar.setVisibleAmount(bar.getMax() * room / whole);
        bar.setUnitIncrement(RollGrid.ROW);
        bar.setBlockIncrement(room);
        bar.setVisible(bar.getMax() >= 1);
        scrollTo(bar, bar.getValue());
    }

    private static void scrollTo(ScrollBar bar, double position) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), position)));
    }
}
