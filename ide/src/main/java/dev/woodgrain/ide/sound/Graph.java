package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.sound.Curve.Handle;
import dev.woodgrain.ide.theme.Fonts;
import dev.woodgrain.ide.words.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import javafx.scene.text.TextAlignment;

/** Draws a curve of a sound, with handles for the mouse and the arrow keys. A whole drag is one edit. */
final class Graph extends Pane {
    private static final double HEIGHT = 150;
    private static final double LEFT = 34;
    private static final double TOP = 26;
    private static final double BOTTOM = 22;
    private static final double RIGHT = 12;
    private static final double HANDLE = 14;

    /** The graph goes on past the sound's end, so that the end can be dragged out. */
    private static final double ROOM = 1.12;

    private static final int MOST_TICKS = 12;

    /** A drag keeps the scales that it began with. */
    private record Scales(double frames, int top, int bottom) {}

    private final String key;
    private final Setting<Sound> sound;
    private final Function<Sound, Curve> curveOf;
    private final Runnable onEdited;
    private final Canvas canvas = new Canvas();
    private final Line playHead = Parts.styled(new Line(0, TOP, 0, HEIGHT - BOTTOM), "play-head");
    private final Map<String, Region> knobs = new HashMap<>();
    private Scales scales = new Scales(1, 1, 0);
    private Optional<Handle> grabbed = Optional.empty();
    private Optional<Sound> draft = Optional.empty();

    Graph(String key, Setting<Sound> sound, Function<Sound, Curve> curveOf, Listening listening, Runnable onEdited) {
        this.key = key;
        this.sound = sound;
        this.curveOf = curveOf;
        this.onEdited = onEdited;
        canvas.setManaged(false);
        playHead.setManaged(false);
        getChildren().addAll(canvas, playHead);
        setMinSize(0, HEIGHT);
        setPrefSize(0, HEIGHT);
        Parts.identify(this, key);
        widthProperty().subscribe(this::refresh);
        sound.value().subscribe(now -> refresh());
        listening.frame().subscribe(frame -> {
            playHead.setVisible(frame != Listening.NOTHING_PLAYS);
            playHead.setTranslateX(xOf(frame));
        });
    }

    private Curve curve() {
        return curveOf.apply(draft.orElseGet(sound::get));
    }

    private void refresh() {
        Curve curve = curve();
        if (grabbed.isEmpty()) {
            scales = new Scales(curve.heights().size() * ROOM + 1, curve.top(), curve.bottom());
        }
        knobs.forEach((name, knob) -> knob.setVisible(handle(curve, name).isPresent()));
        String reading = "";
        for (Handle handle : curve.handles()) {
            Region knob = knobs.computeIfAbsent(
                    handle.key(), name -> knob(name, curve.loose().contains(handle)));
            knob.resizeRelocate(xOf(handle.frame()) - HANDLE / 2, yOf(handle.value()) - HANDLE / 2, HANDLE, HANDLE);
            knob.setAccessibleText(handle.reading());
            reading = knob.isHover() || (knob.isFocused() && reading.isEmpty()) ? handle.reading() : reading;
        }
        paint(curve, reading);
    }

    private Region knob(String name, boolean isLoose) {
        Region knob = Parts.styled(Parts.identify(new Region(), key + "." + name), "curve-handle");
        knob.getStyleClass().add(isLoose ? "loose" : "joined");
        knob.setManaged(false);
        knob.setFocusTraversable(true);
        knob.setAccessibleRole(AccessibleRole.SLIDER);
        knob.hoverProperty().subscribe(this::refresh);
        knob.focusedProperty().subscribe(this::refresh);
        knob.setOnMousePressed(event -> {
            knob.requestFocus();
            grabbed = handle(curve(), name);
            event.consume();
        });
        knob.setOnMouseDragged(event -> {
            Point2D point = sceneToLocal(event.getSceneX(), event.getSceneY());
            draft = grabbed.map(handle -> handle.mover().to(frameAt(point.getX()), valueAt(point.getY())));
            refresh();
        });
        knob.setOnMouseReleased(event -> keep(draft));
        knob.setOnKeyPressed(event -> handle(curve(), name).ifPresent(handle -> nudge(handle, event)));
        getChildren().add(knob);
        return knob;
    }

