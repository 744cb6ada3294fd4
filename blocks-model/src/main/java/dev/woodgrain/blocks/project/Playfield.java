package dev.woodgrain.blocks.project;

/** A background of large pixels. */
public record Playfield(Id id, String name, Picture picture) implements Asset {
    public static final int WIDTH = 32;
    public static final int MOST_ROWS = 256;
}
