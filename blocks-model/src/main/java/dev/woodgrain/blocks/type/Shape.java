package dev.woodgrain.blocks.type;

/** How a block joins others. */
public enum Shape {
    /** Tops a stack, and says when the blocks below it run. */
    HAT,
    /** Goes in a stack. */
    STATEMENT,
    /** A statement that is also built when it stands under no hat: it then listens in every game state. */
    LISTENER,
    /** A statement after which nothing in its stack can run, so nothing joins below it. */
    CAP,
    /** Goes in a round socket. */
    NUMBER,
    /** Goes in a pointed socket. */
    TRUTH;

    public boolean isValue() {
        return this == NUMBER || this == TRUTH;
    }

    public boolean joinsAbove() {
        return this != HAT && !isValue();
    }

    public boolean joinsBelow() {
        return this != CAP && !isValue();
    }
}
