package dev.woodgrain.ide.pixel;

/** A change to a drawing that is one step in the undo history. */
public enum Deed {
    DRAW,
    ERASE,
    COLOUR,
    MOVE,
    FLIP,
    INVERT,
    PASTE,
    IMPORT
}
