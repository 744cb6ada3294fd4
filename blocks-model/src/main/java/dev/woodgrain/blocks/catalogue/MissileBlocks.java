package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;

/** The three sprites that are plain rectangles. */
public final class MissileBlocks {
    /** The numbers that a missile or the ball has. */
    public enum Property implements Option {
        X("x"),
        Y("y"),
        HEIGHT("height"),
        WIDTH("width");

        private final String label;

        Property(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Sprite> SHOT = Choice.of("sprite", Sprite.SHOTS).startingAt(Sprite.BALL);
    public static final Choice<Property> PROPERTY = Choice.of("property", Property.values());
    public static final NumberSocket VALUE = NumberSocket.named("value").startingAt(4);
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
            .label("set {sprite} {property} to {value}", SHOT, PROPERTY, VALUE)
            .presets(PROPERTY, List.of(Property.HEIGHT, Property.WIDTH))
            .help("Sets one of its numbers, which then stays. Height 0 hides it. Width is 1, 2, 4 or 8 pixels;"
                    + " other numbers round down to one of those.")
            .alsoFoundBy("missile", "bullet", "size", "hide", "show")
            .build();

    public static final BlockType CHANGE = BlockType.statement("missiles.change")
            .label("change {sprite} {property} by {amount}", SHOT, PROPERTY, AMOUNT)
            .help("Adds to one of its numbers. More x is to the right and more y is down; a negative number goes"
                    + " the other way.")
            .alsoFoundBy("missile", "bullet", "move")
            .build();

    public static final BlockType GET = BlockType.number("missiles.get")
            .label("{sprite} {property}", SHOT, PROPERTY)
            .help("One of the numbers of a missile or the ball.")
            .alsoFoundBy("missile", "bullet", "position", "where")
            .build();

    static final List<BlockType> ALL = List.of(PLACE, SET, CHANGE, GET);

    private MissileBlocks() {}
}
