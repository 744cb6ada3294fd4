package dev.woodgrain.ide.overlay;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Pane;
import org.kordamp.ikonli.javafx.FontIcon;

/** Pops menus up over the editor. */
public final class Menus {
    public static final int LONGEST_NAME = 48;

    private Menus() {}

    public static MenuItem item(String label, String icon, Runnable action) {
        MenuItem item = new MenuItem(label, new FontIcon(icon));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Shows a menu at a point of the scene, with the keyboard on one of its items. */
    public static void show(Overlay overlay, List<MenuItem> items, double x, double y, int focused) {
        overlay.hideTip();
        ContextMenu menu = new ContextMenu(items.toArray(MenuItem[]::new));
        Pane layer = overlay.layer();
        Point2D point = layer.localToScreen(layer.sceneToLocal(x, y));
        // Owned by the window, it closes at a click anywhere. Owned by the layer, it would outlast one on that.
        menu.show(layer.getScene().getWindow(), point.getX(), point.getY());
        Optional.ofNullable(items.get(focused).getStyleableNode()).ifPresent(Node::requestFocus);
    }
}
