package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A wide picture for title pages. Its frames are all of one height, and play by themselves.
 *
 * @param colour of the frames that have no colour for each row
 */
public record TitlePicture(
        Id id, String name, Size size, List<Frame> frames, int colour, boolean playsOnce, Window window, Box box)
        implements Asset {
    /** Of all that is {@link #kept() kept} of its frames. */
    public static final int MOST_ROWS = 256;

    public static final int MOST_FRAMES = 256;
    public static final int LONGEST_FRAME = 255;
    public static final int USUAL_COLOUR = 0x0E;

    /** The ways in which the console can draw a wide picture. */
    public enum Size {
        FINE(48, 1),
        NARROW(48, 2),
        WIDE(96, 2);

        private final int width;
        private final int linesPerRow;

        Size(int width, int linesPerRow) {
            this.width = width;
            this.linesPerRow = linesPerRow;
        }

        public int width() {
            return width;
        }

        public int linesPerRow() {
            return linesPerRow;
        }

        public boolean takesRowColours() {
            return this != FINE;
        }

        public boolean takesBox() {
            return this != WIDE;
        }
    }

    /** A picture, the colours of its rows or none, and for how many television frames it stays. */
    public record Frame(Picture picture, List<Integer> colours, int duration) {
        public Frame {
            colours = List.copyOf(colours);
        }
    }

    /** The rows that are in sight at first. With 0 rows, all are, and the picture does not scroll. */
    public record Window(int rows, int firstRow) {
        public static final Window WHOLE = new Window(0, 0);
    }

    /** A coloured band behind the picture. */
    public record Box(Extent extent, int colour) {
        public static final Box NONE = new Box(Extent.OFF, 0x84);
    }

    /** How wide a box is. */
    public enum Extent {
        OFF,
        FIT,
        FULL
    }

    public TitlePicture {
        frames = List.copyOf(frames);
    }

    public static TitlePicture of(String name, Size size, List<Frame> frames) {
        return new TitlePicture(Id.fresh(), name, size, frames, USUAL_COLOUR, false, Window.WHOLE, Box.NONE);
    }

    public int height() {
        return frames.get(0).picture().height();
    }

    /**
     * The frames whose pixels a game holds. If all of them would be too many rows, a frame that {@link #looksLike looks
     * like} an earlier one is left out.
     */
    public List<Frame> kept() {
        if (frames.size() * height() <= MOST_ROWS) {
            return frames;
        }
        List<Frame> kept = new ArrayList<>();
        for (Frame frame : frames) {
            if (kept.stream().noneMatch(other -> looksLike(frame, other))) {
                kept.add(frame);
            }
        }
        return kept;
    }

    /** Whether two frames can share their pixels. A wide picture has no time to look its colours up apart from them. */
    public boolean looksLike(Frame one, Frame other) {
        return one.picture().equals(other.picture())
                && (size != Size.WIDE || one.colours().equals(other.colours()));
    }

    public boolean fits() {
        return frames.size() <= MOST_FRAMES && kept().size() * height() <= MOST_ROWS;
    }

    public int rowsInSight() {
        return window.rows() == 0 ? height() : Math.min(window.rows(), height());
    }

    /** How far it can scroll. */
    public int rowsOutOfSight() {
        return height() - rowsInSight();
    }

    public boolean hasRowColours() {
        return size.takesRowColours()
                && frames.stream().anyMatch(frame -> !frame.colours().isEmpty());
    }

    @Override
    public TitlePicture as(Id otherId, String otherName) {
        return new TitlePicture(otherId, otherName, size, frames, colour, playsOnce, window, box);
    }

    public TitlePicture withFrames(Size changedSize, List<Frame> changed) {
        return new TitlePicture(id, name, changedSize, changed, colour, playsOnce, window, box);
    }

    public TitlePicture withColour(int changed) {
        return new TitlePicture(id, name, size, frames, changed, playsOnce, window, box);
    }

    public TitlePicture withPlaysOnce(boolean changed) {
        return new TitlePicture(id, name, size, frames, colour, changed, window, box);
    }

    public TitlePicture withWindow(Window changed) {
        return new TitlePicture(id, name, size, frames, colour, playsOnce, changed, box);
    }

    public TitlePicture withBox(Box changed) {
        return new TitlePicture(id, name, size, frames, colour, playsOnce, window, changed);
    }

    @Override
    public Optional<Picture> thumbnail() {
        return Optional.of(frames.get(0).picture());
    }
}
