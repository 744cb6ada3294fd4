package dev.woodgrain.emulator;

/**
 * Hears what a game does with an AtariVox, during {@link Console#runFrame}. Restoring a snapshot tells it nothing, so a
 * copy of the memory that follows {@link #stored} only ever gains whole writes.
 */
public interface AtariVoxListener {
    /** A byte has arrived on the speech line. */
    default void received(int value) {}

    /** The speech chip has begun an allophone, an effect or a pause. */
    default void began(int code) {}

    /** The memory has taken a byte. All the bytes of one write come in the same frame. */
    default void stored(int address, int value) {}
}
