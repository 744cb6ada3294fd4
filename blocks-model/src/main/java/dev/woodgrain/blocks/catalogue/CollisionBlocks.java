package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;
import java.util.stream.Stream;

/** What touches what, and how far apart things are. */
public final class CollisionBlocks {
    /** Across, or up and down. */
    public enum Axis implements Option {
        X,
        Y
    }

    /** How much of a player's box counts, from its feet up. */
    public enum Extent implements Option {
        WHOLE("whole sprite", Animation.MOST_ROWS),
        LOWEST_8("lowest 8 rows", 8),
        LOWEST_4("lowest 4 rows", 4),
        LOWEST_2("lowest 2 rows", 2);

        private final String label;
        private final int rows;

        Extent(String label, int rows) {
            this.label = label;
            this.rows = rows;
        }

        public int rows() {
            return rows;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** The two moments of an overlap. */
    public enum Edge implements Option {
        STARTS,
        STOPS
    }

    /** How far back a sprite is put. */
    public enum Rewind implements Option {
        ONE_FRAME("1 frame"),
        TWO_FRAMES("2 frames");

        private final String label;

        Rewind(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    private static final List<Thing> THINGS = Stream.<Thing>concat(
                    Sprite.CHOICES.stream(), Stream.of(Scenery.PLAYFIELD))
            .toList();

    public static final Choice<Thing> FIRST = Choice.of("first", THINGS);
    public static final Choice<Thing> SECOND = Choice.of("second", THINGS).startingAt(Sprite.PLAYER_1);
    public static final Choice<Axis> AXIS = Choice.of("axis", Axis.values());
    public static final Choice<Sprite> FROM = Choice.of("from", Sprite.CHOICES);
    public static final Choice<Sprite> TO = Choice.of("to", Sprite.CHOICES).startingAt(Sprite.PLAYER_1);
    public static final Checkbox BOX = Checkbox.named("box");
    public static final Choice<Extent> EXTENT = Choice.of("extent", Extent.values());
    public static final Choice<Edge> EDGE = Choice.of("edge", Edge.values());
    public static final Choice<Sprite> SPRITE = Choice.of("sprite", Sprite.CHOICES);
    public static final Choice<Rewind> REWIND = Choice.of("rewind", Rewind.values());
    public static final Choice<Thing> TOUCHED = Choice.of(
            "touched",
            THINGS.stream().filter(thing -> thing != Sprite.NUMBERED_PLAYER).toList());
    public static final NumberSocket PLACE = NumberSocket.named("place").startingAt(80);
    public static final Body DO = Body.named("do");

    public static final BlockType TOUCHING = BlockType.truth("collisions.touching")
            .label("{first} touches {second} {box} by box", FIRST, SECOND, BOX)
            .labelWhen(BOX::in, "of {extent}", EXTENT)
            .presets(SECOND, List.of(Sprite.PLAYER_1, Scenery.PLAYFIELD))
            .help("True if lit pixels of the two overlapped in the last picture. By box, a player counts as a full"
                    + " rectangle whatever its picture is, or as only the lowest rows of that: its feet.")
            .alsoFoundBy("collide", "collision", "hit", "touching", "overlap", "crash")
            .build();

    public static final BlockType WHEN_TOUCHING = BlockType.listener("collisions.when")
            .label("when {first} touches {second} {do}", FIRST, SECOND, DO)
            .help("Runs its blocks after every picture in which the two overlapped. It can stand alone.")
            .alsoFoundBy("collide", "collision", "hit", "event")
            .build();

    public static final BlockType DISTANCE = BlockType.number("collisions.distance")
            .label("{axis} distance from {from} to {to}", AXIS, FROM, TO)
            .help("How far apart two sprites are now, across or up and down.")
            .alsoFoundBy("near", "far", "close")
            .build();

    public static final BlockType DISTANCE_TO_PLACE = BlockType.number("collisions.distanceToPlace")
            .label("{axis} distance from {from} to {place}", AXIS, FROM, PLACE)
            .help("How far a sprite’s x or y is from a number now, on whichever side.")
            .alsoFoundBy("near", "far", "close")
            .build();

    public static final BlockType OVERLAP = BlockType.truth("collisions.overlap")
            .label("{from} {edge} overlapping {to}", FROM, EDGE, TO)
            .help("True for one frame only: as the boxes of two sprites meet, or as they part. A player’s box"
                    + " reaches over all its copies.")
            .alsoFoundBy("enter", "leave", "contact", "collide", "once")
            .build();

    public static final BlockType WHICH_PLAYER = BlockType.number("collisions.whichPlayer")
            .label("number of the player that touches {touched}", TOUCHED)
            .help("The first of the players that “player number” can be whose pixels overlapped it in the last"
                    + " picture, or 255 if there is none.")
            .alsoFoundBy("which", "who", "hit", "collide", "enemy")
            .build();

    public static final BlockType UNDO_MOVE = BlockType.statement("collisions.undoMove")
            .label("undo move of {sprite} if in playfield\ngo back {rewind} by box of {extent}", SPRITE, REWIND, EXTENT)
            .help("Makes walls solid: if the sprite’s box was in a lit pixel in the last picture, this puts it"
                    + " back where it was still free. Put it above the blocks that move the sprite. With only its"
                    + " lowest rows, a player can walk in front of things.")
            .alsoFoundBy("wall", "solid", "maze", "collide", "last move", "block")
            .build();

    static final List<BlockType> ALL =
            List.of(TOUCHING, WHEN_TOUCHING, WHICH_PLAYER, OVERLAP, UNDO_MOVE, DISTANCE, DISTANCE_TO_PLACE);

    private CollisionBlocks() {}
}
