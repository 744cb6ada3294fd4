package dev.woodgrain.ide.field;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;

/** Something to click on below a number field, in place of typing. */
interface Picker {
    Node node();

    /** Marks the number that the field holds. */
    void show(int number);

    /** The number that an arrow key leads to. */
    int stepped(int number, KeyCode arrow);

    /** The number as the field should have it. */
    String spelled(int number);
}
