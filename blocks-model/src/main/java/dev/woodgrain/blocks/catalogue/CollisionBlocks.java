package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Option;
import java.util.List;

/** What touches what, and how far apart things are. */
public final class CollisionBlocks {
    /** Whatever can be touched: the sprites, in their own order, and the playfield. */
    public enum Thing implements Option {
        PLAYER_0("player 0"),
        PLAYER_1("player 1"),
        MISSILE_0("missile 0"),
        MISSILE_1("missile 1"),
        BALL("ball"),
        PLAYFIELD("playfield");

        private final String label;

        Thing(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Across, or up and down. */
    public enum Axis implements Option {
        X("x"),
        Y("y");

        private final String label;

        Axis(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Thing> FIRST = Choice.of("first", Thing.values());
    public static final Choice<Thing> SECOND =
            Choice.of("second", Thing.values()).startingAt(Thing.PLAYER_1);
    public static final Choice<Axis> AXIS = Choice.of("axis", Axis.values());
    public static final Choice<Sprite> FROM = Choice.of("from", Sprite.values());
    public static final Choice<Sprite> TO = Choice.of("to", Sprite.values()).startingAt(Sprite.PLAYER_1);
    public static final Body DO = Body.named("do");

    public static final BlockType TOUCHING = BlockType.truth("collisions.touching")
            .label("{first} touches {second}", FIRST, SECOND)
            .presets(SECOND, List.of(Thing.PLAYER_1, Thing.PLAYFIELD))
            .help("True if lit pixels of the two overlapped in the last picture.")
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

    static final List<BlockType> ALL = List.of(TOUCHING, WHEN_TOUCHING, DISTANCE);

    private CollisionBlocks() {}
}
