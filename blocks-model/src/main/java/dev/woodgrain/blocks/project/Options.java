package dev.woodgrain.blocks.project;

import java.util.function.Consumer;

/**
 * What is true of the game as a whole. An option that a kernel does not have is kept, and has no effect there.
 *
 * @param cartridge on the standard kernel; a DPC+ cartridge has one size
 * @param superchip on the standard kernel
 * @param blankLines whether the standard kernel leaves a line empty below each playfield row. Filling it costs
 *     missile 0
 * @param playfieldRows how many fill the screen, as far as the kernel allows: see {@link PlayfieldGrid}
 * @param rowHeight of a playfield row on the standard kernel, in pairs of scanlines; 0 for the usual one
 * @param longRandom whether the standard kernel's random numbers have a second byte, and so repeat far later
 * @param steady whether a frame with too much to do shows its picture again, where it would otherwise roll
 */
public record Options(
        String title,
        String author,
        About about,
        Kernel kernel,
        Television television,
        Cartridge cartridge,
        Superchip superchip,
        boolean blankLines,
        int playfieldRows,
        int rowHeight,
        Plug leftPort,
        Plug rightPort,
        boolean longRandom,
        Score score,
        boolean muted,
        boolean steady) {
    public static final Options DEFAULT = new Options(
            "",
            "",
            About.NOTHING,
            Kernel.STANDARD,
            Television.NTSC,
            Cartridge.AUTOMATIC,
            Superchip.AUTOMATIC,
            true,
            PlayfieldGrid.USUAL_ROWS,
            0,
            Plug.AUTOMATIC,
            Plug.AUTOMATIC,
            true,
            Score.POINTS,
            false,
            false);

    /** How much ROM the game has. */
    public enum Cartridge {
        /** The smallest that holds it. */
        AUTOMATIC,
        K2,
        K4,
        K8,
        K16,
        K32;

        public boolean canHaveSuperchip() {
            return this != K2 && this != K4;
        }
    }

    /** Whether the cartridge has 128 bytes of RAM of its own. */
    public enum Superchip {
        /** Only if the game does not fit without. */
        AUTOMATIC,
        ALWAYS,
        NEVER
    }

    /** What the preview puts in a controller port. */
    public enum Plug {
        /** Whatever the blocks read. */
        AUTOMATIC,
        JOYSTICK,
        PADDLES,
        KEYPAD
    }

    /** What the six digits below the playfield show. */
    public enum Score {
        /** If any block uses them. */
        POINTS,
        NOTHING,
        /** How much longer the last frame's blocks could have taken. */
        SPARE_CYCLES,
        SPARE_LINES
    }

    /** Options that are being changed. */
    public static final class Draft {
        public String title;
        public String author;
        public About about;
        public Kernel kernel;
        public Television television;
        public Cartridge cartridge;
        public Superchip superchip;
        public boolean blankLines;
        public int playfieldRows;
        public int rowHeight;
        public Plug leftPort;
        public Plug rightPort;
        public boolean longRandom;
        public Score score;
        public boolean muted;
        public boolean steady;

        private Draft(Options from) {
            title = from.title;
            author = from.author;
            about = from.about;
            kernel = from.kernel;
            television = from.television;
            cartridge = from.cartridge;
            superchip = from.superchip;
            blankLines = from.blankLines;
            playfieldRows = from.playfieldRows;
            rowHeight = from.rowHeight;
            leftPort = from.leftPort;
            rightPort = from.rightPort;
            longRandom = from.longRandom;
            score = from.score;
            muted = from.muted;
            steady = from.steady;
        }

        private Options finish() {
            return new Options(
                    title,
                    author,
                    about,
                    kernel,
                    television,
                    cartridge,
                    superchip,
                    blankLines,
                    playfieldRows,
                    rowHeight,
                    leftPort,
                    rightPort,
                    longRandom,
                    score,
                    muted,
                    steady);
        }
    }

    /** A copy with some options changed: {@code options.with(draft -> draft.kernel = Kernel.DPC_PLUS)}. */
    public Options with(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return draft.finish();
    }

    public boolean isDpcPlus() {
        return kernel == Kernel.DPC_PLUS;
    }

    /** This and the next three say whether a choice goes with the other options. */
    public boolean allows(Television wanted) {
        return !isDpcPlus() || wanted != Television.PAL;
    }

    public boolean allows(Cartridge wanted) {
        return wanted.canHaveSuperchip() || (superchip != Superchip.ALWAYS && !hasManyRows());
    }

    public boolean allows(Superchip wanted) {
        return switch (wanted) {
            case AUTOMATIC -> true;
            case ALWAYS -> cartridge.canHaveSuperchip();
            case NEVER -> !hasManyRows();
        };
    }

    public boolean allows(Plug wanted) {
        return !isDpcPlus() || wanted != Plug.PADDLES;
    }

    /** The DPC+ kernel has NTSC's timing only, so there PAL is built as PAL60. */
    public Television builtFor() {
        return allows(television) ? television : Television.PAL60;
    }

    private boolean hasManyRows() {
        return PlayfieldGrid.of(this).rows() > PlayfieldGrid.USUAL_ROWS;
    }
}
