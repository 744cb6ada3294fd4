package dev.woodgrain.blocks.edit;

/** Why blocks cannot join at a place. */
public enum Misfit {
    /** A number, at a pointed socket. */
    NEEDS_TRUTH,
    /** A condition, at a round socket. */
    NEEDS_NUMBER,
    VALUE_IN_STACK,
    STATEMENT_IN_SOCKET,
    HAT_NOT_ON_TOP,
    /** A cap that would have blocks below it. */
    CAP_NOT_LAST,
    TOO_DEEP,
    /** The place is gone, or is not one that such blocks could ever take. */
    NO_SUCH_PLACE
}
