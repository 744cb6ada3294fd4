package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.Sight;
import javafx.scene.Node;

/** One way of looking inside the game. */
interface InspectorPage {
    Node node();

    /** Called ten times a second during play, for as long as the page is in front. */
    void show(Sight sight);
}
