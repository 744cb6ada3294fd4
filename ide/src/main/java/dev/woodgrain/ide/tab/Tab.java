package dev.woodgrain.ide.tab;

import javafx.scene.layout.Region;

/** What fills the window beside the preview while its tab is in front. It is made once, from a {@link TabPlace}. */
public interface Tab {
    Region node();

    /** Takes the keyboard, when the tab has been chosen or the user has left the game. */
    default void requestFocus() {
        node().requestFocus();
    }
}
