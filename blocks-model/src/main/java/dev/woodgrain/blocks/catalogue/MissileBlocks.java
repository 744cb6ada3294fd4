package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;

/** The three sprites that are plain rectangles. */
public final class MissileBlocks {
    /** The numbers that a missile or the ball has. */
    public enum Property implements Option {
        X,
        Y,
        HEIGHT,
        WIDTH,
        COLOUR
    }

    /** The widths that the console can draw. */
    public enum Width implements Option {
        ONE("1"),
        TWO("2"),
        FOUR("4"),
        EIGHT("8");

        private final String label;

        Width(String label) {
            this.label = label;
        }

        public int pixels() {
            return Integer.parseInt(label);
        }

        @Override
        public String label() {
            return label;
        }
    }

    private static final String SHARED_COLOUR = "On the standard kernel a missile always has its player’s colour.";

    public static final Choice<Sprite> SHOT = Choice.of("sprite", Sprite.SHOTS).startingAt(Sprite.BALL);
    public static final Choice<Property> PROPERTY = Choice.of("property", Property.values());
    public static final NumberSocket VALUE = NumberSocket.named("value").startingAt(4);
    public static final NumberSocket COLOUR = NumberSocket.colour("colour", 0x1E);
    public static final Choice<Width> WIDTH = Choice.of("width", Width.values()).startingAt(Width.FOUR);
    public static final NumberSocket AMOUNT = NumberSocket.named("amount").startingAt(1);
    public static final NumberSocket X = NumberSocket.named("x").startingAt(80);
    public static final NumberSocket Y = NumberSocket.named("y").startingAt(44);

    public static final BlockType PLACE = BlockType.statement("missiles.place")
            .label("put {sprite} at x {x} y {y}", SHOT, X, Y)
            .help("Puts a missile or the ball somewhere at once. A missile has its player’s colour, and the ball"
                    + " has the playfield’s.")
            .alsoFoundBy("missile", "bullet", "go to", "position")
            .build();

    public static final BlockType SET = BlockType.statement("missiles.set")
            .label("set {sprite} {property} to", SHOT, PROPERTY)
            .labelWhen(block -> !PROPERTY.is(block, Property.COLOUR), "{value}", VALUE)
            .labelWhen(block -> PROPERTY.is(block, Property.COLOUR), "{colour}", COLOUR)
            .needsWhen(MissileBlocks::isOfMissileColour, Kernel.DPC_PLUS, SHARED_COLOUR)
            .presets(PROPERTY, List.of(Property.HEIGHT))
            .help("Sets one of its numbers, which then stays. Height 0 hides it. Width is 1, 2, 4 or 8 pixels;"
                    + " other numbers round down to one of those. On DPC+ a missile can have a colour of its"
                    + " own, except on the lines that its player is on.")
            .alsoFoundBy("missile", "bullet", "size", "hide", "show")
            .build();

    public static final BlockType CHANGE = BlockType.statement("missiles.change")
            .label("change {sprite} {property} by {amount}", SHOT, PROPERTY, AMOUNT)
            .needsWhen(MissileBlocks::isOfMissileColour, Kernel.DPC_PLUS, SHARED_COLOUR)
            .help("Adds to one of its numbers. More x is to the right and more y is down; a negative number goes"
                    + " the other way.")
            .alsoFoundBy("missile", "bullet", "move")
            .build();

    public static final BlockType GET = BlockType.number("missiles.get")
            .label("{sprite} {property}", SHOT, PROPERTY)
            .help("One of the numbers of a missile or the ball.")
            .alsoFoundBy("missile", "bullet", "position", "where")
            .build();

    public static final BlockType SET_WIDTH = BlockType.statement("missiles.setWidth")
            .label("make {sprite} {width} pixels wide", SHOT, WIDTH)
            .help("Picks one of the four widths that the console can draw.")
            .alsoFoundBy("width", "missile", "bullet", "size")
            .build();

    static final List<BlockType> ALL = List.of(PLACE, SET, SET_WIDTH, CHANGE, GET);

    private MissileBlocks() {}

    private static boolean isOfMissileColour(Block block) {
        return PROPERTY.is(block, Property.COLOUR) && !SHOT.is(block, Sprite.BALL);
    }
}
