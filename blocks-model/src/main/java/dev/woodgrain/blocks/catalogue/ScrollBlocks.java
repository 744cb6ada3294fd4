package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;
import java.util.stream.Stream;

/** Moving the whole playfield. */
public final class ScrollBlocks {
    /** Which way the playfield moves on the screen. */
    public enum Way implements Option {
        UP,
        DOWN,
        LEFT,
        RIGHT
    }

    /** How far one block scrolls up or down. */
    public enum Stride implements Option {
        STEP("a step"),
        TWO_STEPS("two steps"),
        ROW("a row");

        private final String label;

        Stride(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** How a transition brings the new playfield in. */
    public enum Entrance implements Option {
        BY_ROWS("a row at a time"),
        SMOOTH("smoothly");

        private final String label;

        Entrance(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** An end of a playfield. */
    public enum Edge implements Option {
        TOP,
        BOTTOM
    }

    public static final int LONGEST_SHAKE = 127;

    public static final Choice<Way> WAY = Choice.of("way", Way.values());
    public static final Choice<Way> VERTICAL_WAY = Choice.of("way", List.of(Way.UP, Way.DOWN));
    public static final Choice<Stride> STRIDE = Choice.of("stride", Stride.values());
    public static final Checkbox STOPS = Checkbox.named("stopAtEdge");
    public static final Checkbox WITH_COLOURS = Checkbox.named("colours").ticked();
    public static final Checkbox WITH_BACKGROUND = Checkbox.named("backgroundColours");
    public static final Choice<Entrance> ENTRANCE = Choice.of("entrance", Entrance.values());
    public static final Choice<Edge> EDGE = Choice.of("edge", Edge.values());
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 65_535).startingAt(20);
    public static final Body DO = Body.named("do");

    public static final BlockType SCROLL = BlockType.statement("playfield.scroll")
            .label("scroll the playfield {way}", WAY)
            .labelWhen(
                    ScrollBlocks::isVertical,
                    "by {stride} {stopAtEdge} stop at the edge\n{colours} with its colours {backgroundColours} and the"
                            + " background’s",
                    STRIDE,
                    STOPS,
                    WITH_COLOURS,
                    WITH_BACKGROUND)
            .presets(WAY, List.of(Way.UP, Way.LEFT))
            .needsWhen(
                    block -> isVertical(block) && WITH_BACKGROUND.in(block),
                    Kernel.DPC_PLUS,
                    PlayfieldBlocks.NO_BACKGROUND_ROWS)
            .help("Moves the playfield sideways by a column, or up or down; a step is two scanlines. What leaves on"
                    + " one side comes in on the other, and a playfield that is taller than the screen brings in its"
                    + " further rows, as they are in its picture." + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("background", "move", "pan", "camera", "pfscroll")
            .build();

    public static final BlockType TRANSITION = BlockType.statement("playfield.transition")
            .label(
                    "change to playfield {playfield}\nby scrolling {way} {entrance}",
                    PlayfieldBlocks.PLAYFIELD,
                    VERTICAL_WAY,
                    ENTRANCE)
            .help("Starts a transition. Each scroll block that goes the same way then brings in more of the new"
                    + " playfield, whose colours take over when it fills the screen. Until then nothing scrolls the"
                    + " other way or stops at an edge, and no other transition starts.")
            .alsoFoundBy("transition", "room", "slide", "wipe", "background")
            .build();

    public static final BlockType IS_CHANGING = BlockType.truth("playfield.isChanging")
            .label("playfield transition is under way")
            .help("True from the start of a transition until the new playfield fills the screen.")
            .alsoFoundBy("changing", "sliding", "room")
            .build();

    public static final BlockType GO_TO_ROW = BlockType.statement("playfield.scrollTo")
            .label("scroll the playfield to row {row}", PlayfieldBlocks.ROW)
            .help("Shows a playfield that is taller than the screen from this row on, or from the last that fills the"
                    + " screen, as it is in its picture. Row 0 is the top." + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("jump", "position", "camera")
            .build();

    public static final BlockType RESET = BlockType.statement("playfield.resetScroll")
            .label("scroll the playfield back to its top")
            .help("Shows a playfield that is taller than the screen from row 0 again." + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("reset", "rewind")
            .build();

    public static final BlockType POSITION = BlockType.number("playfield.scrollPosition")
            .label("playfield scroll position")
            .help("Which of the playfield’s rows is at the top of the screen. Setting a playfield makes it 0.")
            .alsoFoundBy("row", "camera", "offset")
            .build();

    public static final BlockType WHEN_AT_EDGE = BlockType.listener("playfield.whenAtEdge")
            .label("when scrolling reaches the playfield’s {edge} {do}", EDGE, DO)
            .help("Runs its blocks once each time that scrolling up or down lands with the playfield’s first row at"
                    + " the top of the screen, or its last at the bottom. It can stand alone.")
            .alsoFoundBy("end", "event", "level")
            .build();

    public static final BlockType SHAKE = BlockType.statement("playfield.shake")
            .label("shake the screen for {frames} frames", FRAMES)
            .help("Moves the picture down a line in every other frame, for at most 127 frames. It goes on by itself;"
                    + " run again, it starts counting anew.")
            .alsoFoundBy("earthquake", "rumble", "vibrate", "explosion")
            .build();

    static final List<BlockType> ALL =
            List.of(SCROLL, TRANSITION, IS_CHANGING, GO_TO_ROW, RESET, POSITION, WHEN_AT_EDGE, SHAKE);

    private ScrollBlocks() {}

    public static boolean isVertical(Block block) {
        return !WAY.is(block, Way.LEFT) && !WAY.is(block, Way.RIGHT);
    }

    /** Whether a block can leave the playfield's rows anywhere but where they were when it was set. */
    public static boolean movesRows(Block block) {
        return (SCROLL.isTypeOf(block) && isVertical(block))
                || Stream.of(TRANSITION, GO_TO_ROW, RESET).anyMatch(type -> type.isTypeOf(block));
    }
}
