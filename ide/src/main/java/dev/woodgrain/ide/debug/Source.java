package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.project.Id;

/** What the user knows some bytes or cycles by. */
public sealed interface Source {
    /** A statement, or an event's top block. */
    record OfBlock(Id block) implements Source {}

    /** A line of a hand-written program, counted from 1. */
    record OfLine(int line) implements Source {}

    /** A picture, a table or a song. */
    record OfAsset(Id asset) implements Source {}

    /** One of the user's variables. */
    record OfVariable(Id variable) implements Source {}

    /** Something that Woodgrain adds: a runtime feature, or the kernel. */
    record OfFeature(String name) implements Source {}
}
