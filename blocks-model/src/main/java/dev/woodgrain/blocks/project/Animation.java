package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.Optional;

/** Pictures of one size that a player shows in turn. One frame makes a still sprite. */
public record Animation(Id id, String name, List<Frame> frames, Stretch stretch) implements Asset {
    public static final int WIDTH = 8;

    /** A picture this wide takes a second player for its right half. */
    public static final int WIDE = 16;

    public static final int MOST_ROWS = 128;
    public static final int MOST_FRAMES = 255;
    public static final int LONGEST_FRAME = 255;

    /**
     * A picture, and for how many television frames it stays.
     *
     * @param colours one for each row from the top, or none for a picture that takes its player's colour
     */
    public record Frame(Picture picture, int duration, List<Integer> colours) {
        public Frame {
            colours = List.copyOf(colours);
        }

        public Frame(Picture picture, int duration) {
            this(picture, duration, List.of());
        }
    }

    /** How wide its pixels are drawn. Without a stretch, the player has the size that its blocks gave it. */
    public enum Stretch {
        NONE(1),
        DOUBLE(2),
        QUADRUPLE(4);

        private final int factor;

        Stretch(int factor) {
            this.factor = factor;
        }

        public int factor() {
            return factor;
        }
    }

    public Animation {
        frames = List.copyOf(frames);
    }

    public Animation(Id id, String name, List<Frame> frames) {
        this(id, name, frames, Stretch.NONE);
    }

    /** {@link #WIDTH} or {@link #WIDE}. */
    public int width() {
        return frames.get(0).picture().width();
    }

    public int height() {
        return frames.get(0).picture().height();
    }

    public boolean hasRowColours() {
        return frames.stream().anyMatch(frame -> !frame.colours().isEmpty());
    }

    public Animation withFrames(List<Frame> changed) {
        return new Animation(id, name, changed, stretch);
    }

    public Animation withStretch(Stretch changed) {
        return new Animation(id, name, frames, changed);
    }

    @Override
    public Animation as(Id otherId, String otherName) {
        return new Animation(otherId, otherName, frames, stretch);
    }

    @Override
    public Optional<Picture> thumbnail() {
        return frames.stream().findFirst().map(Frame::picture);
    }
}
