package dev.woodgrain.ide.form;

import javafx.beans.property.DoubleProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** What a scroll pane does not do by itself. */
public final class Scrolling {
    private Scrolling() {}

    /** Scrolls no further than it takes to show a node of the pane's contents. */
    public static void reveal(ScrollPane pane, Node node) {
        pane.applyCss();
        pane.layout();
        reveal(pane, pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds())));
    }

    /** The same for an area of the contents. */
    public static void reveal(ScrollPane pane, Bounds area) {
        Bounds whole = pane.getContent().getLayoutBounds();
        Bounds view = pane.getViewportBounds();
        reveal(pane.hvalueProperty(), whole.getWidth(), view.getWidth(), area.getMinX(), area.getMaxX());
        reveal(pane.vvalueProperty(), whole.getHeight(), view.getHeight(), area.getMinY(), area.getMaxY());
    }

    private static void reveal(DoubleProperty position, double whole, double view, double from, double to) {
        if (whole > view) {
            double offset = Math.min(from, Math.max(to - view, position.get() * (whole - view)));
            position.set(Math.max(0, Math.min(1, offset / (whole - view))));
        }
    }
}