    private void nudge(Handle handle, KeyEvent event) {
        KeyCode code = event.getCode();
        if (code.isArrowKey()) {
            int frames = code == KeyCode.RIGHT ? 1 : code == KeyCode.LEFT ? -1 : 0;
            int up = code == KeyCode.UP ? 1 : code == KeyCode.DOWN ? -1 : 0;
            double value = handle.value() + up * Integer.signum(scales.top() - scales.bottom());
            keep(Optional.of(handle.mover().to((int) Math.round(handle.frame()) + frames, value)));
            event.consume();
        }
    }

    private void keep(Optional<Sound> changed) {
        grabbed = Optional.empty();
        draft = Optional.empty();
        changed.ifPresent(shaped -> {
            sound.set(Words.of("edit.shape-sound"), shaped);
            onEdited.run();
        });
        refresh();
    }

    private static Optional<Handle> handle(Curve curve, String name) {
        return curve.handles().stream()
                .filter(handle -> handle.key().equals(name))
                .findFirst();
    }

    private void paint(Curve curve, String reading) {
        canvas.setWidth(getWidth());
        canvas.setHeight(HEIGHT);
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), HEIGHT);
        pen.setFill(DarkScreen.SCREEN);
        pen.fillRoundRect(0, 0, getWidth(), HEIGHT, 16, 16);
        paintScales(pen, curve);
        double ground = yOf(curve.ground());
        for (int frame = 0; frame < curve.heights().size(); frame++) {
            double y = yOf(curve.heights().get(frame));
            double width = xOf(frame + 1) - xOf(frame);
            pen.setFill(DarkScreen.TRACE.deriveColor(0, 1, 1, 0.22));
            pen.fillRect(xOf(frame), Math.min(y, ground), width > 4 ? width - 1 : width, Math.abs(ground - y));
            pen.setFill(DarkScreen.TRACE);
            pen.fillRect(xOf(frame), y - 1, width, 2);
        }
        pen.setStroke(Color.WHITE);
        pen.beginPath();
        pen.moveTo(xOf(0), ground);
        curve.outline().forEach(handle -> pen.lineTo(xOf(handle.frame()), yOf(handle.value())));
        pen.stroke();
        pen.setFill(DarkScreen.TEXT);
        pen.setTextAlign(TextAlignment.RIGHT);
        pen.fillText(reading.isEmpty() ? Words.of(key) : reading, getWidth() - RIGHT, TOP / 2 - 1);
    }

    private void paintScales(GraphicsContext pen, Curve curve) {
        pen.setFont(Fonts.regular(11));
        pen.setTextBaseline(VPos.CENTER);
        int every = Stream.of(1, 2, 5, 10, 30)
                .filter(step -> scales.frames() / step <= MOST_TICKS)
                .findFirst()
                .orElse(60);
        pen.setTextAlign(TextAlignment.CENTER);
        for (int frame = 0; frame < scales.frames(); frame += every) {
            pen.setFill(DarkScreen.FAINT_LINE);
            pen.fillRect(Math.rint(xOf(frame)), TOP, 1, HEIGHT - TOP - BOTTOM);
            pen.setFill(DarkScreen.TEXT);
            pen.fillText(Integer.toString(frame), xOf(frame), HEIGHT - BOTTOM / 2 + 2);
        }
        pen.setTextAlign(TextAlignment.RIGHT);
        for (int value : List.of(scales.top(), curve.ground(), scales.bottom())) {
            pen.setFill(DarkScreen.FAINT_LINE);
            pen.fillRect(LEFT, Math.rint(yOf(value)), getWidth() - LEFT - RIGHT, 1);
            pen.setFill(DarkScreen.TEXT);
            pen.fillText(Integer.toString(value), LEFT - HANDLE / 2 - 3, yOf(value));
        }
    }

    private double xOf(double frame) {
        return LEFT + Math.min(1, frame / scales.frames()) * (getWidth() - LEFT - RIGHT);
    }

    private int frameAt(double x) {
        return (int) Math.round((x - LEFT) / (getWidth() - LEFT - RIGHT) * scales.frames());
    }

    private double yOf(double value) {
        double share = (value - scales.top()) / (scales.bottom() - scales.top());
        return TOP + Math.max(0, Math.min(1, share)) * (HEIGHT - TOP - BOTTOM);
    }

    private double valueAt(double y) {
        return scales.top() + (y - TOP) / (HEIGHT - TOP - BOTTOM) * (scales.bottom() - scales.top());
    }
}
