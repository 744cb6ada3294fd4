package dev.woodgrain.blocks.project;

/** Something that the user named, and that blocks pick from a list. A name is any text, and need not be unique. */
public sealed interface Named permits Variable, Asset, Subroutine, Parameter {
    Id id();

    String name();
}
