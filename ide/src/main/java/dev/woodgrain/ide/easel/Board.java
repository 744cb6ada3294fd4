package dev.woodgrain.ide.easel;

import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Easel;
import dev.woodgrain.ide.pixel.Layer;
import dev.woodgrain.ide.pixel.Pixel;
import dev.woodgrain.ide.pixel.Plan;
import dev.woodgrain.ide.pixel.Tool;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;

/** The drawing under the pointer. Its canvas covers only what is in view, since a tall picture can be very large. */
final class Board extends ScrollPane {
    private static final double MARGIN = 14;
    private static final double ZOOM_STEP = 1.4;
    /** How wide a pixel may be on the screen, when the picture is fitted to the view and when it is zoomed. */
    private static final double NARROWEST_FITTED = 9;

    private static final double WIDEST_FITTED = 64;
    private static final double WIDEST = 120;

    private final Kit kit;
    private final Canvas canvas = new Canvas();
    private final Pane paper = new Pane(canvas);
    private double zoom = 1;
    private Plan plan;
    private Optional<Layer> paintedStrip = Optional.empty();

    Board(Kit kit) {
        this.kit = kit;
        plan = Plan.of(kit.easel.drawing(), kit.medium.getValue());
        canvas.setManaged(false);
        setContent(paper);
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setId("board");
        getStyleClass().add("board");
        setAccessibleText(Words.of("easel.board"));
        setAccessibleHelp(Words.of("easel.keys"));
        kit.onChange(this::paint);
        List.of(viewportBoundsProperty(), hvalueProperty(), vvalueProperty())
                .forEach(part -> part.subscribe((before, now) -> paint()));
        paper.setOnMousePressed(this::press);
        paper.setOnMouseDragged(this::drag);
        paper.setOnMouseReleased(event -> kit.work(Easel::release));
        paper.setOnMouseMoved(this::hover);
        paper.setOnMouseExited(event -> kit.cursor.set(Optional.empty()));
        addEventFilter(ScrollEvent.SCROLL, event -> {
            if (event.isShortcutDown() && event.getDeltaY() != 0) {
                zoomBy(event.getDeltaY() > 0 ? 1 : -1);
                event.consume();
            }
        });
    }

    /** Keeps the cursor in view, if there is one. */
    void zoomBy(int steps) {
        double factor = Math.pow(ZOOM_STEP, steps);
        if (steps < 0 ? plan.pixelWidth() * factor >= 2 : plan.pixelWidth() * factor <= WIDEST) {
            zoom *= factor;
            paint();
            layout();
            revealCursor();
        }
    }

    void zoomToFit() {
        zoom = 1;
        paint();
    }

    void revealCursor() {
        kit.cursor
                .get()
                .map(pixel -> plan.areaOf(pixel).grown(2 * MARGIN))
                .ifPresent(area ->
                        Scrolling.reveal(this, new BoundingBox(area.x(), area.y(), area.width(), area.height())));
    }

    Point2D onScreen(Function<Plan, Area> part) {
        Area area = part.apply(plan);
        return paper.localToScreen(area.middleX(), area.middleY());
    }

    private void paint() {
        Drawing drawing = kit.easel.drawing();
        Bounds view = getViewportBounds();
        double sides = 2 * (MARGIN + (hasStrips(drawing) ? BoardPainter.STRIP_GAP + BoardPainter.STRIP_WIDTH : 0));
        Plan sized = sized(Plan.of(drawing, kit.medium.getValue()), sides);
        double width = Math.max(Math.floor(view.getWidth()), Math.floor(sized.width() + sides));
        double height = Math.max(Math.floor(view.getHeight()), Math.floor(sized.height() + 2 * MARGIN));
        plan = sized.centredIn(new Area(0, 0, width, height));
        paper.setPrefSize(width, height);
        double left = Math.floor(getHvalue() * Math.max(0, width - view.getWidth()));
        double top = Math.floor(getVvalue() * Math.max(0, height - view.getHeight()));
        canvas.relocate(left, top);
        canvas.setWidth(Math.floor(view.getWidth()));
        canvas.setHeight(Math.floor(view.getHeight()));
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.setTransform(1, 0, 0, 1, 0, 0);
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.translate(-left, -top);
        new BoardPainter(pen, kit, drawing, plan).paint();
    }

    /** By the whole pane and not its viewport, or a scroll bar that came would change the size and go again. */
    private Plan sized(Plan unit, double sides) {
        int screen = unit.medium().screenRows();
        double lines = unit.pixelHeight() * (screen > 0 ? Math.min(unit.rows(), screen + 1) : unit.rows());
        double byHeight = Math.max((getHeight() - 2 * MARGIN - 2) / lines, NARROWEST_FITTED / unit.pixelWidth());
        double byWidth = Math.min((getWidth() - sides - MARGIN) / unit.width(), WIDEST_FITTED / unit.pixelWidth());
        return unit.scaledTo(zoom * Math.max(Math.min(byHeight, byWidth), 1 / unit.pixelWidth()));
    }

    private void press(MouseEvent event) {
        requestFocus();
        event.consume();
        Drawing drawing = kit.easel.drawing();
        boolean isOtherButton = event.getButton() == MouseButton.SECONDARY;
        paintedStrip = stripAt(event);
        paintedStrip.ifPresentOrElse(
                layer -> {
                    int band = plan.bandAt(event.getY(), layer.of(drawing).size());
                    if (isOtherButton || kit.tool.get() == Tool.EYEDROPPER) {
                        kit.pick(layer.of(drawing).get(band));
                    } else {
                        kit.pressBand(layer, band);
                    }
                },
                () -> kit.press(plan.pixelAt(event.getX(), event.getY()), isOtherButton));
    }

    private void drag(MouseEvent event) {
        Pixel pixel = plan.pixelAt(event.getX(), event.getY());
        if (paintedStrip.isPresent()) {
            int bands = paintedStrip.get().of(kit.easel.drawing()).size();
            kit.work(easel -> easel.dragToBand(plan.bandAt(event.getY(), bands)));
        } else {
            kit.easel.dragTo(pixel);
            kit.cursor.set(Optional.of(pixel));
        }
    }

    private void hover(MouseEvent event) {
        Pixel pixel = plan.pixelAt(event.getX(), event.getY());
        boolean moves = kit.tool.get() == Tool.MOVE || kit.easel.selected().contains(pixel);
        boolean isOnPicture = kit.easel.drawing().holds(pixel);
        paper.setCursor(
                stripAt(event).isPresent() ? Cursor.HAND : moves ? Cursor.MOVE : isOnPicture ? Cursor.CROSSHAIR : null);
        kit.cursor.set(Optional.of(pixel).filter(any -> isOnPicture));
    }

    private Optional<Layer> stripAt(MouseEvent event) {
        return Stream.of(Layer.values())
                .filter(layer -> !layer.of(kit.easel.drawing()).isEmpty()
                        && BoardPainter.strip(layer, plan.whole()).contains(event.getX(), event.getY()))
                .findFirst();
    }

    static boolean hasStrips(Drawing drawing) {
        return !drawing.colours().isEmpty() || !drawing.backgrounds().isEmpty();
    }
}
