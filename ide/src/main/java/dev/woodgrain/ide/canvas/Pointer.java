package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.search.Offers;
import dev.woodgrain.ide.field.FieldEditors;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Camera;
import dev.woodgrain.ide.layout.Placed;
import dev.woodgrain.ide.layout.Sheet;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.overlay.Tips;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;

/** What the mouse and the touchpad do on the canvas: click, drag, pan, zoom and draw a box round blocks. */
public final class Pointer {
    /** How far, in pixels, the pointer moves before a press is a drag. */
    private static final double DRAGS_AFTER = 4;
    /** The scrolling, in pixels, of one click of a wheel. */
    private static final double WHEEL_CLICK = 40;

    private enum Gesture {
        NONE,
        PRESS,
        PAN,
        LASSO
    }

    private final BlockCanvas canvas;
    private final Overlay overlay;
    private final Dragging dragging;
    private final Controls controls;
    private final Region lasso = new Region();
    private Gesture gesture = Gesture.NONE;
    private Point2D last = Point2D.ZERO;
    private Point2D grip = Point2D.ZERO;
    private Optional<Sheet.Hit> pressed = Optional.empty();
    private Set<Id> selectedBefore = Set.of();

    private Pointer(BlockCanvas canvas, Overlay overlay, Dragging dragging, Controls controls) {
        this.canvas = canvas;
        this.overlay = overlay;
        this.dragging = dragging;
        this.controls = controls;
        lasso.getStyleClass().add("lasso");
        lasso.setManaged(false);
    }

    /** Makes the canvas answer the pointer. A request for a menu is passed on, with its point in the scene. */
    public static void install(
            BlockCanvas canvas, Overlay overlay, Dragging dragging, Controls controls, Consumer<Point2D> showMenu) {
        Pointer pointer = new Pointer(canvas, overlay, dragging, controls);
        canvas.setOnMousePressed(pointer::press);
        canvas.setOnMouseDragged(pointer::drag);
        canvas.setOnMouseReleased(pointer::release);
        canvas.setOnMouseMoved(pointer::hover);
        canvas.setOnScroll(pointer::scroll);
        canvas.setOnZoom(event -> pointer.zoom(event.getZoomFactor(), event.getX(), event.getY()));
        canvas.setOnContextMenuRequested(event -> {
            if (!event.isKeyboardTrigger()) {
                Point2D point = new Point2D(event.getSceneX(), event.getSceneY());
                pointer.selectForMenu(point);
                showMenu.accept(point);
            }
        });
        Tips.install(canvas, overlay, point -> pointer.hit(point).map(hit -> Telling.tip(hit, canvas.document())));
    }

    private void press(MouseEvent event) {
        canvas.requestFocus();
        last = scenePoint(event);
        grip = canvas.fromScene(last);
        pressed = hit(last);
        gesture = switch (event.getButton()) {
            case PRIMARY -> Gesture.PRESS;
            case MIDDLE -> Gesture.PAN;
            default -> Gesture.NONE;
        };
    }

    private void drag(MouseEvent event) {
        Point2D point = scenePoint(event);
        if (gesture == Gesture.PRESS && point.distance(last) >= DRAGS_AFTER) {
            gesture = pressed.isPresent() ? Gesture.NONE : event.isShiftDown() ? Gesture.LASSO : Gesture.PAN;
            selectedBefore = canvas.selection().blocks();
            pressed.ifPresent(hit -> pickUp(hit, event));
        }
        if (gesture == Gesture.PAN) {
            canvas.pan(last.getX() - point.getX(), last.getY() - point.getY());
            last = point;
        } else if (gesture == Gesture.LASSO) {
            drawLasso(canvas.fromScene(point));
        }
    }

    private void pickUp(Sheet.Hit hit, MouseEvent event) {
        hit.control()
                .flatMap(control -> Offers.pulledFrom(hit.block().block(), control.key()))
                .ifPresentOrElse(
                        pulled -> dragging.carryNew(
                                List.of(pulled), new Point2D(Sizes.SPINE, Sizes.FIELD / 2), scenePoint(event)),
                        () -> dragging.carry(lift(hit.block().id(), event), grip, scenePoint(event)));
    }

