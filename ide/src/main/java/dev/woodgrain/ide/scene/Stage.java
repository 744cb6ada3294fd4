package dev.woodgrain.ide.scene;

import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.words.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The scene at the console's true shape. Actors are picked and moved on it, by mouse or with the arrows. */
public final class Stage extends Region {
    private static final double MARGIN = 12;
    /** On the screen: a ball of one pixel must still be easy to catch. */
    private static final double REACH = 5;

    private static final int STRIDE = 8;
    private static final Color MARK = Color.web("#f27b21");

    private final Editing<Scene> editing;
    private final ObjectProperty<Optional<Part>> picked;
    private final Canvas canvas = new Canvas();
    private Area screen = new Area(0, 0, 1, 1);
    /** The actor that is being dragged, which the scene does not know of until it is dropped. */
    private Optional<Actor> carried = Optional.empty();

    private Point2D grip = Point2D.ZERO;

    Stage(Editing<Scene> editing, ObjectProperty<Optional<Part>> picked) {
        this.editing = editing;
        this.picked = picked;
        canvas.setManaged(false);
        getChildren().add(canvas);
        getStyleClass().add("stage");
        setFocusTraversable(true);
        setAccessibleText(Words.of("scene.stage"));
        List.of(editing.value(), editing.project(), picked).forEach(part -> part.subscribe((before, now) -> paint()));
        setOnMousePressed(this::press);
        setOnMouseDragged(event -> carried.ifPresent(actor -> carry(actor, event.getX(), event.getY())));
        setOnMouseReleased(event -> drop());
        setOnMouseMoved(event -> setCursor(actorAt(event).isPresent() ? Cursor.OPEN_HAND : null));
        setOnKeyPressed(this::press);
    }

    static Image imageOf(StagePicture picture) {
        int[] argb = new int[StagePicture.WIDTH * picture.lines()];
        Arrays.setAll(
                argb, i -> 0xFF000000 | Tv.NTSC.rgb(picture.colourAt(i % StagePicture.WIDTH, i / StagePicture.WIDTH)));
        WritableImage image = new WritableImage(StagePicture.WIDTH, picture.lines());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        StagePicture.WIDTH,
                        picture.lines(),
                        PixelFormat.getIntArgbInstance(),
                        argb,
                        0,
                        StagePicture.WIDTH);
        return image;
    }

    /** Where a pixel of a scanline is on the screen. */
    public Point2D pointOf(int x, int line) {
        return localToScreen(screen.x() + x * across(), screen.y() + line * down());
    }

    /** Shows a new actor under the pointer, if that is over the stage. */
    void offer(Actor actor, Point2D inScene) {
        Point2D point = sceneToLocal(inScene);
        Area area = areaOf(actor);
        grip = new Point2D(area.width() / 2, area.height() / 2);
        carried = Optional.empty();
        if (screen.grown(MARGIN).contains(point.getX(), point.getY())) {
            carry(actor, point.getX(), point.getY());
        } else {
            paint();
        }
    }

    void drop() {
        Optional<Actor> dropped = carried;
        carried = Optional.empty();
        dropped.ifPresent(this::put);
        paint();
    }

    void put(Actor actor) {
        editing.change(Words.of("edit.place", Staging.spriteOf(actor.part()).label()), scene -> scene.with(actor));
        picked.set(Optional.of(actor.part()));
        requestFocus();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        paint();
    }

    private void press(MouseEvent event) {
        requestFocus();
        carried = actorAt(event);
        carried.map(this::areaOf)
                .ifPresent(area -> grip = new Point2D(event.getX() - area.x(), event.getY() - area.y()));
        picked.set(carried.map(Actor::part));
    }

    private void carry(Actor actor, double x, double y) {
        int pitch = staging().pitchOf(actor.part());
        carried = Optional.of(staging().settled(actor.with(draft -> {
            draft.x = (int) Math.round((x - grip.getX() - screen.x()) / across());
            draft.y = (int) ((y - grip.getY() - screen.y()) / down() + pitch / 2.0);
        })));
        paint();
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        List<Part> parts = editing.get().actors().stream().map(Actor::part).toList();
        if (key.isArrowKey()) {
            int far = event.isShiftDown() ? STRIDE : 1;
            int right = key == KeyCode.RIGHT ? far : key == KeyCode.LEFT ? -far : 0;
            int down = key == KeyCode.DOWN ? far : key == KeyCode.UP ? -far : 0;
            Staging staging = staging();
            picked.get()
                    .flatMap(editing.get()::actor)
                    .ifPresent(actor -> put(staging.settled(
                            staging.settled(actor).moved(right, down * staging.pitchOf(actor.part())))));
            event.consume();
        } else if (key == KeyCode.SPACE && !parts.isEmpty()) {
            picked.set(Optional.of(parts.get((picked.get().map(parts::indexOf).orElse(-1) + 1) % parts.size())));
        } else if (key == KeyCode.ESCAPE) {
            carried = Optional.empty();
            picked.set(Optional.empty());
            paint();
        }
    }

    /** The smallest there, since a large one can be caught somewhere else. */
    private Optional<Actor> actorAt(MouseEvent event) {
        return StagePicture.backToFront(editing.get(), staging()).stream()
                .filter(actor -> areaOf(actor).grown(REACH).contains(event.getX(), event.getY()))
                .min(Comparator.comparingDouble(
                        actor -> areaOf(actor).width() * areaOf(actor).height()));
    }

    private void paint() {
        Scene scene = carried.map(editing.get()::with).orElse(editing.get());
        StagePicture picture = new StagePicture(scene, editing.project().getValue());
        double unit = Math.max(
                0.1,
                Math.min(
                        (getWidth() - 2 * MARGIN) / (StagePicture.WIDTH * Medium.CLOCK),
                        (getHeight() - 2 * MARGIN) / picture.lines()));
        double width = Math.rint(unit * StagePicture.WIDTH * Medium.CLOCK);
        double height = Math.rint(unit * picture.lines());
        screen = new Area(Math.rint((getWidth() - width) / 2), Math.rint((getHeight() - height) / 2), width, height);
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.setImageSmoothing(false);
        pen.drawImage(imageOf(picture), screen.x(), screen.y(), width, height);
        outline(screen.grown(0.5), Color.GRAY, 1);
        for (Actor actor : StagePicture.backToFront(scene, staging())) {
            boolean isPicked = carried.map(Actor::part).or(picked::get).equals(Optional.of(actor.part()));
            if (isPicked || actor.hidden()) {
                pen.setLineDashes(actor.hidden() ? 4 : 0);
                outline(areaOf(actor).grown(3), isPicked ? MARK : Color.GRAY, 2);
                pen.setLineDashes();
            }
        }
    }

    private void outline(Area area, Color colour, double width) {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.setStroke(colour);
        pen.setLineWidth(width);
        pen.strokeRect(area.x(), area.y(), area.width(), area.height());
    }

    private Area areaOf(Actor actor) {
        return new Area(
                screen.x() + actor.x() * across(),
                screen.y() + actor.y() * down(),
                staging().widthOf(actor) * across(),
                staging().heightOf(actor) * down());
    }

    private double across() {
        return screen.width() / StagePicture.WIDTH;
    }

    private double down() {
        return screen.height() / staging().lines();
    }

    private Staging staging() {
        return new Staging(editing.project().getValue());
    }
}
