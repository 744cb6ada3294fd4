package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.Optional;

/** Pictures that a player shows in turn. One frame makes a still sprite. */
public record Animation(Id id, String name, List<Frame> frames) implements Asset {
    public static final int WIDTH = 8;
    public static final int MOST_ROWS = 128;
    public static final int MOST_FRAMES = 255;
    public static final int LONGEST_FRAME = 255;

    /** A picture, and for how many television frames it stays. */
    public record Frame(Picture picture, int duration) {}

    public Animation {
        frames = List.copyOf(frames);
    }

    @Override
    public Animation as(Id otherId, String otherName) {
        return new Animation(otherId, otherName, frames);
    }

    @Override
    public Optional<Picture> thumbnail() {
        return frames.stream().findFirst().map(Frame::picture);
    }
}
