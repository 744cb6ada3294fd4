package dev.woodgrain.ide.overlay;

import dev.woodgrain.ide.layout.Area;
import java.util.List;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** A layer over the editor. It shows one card at a time, which closes on Escape or a click elsewhere. */
public final class Overlay {
    private static final double EDGE = 8;
    private static final double TIP_WIDTH = 320;
    private static final Duration MESSAGE_STAYS = Duration.seconds(4);

    private record Open(
            Region card, Runnable onLeave, @Nullable Node focusBefore) {}

    private final Pane layer = new Pane();
    private final Label tip = new Label();
    private final Label message = new Label();
    private final PauseTransition messageTimer = new PauseTransition(MESSAGE_STAYS);
    private @Nullable Open open;

    /** Lays itself over all else in a pane. */
    public Overlay(StackPane host) {
        layer.setPickOnBounds(false);
        layer.setMinSize(0, 0);
        layer.setPrefSize(0, 0);
        host.getChildren().add(layer);
        tip.getStyleClass().add("block-tip");
        tip.setMaxWidth(TIP_WIDTH);
        message.getStyleClass().add("canvas-message");
        for (Label label : List.of(tip, message)) {
            label.setWrapText(true);
            label.setVisible(false);
            label.setMouseTransparent(true);
        }
        layer.getChildren().add(tip);
        messageTimer.setOnFinished(event -> message.setVisible(false));
        host.addEventFilter(MouseEvent.MOUSE_PRESSED, this::leaveIfOutside);
        host.addEventFilter(ScrollEvent.SCROLL, this::leaveIfOutside);
        host.addEventFilter(KeyEvent.KEY_PRESSED, event -> hideTip());
    }

    /** For things that are moved about freely, such as dragged blocks. */
    public Pane layer() {
        return layer;
    }

    /** Where {@link #say} and {@link #keepSaying} speak. The editor gives it its place. */
    public Label message() {
        return message;
    }

    public void say(String text) {
        keepSaying(text);
        messageTimer.playFromStart();
    }

    /** Shows a message until the next one. An empty one shows nothing. */
    public void keepSaying(String text) {
        messageTimer.stop();
        message.setText(text);
        message.setVisible(!text.isEmpty());
    }

    /** Shows a card below an area of the scene, or above it if there is no room. */
    public void showBelow(Region card, Area anchor) {
        card.getStyleClass().add("editor-card");
        show(card, () -> {});
        keepBeside(card, () -> local(anchor));
    }

    /**
     * Shows an editor with its corner on that of an area of the scene.
     *
     * @param companion goes below the editor, or above it
     * @param onLeave what to do if the user turns to something else
     */
    public void showOver(Region editor, Region companion, Area anchor, Runnable onLeave) {
        Pane both = new Pane(editor, companion);
        both.setPickOnBounds(false);
        show(both, onLeave);
        Area over = local(anchor);
        editor.layoutBoundsProperty().addListener((property, old, size) -> place(editor, over.x(), over.y()));
        place(editor, over.x(), over.y());
        keepBeside(companion, () -> local(areaOf(editor)));
    }

    /** Closes the card, and gives the keyboard back to whatever had it. */
    public void close() {
        Open closing = open;
        open = null;
        if (closing != null) {
            if (closing.focusBefore() != null && holdsFocus(closing.card())) {
                closing.focusBefore().requestFocus();
            }
            layer.getChildren().remove(closing.card());
        }
    }

    /** Closes the card as a click elsewhere would. */
    public void leave() {
        Open leaving = open;
        close();
        if (leaving != null) {
            leaving.onLeave().run();
        }
    }

    public void showTip(String text, Point2D pointer) {
        if (open == null) {
            tip.setText(text);
            tip.setVisible(true);
            tip.applyCss();
            tip.autosize();
            Point2D point = layer.sceneToLocal(pointer);
            place(tip, point.getX() + EDGE, point.getY() + 3 * EDGE);
        }
    }

    public void hideTip() {
        tip.setVisible(false);
    }

    public static Area areaOf(Node node) {
        Bounds bounds = node.localToScene(node.getLayoutBounds());
        return new Area(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
    }

    private void show(Region card, Runnable onLeave) {
        leave();
        hideTip();
        Open shown = new Open(card, onLeave, layer.getScene().getFocusOwner());
        open = shown;
        card.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                close();
            }
        });
        card.focusWithinProperty()
                .addListener((property, was, is) -> Platform.runLater(() -> {
                    if (shown.equals(open) && !holdsFocus(card)) {
                        leave();
                    }
                }));
        layer.getChildren().add(card);
        card.applyCss();
        card.autosize();
        card.layout();
        card.requestFocus();
    }

    private void keepBeside(Region card, Supplier<Area> anchor) {
        Runnable follow = () -> {
            Area area = anchor.get();
            boolean fitsBelow = area.bottom() + card.getHeight() + 2 * EDGE < layer.getHeight();
            place(card, area.x(), fitsBelow ? area.bottom() + EDGE : area.y() - card.getHeight() - EDGE);
        };
        card.layoutBoundsProperty().addListener((property, old, size) -> follow.run());
        follow.run();
    }

    private boolean holdsFocus(Region card) {
        return isIn(layer.getScene() == null ? null : layer.getScene().getFocusOwner(), card);
    }

    private void leaveIfOutside(Event event) {
        hideTip();
        if (open != null && !(event.getTarget() instanceof Node target && isIn(target, open.card()))) {
            leave();
        }
    }

    private static boolean isIn(@Nullable Node node, Node ancestor) {
        return node != null && (node.equals(ancestor) || isIn(node.getParent(), ancestor));
    }

    private Area local(Area inScene) {
        Point2D corner = layer.sceneToLocal(inScene.x(), inScene.y());
        return new Area(corner.getX(), corner.getY(), inScene.width(), inScene.height());
    }

    private void place(Region card, double x, double y) {
        card.relocate(
                Math.rint(Math.max(EDGE, Math.min(x, layer.getWidth() - card.getWidth() - EDGE))),
                Math.rint(Math.max(EDGE, Math.min(y, layer.getHeight() - card.getHeight() - EDGE))));
    }
}
