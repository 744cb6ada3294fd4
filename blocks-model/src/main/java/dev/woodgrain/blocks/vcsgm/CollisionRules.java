package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;
import java.util.stream.Stream;

/** What touches what, and how far apart things are. */
final class CollisionRules {
    static final String WHEN = "collision_when";
    /** The word for the sprite that set that block off. */
    static final String COLLIDING = "colliding";

    private CollisionRules() {}

    static void register(Rules rules) {
        rules.add(
                "collision_get",
                from -> from.is(Sums.any(forEachFirst(from).stream()
                        .map(CollisionRules::touching)
                        .toList())));
        rules.add(
                WHEN,
                from -> from.is(
                        forEachFirst(from).stream().map(CollisionRules::when).toList()));
        rules.add(
                "sprite_overlap_event",
                from -> between(from, CollisionBlocks.OVERLAP).choice("MODE", CollisionBlocks.EDGE, "starts", "stops"));
        rules.add(
                "collision_check_position",
                from -> boxed(from.to(CollisionBlocks.UNDO_MOVE))
                        .sprite("PLAYER", CollisionBlocks.SPRITE)
                        .choice("FRAMES", CollisionBlocks.REWIND, "1", "2"));
        for (CollisionBlocks.Axis axis : CollisionBlocks.Axis.values()) {
            rules.add(
                    "distance_" + axis.stored() + "_get",
                    from -> between(from, CollisionBlocks.DISTANCE).set(CollisionBlocks.AXIS, axis));
            rules.add(
                    "distance_" + axis.stored() + "_to_point_get",
                    from -> from.to(CollisionBlocks.DISTANCE_TO_PLACE)
                            .set(CollisionBlocks.AXIS, axis)
                            .sprite("VAR0", CollisionBlocks.FROM)
                            .number("POINT", CollisionBlocks.PLACE));
        }
    }

    static boolean watchesPlayfield(Census census) {
        return Stream.of("collision_get", WHEN)
                .anyMatch(type -> Stream.of("VAR0", "VAR1")
                        .anyMatch(
                                field -> !census.with(type, field, "playfield").isEmpty()));
    }

    /** The first of the two could be any sprite, or any player. */
    private static List<Source> forEachFirst(Source from) {
        if (!from.says("VAR0", "any") && !from.says("VAR0", "anyplayer")) {
            return List.of(from);
        }
        return from.game().shown().stream()
                .filter(sprite ->
                        (sprite.isPlayer() || from.says("VAR0", "any")) && !from.says("VAR1", Original.wordFor(sprite)))
                .map(sprite -> from.game().standIns().choosing(from, "VAR0", sprite))
                .toList();
    }

    private static Block when(Source from) {
        Block touching = touching(from);
        Source named = from.block()
                .sprite("VAR0")
                .or(() -> from.block().sprite("VAR1"))
                .map(sprite -> from.game().standIns().named(from, COLLIDING, sprite))
                .orElse(from);
        return Statements.when(touching, EventRules.once(named).blocks());
    }

    /** A thing always touched itself. */
    private static Block touching(Source from) {
        if (thing(from, "VAR0") == thing(from, "VAR1")) {
            return Sums.of(true);
        }
        Thing first = thing(from, "VAR0");
        Thing second = thing(from, "VAR1");
        boolean isTicked = from.isTicked("BOX", false) && (first == Scenery.PLAYFIELD || second == Scenery.PLAYFIELD);
        Draft touching = from.to(CollisionBlocks.TOUCHING)
                .set(CollisionBlocks.FIRST, first)
                .set(CollisionBlocks.SECOND, second)
                .set(CollisionBlocks.BOX, isTicked || wentByBoxes(from, List.of(first, second)));
        return (isTicked ? boxed(touching) : touching).block();
    }

    /** The console cannot tell players 1 to 9 apart, so a game with several of them compared their boxes. */
    private static boolean wentByBoxes(Source from, List<Thing> both) {
        List<Sprite> virtual = Sprite.PLAYERS.subList(1, Sprite.PLAYERS.size());
        return from.stock().options().isDpcPlus()
                && virtual.stream().skip(1).anyMatch(from.census()::names)
                && both.stream().anyMatch(virtual::contains)
                && both.stream().noneMatch(Sprite.SHOTS::contains);
    }

    private static Thing thing(Source from, String field) {
        return from.says(field, "playfield") ? Scenery.PLAYFIELD : from.sprite(field);
    }

    private static Draft boxed(Draft block) {
        return block.choice("BOXMODE", CollisionBlocks.EXTENT, "whole", "feet", "feet4", "feet2");
    }

    private static Draft between(Source from, BlockType type) {
        return from.to(type).sprite("VAR0", CollisionBlocks.FROM).sprite("VAR1", CollisionBlocks.TO);
    }
}
