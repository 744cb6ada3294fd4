package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.Thing;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;

/** What touches what, and how far apart things are. */
final class CollisionRules {
    private CollisionRules() {}

    static void register(Rules rules) {
        rules.add("collision_get", from -> from.is(touching(from)));
        rules.add(
                "collision_when",
                from -> LogicRules.when(
                        from, touching(from), EventRules.once(from).blocks()));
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

    /** A thing always touched itself. */
    private static Block touching(Source from) {
        if (thing(from, "VAR0") == thing(from, "VAR1")) {
            return Sums.of(true);
        }
        return boxed(from.to(CollisionBlocks.TOUCHING))
                .set(CollisionBlocks.FIRST, thing(from, "VAR0"))
                .set(CollisionBlocks.SECOND, thing(from, "VAR1"))
                .set(
                        CollisionBlocks.BOX,
                        from.isTicked("BOX", false)
                                && (from.says("VAR0", "playfield") || from.says("VAR1", "playfield")))
                .block();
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
