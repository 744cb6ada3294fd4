package dev.woodgrain.blocks.type;

/** A place on a block that the user fills. Its key is what the label and the project file call it. */
public sealed interface Slot extends Part permits Field, Socket, Body {
    String key();
}
