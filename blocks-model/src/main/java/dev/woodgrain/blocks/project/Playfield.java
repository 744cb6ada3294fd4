package dev.woodgrain.blocks.project;

import java.util.Optional;

/** A background of large pixels. */
public record Playfield(Id id, String name, Picture picture) implements Asset {
    public static final int WIDTH = 32;
    public static final int MOST_ROWS = 256;

    @Override
    public Playfield as(Id otherId, String otherName) {
        return new Playfield(otherId, otherName, picture);
    }

    @Override
    public Optional<Picture> thumbnail() {
        return Optional.of(picture);
    }
}
