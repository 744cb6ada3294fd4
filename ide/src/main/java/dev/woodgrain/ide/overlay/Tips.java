package dev.woodgrain.ide.overlay;

import java.util.Optional;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** Shows a tip when the pointer has rested on a node. */
public final class Tips {
    private static final Duration REST = Duration.millis(750);

    private Tips() {}

    /** Asks for the tip at a point of the scene each time that the pointer rests there. */
    public static void install(Node node, Overlay overlay, Function<Point2D, Optional<String>> tipAt) {
        PauseTransition timer = new PauseTransition(REST);
        node.addEventHandler(MouseEvent.ANY, event -> {
            timer.stop();
            overlay.hideTip();
            if (event.getEventType().equals(MouseEvent.MOUSE_MOVED)) {
                Point2D pointer = new Point2D(event.getSceneX(), event.getSceneY());
                timer.setOnFinished(done -> tipAt.apply(pointer).ifPresent(tip -> overlay.showTip(tip, pointer)));
                timer.playFromStart();
            }
        });
    }
}
