package dev.woodgrain.ide.pixel;

/** What a stroke does. */
public enum Tool {
    PENCIL,
    ERASER,
    LINE,
    FILL,
    RECTANGLE,
    ELLIPSE,
    SELECT,
    SELECT_ELLIPSE,
    LASSO,
    MOVE,
    EYEDROPPER;

    public boolean keepsSelection() {
        return selects() || this == MOVE;
    }

    boolean selects() {
        return this == SELECT || this == SELECT_ELLIPSE || this == LASSO;
    }
}