    private Lifted lift(Id id, MouseEvent event) {
        Project project = canvas.document().project();
        Set<Id> selected = canvas.selection().blocks();
        boolean inSelection = BlockTree.find(project, id).stream()
                .flatMap(site -> Stream.concat(site.holders().stream(), Stream.of(site.block())))
                .anyMatch(block -> selected.contains(block.id()));
        if (selected.size() > 1 && inSelection) {
            return Lifted.of(project, selected);
        }
        if (canvas.camera().get().zoom() < Camera.LEGIBLE_FROM) {
            // From so far out one arranges stacks, and could not see which block had been torn off.
            return Lifted.withThoseBelow(
                    project,
                    BlockTree.find(project, id).orElseThrow().stack().top().id());
        }
        boolean alone = event.isControlDown() || event.isAltDown() || event.isMetaDown();
        return alone ? Lifted.of(project, Set.of(id)) : Lifted.withThoseBelow(project, id);
    }

    private void drawLasso(Point2D corner) {
        Area area = Area.between(grip.getX(), grip.getY(), corner.getX(), corner.getY());
        Area shown = canvas.inScene(area).within(Overlay.areaOf(canvas));
        Point2D local = overlay.layer().sceneToLocal(shown.x(), shown.y());
        lasso.resizeRelocate(local.getX(), local.getY(), shown.width(), shown.height());
        if (lasso.getParent() == null) {
            overlay.layer().getChildren().add(lasso);
        }
        Set<Id> caught = new LinkedHashSet<>(selectedBefore);
        canvas.sheet().piles(area).forEach(pile -> pile.blocks(area).forEach(block -> catchIn(area, block, caught)));
        canvas.selection().select(caught);
    }

    /** A block is caught by its heading, and brings all that is in it. */
    private static void catchIn(Area area, Placed block, Set<Id> caught) {
        if (block.heading().overlaps(area)) {
            caught.add(block.id());
        } else {
            block.children(area).forEach(child -> catchIn(area, child, caught));
        }
    }

    private void release(MouseEvent event) {
        overlay.layer().getChildren().remove(lasso);
        if (gesture == Gesture.PRESS) {
            pressed.ifPresentOrElse(hit -> click(hit, event), canvas.selection()::clear);
        }
        gesture = Gesture.NONE;
    }

    private void click(Sheet.Hit hit, MouseEvent event) {
        Id id = hit.block().id();
        if (event.isShiftDown() || event.isShortcutDown()) {
            canvas.selection().toggle(id);
        } else {
            hit.control()
                    .ifPresentOrElse(
                            control -> controls.open(new Spot.Control(id, control.key()), ""),
                            () -> canvas.selection().moveTo(new Spot.Whole(id)));
        }
    }

    private void selectForMenu(Point2D point) {
        gesture = Gesture.NONE;
        Set<Id> selected = new LinkedHashSet<>(canvas.selection().blocks());
        Optional<Id> id = hit(point).map(hit -> hit.block().id());
        if (id.filter(selected::remove).isEmpty()) {
            selected.clear();
        }
        id.ifPresent(selected::add);
        canvas.selection().select(selected);
    }

    private void hover(MouseEvent event) {
        canvas.setCursor(hit(scenePoint(event))
                .map(hit -> hit.control()
                        .map(control -> FieldEditors.isTyped(control) ? Cursor.TEXT : Cursor.HAND)
                        .orElse(Cursor.OPEN_HAND))
                .orElse(Cursor.DEFAULT));
    }

    private void scroll(ScrollEvent event) {
        event.consume();
        if (event.isShortcutDown() || event.isControlDown()) {
            zoom(Math.pow(Camera.ZOOM_STEP, event.getDeltaY() / WHEEL_CLICK), event.getX(), event.getY());
        } else if (event.isShiftDown() && event.getDeltaX() == 0) {
            // Some systems turn the wheel sideways themselves, and some leave it to us.
            canvas.pan(-event.getDeltaY(), 0);
        } else {
            canvas.pan(-event.getDeltaX(), -event.getDeltaY());
        }
    }

    private void zoom(double factor, double x, double y) {
        canvas.camera().set(canvas.camera().get().zoomed(factor, x, y));
    }

    private Optional<Sheet.Hit> hit(Point2D scenePoint) {
        Point2D point = canvas.fromScene(scenePoint);
        return canvas.sheet().hit(point.getX(), point.getY());
    }

    private static Point2D scenePoint(MouseEvent event) {
        return new Point2D(event.getSceneX(), event.getSceneY());
    }
}
