package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import java.util.List;

/** Fades, and the colours that the playfield and the background have row by row. */
public final class RowColourBlocks {
    public static final Choice<PlayfieldBlocks.Layer> LAYER =
            PlayfieldBlocks.LAYER.startingAt(PlayfieldBlocks.Layer.PLAYFIELD);
    public static final NumberSocket COLOUR = NumberSocket.colour("colour", 0x00);
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 255).startingAt(60);
    public static final Choice<ScrollBlocks.Stride> STRIDE =
            Choice.of("stride", List.of(ScrollBlocks.Stride.STEP, ScrollBlocks.Stride.TWO_STEPS));
    public static final Checkbox SHIMMERS = Checkbox.named("shimmers").ticked();
    public static final NumberSocket OFFSET = NumberSocket.named("offset");

    public static final BlockType FADE = BlockType.statement("playfield.fade")
            .label("fade {layer} colour to {colour} over {frames} frames", PlayfieldBlocks.LAYER, COLOUR, FRAMES)
            .help("Takes the new hue at once, and goes on by itself until it has the new brightness. Rows with colours"
                    + " of their own keep their hues until the end.")
            .alsoFoundBy("color", "darken", "brighten", "fade out", "dim")
            .build();

    public static final BlockType FADE_ROWS = BlockType.statement("playfield.fadeRows")
            .label("fade {layer} rows in\nfrom {colour} over {frames} frames", LAYER, COLOUR, FRAMES)
            .needsWhen(RowColourBlocks::isForBackground, Kernel.DPC_PLUS, PlayfieldBlocks.NO_BACKGROUND_ROWS)
            .help("Gives every row the brightness of this colour, and goes on by itself until each has the colour"
                    + " that it has on the Playfield tab. Setting a playfield ends it.")
            .alsoFoundBy("color", "fade in", "appear")
            .build();

    public static final BlockType WHEN_FADED = BlockType.listener("playfield.whenFaded")
            .label("when {layer} colour has finished fading {do}", PlayfieldBlocks.LAYER, ScrollBlocks.DO)
            .help("Runs its blocks on the frame in which a fade arrives. It can stand alone.")
            .alsoFoundBy("color", "done", "event")
            .build();

    public static final BlockType IS_FADING = BlockType.truth("playfield.isFading")
            .label("{layer} colour is fading", PlayfieldBlocks.LAYER)
            .help("True from the start of a fade until it arrives.")
            .alsoFoundBy("color", "active")
            .build();

    public static final BlockType SCROLL = BlockType.statement("playfield.scrollColours")
            .label(
                    "scroll {layer} row colours {way}\nby {stride} {stopAtEdge} stop at the edge",
                    LAYER,
                    ScrollBlocks.VERTICAL_WAY,
                    STRIDE,
                    ScrollBlocks.STOPS)
            .needsWhen(RowColourBlocks::isForBackground, Kernel.DPC_PLUS, PlayfieldBlocks.NO_BACKGROUND_ROWS)
            .help("Moves the row colours, and leaves the pixels where they are. A step is a whole row on the standard"
                    + " kernel, and two scanlines on DPC+.")
            .alsoFoundBy("color", "cycle", "water", "road")
            .build();

    public static final BlockType RAINBOW = BlockType.statement("playfield.rainbow")
            .label("give the playfield rainbow colours {shimmers} shimmering", SHIMMERS)
            .labelWhen(block -> !SHIMMERS.in(block), "at offset {offset}", OFFSET)
            .help("Gives each row another colour than the last, until it is stopped. The colours run by themselves,"
                    + " or stand at the offset that you give.")
            .alsoFoundBy("color", "stripes", "flash")
            .build();

    public static final BlockType STOP_RAINBOW = BlockType.statement("playfield.stopRainbow")
            .label("stop the playfield’s rainbow")
            .help("Gives the playfield back the colours that it had. Its pixels stay as they are.")
            .alsoFoundBy("color")
            .build();

    static final List<BlockType> ALL = List.of(FADE, FADE_ROWS, WHEN_FADED, IS_FADING, SCROLL, RAINBOW, STOP_RAINBOW);

    private RowColourBlocks() {}

    private static boolean isForBackground(Block block) {
        return LAYER.is(block, PlayfieldBlocks.Layer.BACKGROUND);
    }
}
