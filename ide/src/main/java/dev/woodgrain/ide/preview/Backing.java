package dev.woodgrain.ide.preview;

import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * Stands in for the background of something that holds the screen. JavaFX paints the backgrounds of all that hold a
 * changed node, but skips what merely lies hidden behind it. Without a graphics card, that is most of a frame's cost.
 */
final class Backing extends Region {
    private Backing() {}

    /** Puts one behind all else that a pane holds. */
    static Backing of(Pane pane) {
        Backing backing = new Backing();
        backing.setManaged(false);
        backing.getStyleClass().add("backing");
        pane.layoutBoundsProperty().subscribe(bounds -> backing.resize(bounds.getWidth(), bounds.getHeight()));
        pane.getChildren().add(0, backing);
        return backing;
    }
}
