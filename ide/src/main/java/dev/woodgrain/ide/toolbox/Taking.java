package dev.woodgrain.ide.toolbox;

import java.util.function.BiConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** Tells a click on something in the flyout from a drag of it. */
final class Taking {
    /** How far, in pixels, the pointer moves before a press is a drag. */
    private static final double DRAGS_AFTER = 6;

    private @Nullable Point2D pressedAt;

    private Taking() {}

    /** A drag is told where in the node it began, and where in the scene it is now. */
    static void install(Node node, Runnable onClick, BiConsumer<Point2D, Point2D> onDrag) {
        Taking taking = new Taking();
        node.setOnMousePressed(event -> taking.pressedAt =
                event.getButton() == MouseButton.PRIMARY ? new Point2D(event.getX(), event.getY()) : null);
        node.setOnMouseDragged(event -> {
            Point2D start = taking.pressedAt;
            if (start != null && start.distance(event.getX(), event.getY()) >= DRAGS_AFTER) {
                taking.pressedAt = null;
                onDrag.accept(start, new Point2D(event.getSceneX(), event.getSceneY()));
            }
        });
        node.setOnMouseReleased(event -> {
            if (taking.pressedAt != null) {
                taking.pressedAt = null;
                onClick.run();
            }
        });
    }
}
