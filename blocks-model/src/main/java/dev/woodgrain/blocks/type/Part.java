package dev.woodgrain.blocks.type;

/** One of the things that a block shows, from left to right. A {@link Body} takes a row of its own. */
public sealed interface Part permits Part.Words, Part.NewRow, Part.ArmEnd, Slot {
    /** Fixed text. */
    record Words(String text) implements Part {}

    /** Keeps a block with many slots from growing too wide. */
    record NewRow() implements Part {}

    /** Closes the heading of one arm, counted from 1: the place for a button that removes it. */
    record ArmEnd(Arms arms, int number) implements Part {}
}
