package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Movement that goes on by itself. */
final class MotionRules {
    /** Of 256 directions, so many make one of 16. */
    private static final int FINEST_PER_STEP = 16;

    private MotionRules() {}

    static void register(Rules rules) {
        rules.add("sprite_missile_fire", MotionRules::fire);
        rules.add(
                "sprite_fire_angle_get",
                from -> from.to(MotionBlocks.FIRE_ANGLE).sprite("MISSILE", MotionBlocks.FIRED));
        rules.add(
                "sprite_fire_speed_set",
                from -> from.to(MotionBlocks.SET_SPEED)
                        .sprite("MISSILE", MotionBlocks.FIRED)
                        .number("SPEED", 1, MotionBlocks.SPEED));
        rules.add("object_fire_stop", from -> of(from, MotionBlocks.STOP));
        rules.add("object_fire_offscreen", from -> of(from, MotionBlocks.OFF_SCREEN));
        rules.add(
                "object_bounce",
                from -> of(from, MotionBlocks.BOUNCE)
                        .set(
                                MotionBlocks.SURFACE,
                                from.isTicked("EDGES", false)
                                        ? MotionBlocks.Surface.SCREEN_EDGES
                                        : MotionBlocks.Surface.WHAT_IT_HIT)
                        .tick("MANUAL", false, MotionBlocks.AIMED)
                        .number("ANGLE", MotionBlocks.ANGLE)
                        .differs(from.isTicked("SPREAD", false), "It bounces without a random spread."));
        rules.add(
                "object_seek_to",
                from -> of(from, MotionBlocks.MOVE_TO)
                        .number("X", MotionBlocks.X)
                        .number("Y", MotionBlocks.Y)
                        .number("SPEED", 1, MotionBlocks.SPEED)
                        .set(MotionBlocks.PACE, EventRules.pace(from))
                        .tick("AXIS", false, MotionBlocks.ONE_AXIS));
        rules.add("object_seek_arrived", from -> of(from, MotionBlocks.ARRIVED));
        rules.add(
                "sprite_lock",
                from -> from.to(MotionBlocks.LOCK)
                        .sprite("CHILD", MotionBlocks.SPRITE)
                        .sprite("PARENT", MotionBlocks.LEADER)
                        .number("X", MotionBlocks.RIGHT)
                        .number("Y", MotionBlocks.DOWN));
        rules.add("sprite_unlock", from -> from.to(MotionBlocks.UNLOCK).sprite("CHILD", MotionBlocks.SPRITE));
        rules.add(
                "sprite_scroll_with_playfield_set",
                from -> of(from, MotionBlocks.SET_RIDING).truth("VALUE", MotionBlocks.TRUTH));
        rules.add("sprite_scroll_with_playfield_get", from -> of(from, MotionBlocks.IS_RIDING));
        registerPhysics(rules);
    }

    private static void registerPhysics(Rules rules) {
        rules.add(
                "sprite_inertia_accelerate",
                from -> from.says("ACTION", "stop")
                        ? of(from, PhysicsBlocks.STOP_ACCELERATING)
                        : aimed(from, rated(from, PhysicsBlocks.ACCELERATE), "DIRECTION")
                                .number("MAXSPEED", 1, PhysicsBlocks.TOP_SPEED));
        rules.add(
                "sprite_inertia_decelerate",
                from -> rated(from, PhysicsBlocks.DECELERATE).choice("ACTION", PhysicsBlocks.BRAKING, "start", "stop"));
        rules.add(
                "sprite_platformer",
                from -> from.to(PhysicsBlocks.PLATFORM)
                        .sprite("PLAYER", PhysicsBlocks.SPRITE)
                        .number("SPEED", 3, PhysicsBlocks.JUMP_SPEED)
                        .number("GRAVITY", 2, PhysicsBlocks.GRAVITY)
                        .number("MAXFALL", 4, PhysicsBlocks.FALL_SPEED)
                        .tick("MULTI", false, PhysicsBlocks.MULTI_JUMP)
                        .number("MAXJUMPS", 2, PhysicsBlocks.JUMPS)
                        .tick("WALLS", false, PhysicsBlocks.WALLS));
        rules.add(
                "sprite_platformer_state",
                from -> from.to(PhysicsBlocks.HAS_FOOTING)
                        .sprite("PLAYER", PhysicsBlocks.SPRITE)
                        .pick(
                                "STATE",
                                PhysicsBlocks.FOOTING,
                                Map.of(
                                        "",
                                        PhysicsBlocks.Footing.JUMPING,
                                        "jumping",
                                        PhysicsBlocks.Footing.JUMPING,
                                        "falling",
                                        PhysicsBlocks.Footing.FALLING,
                                        "ground",
                                        PhysicsBlocks.Footing.ON_THE_GROUND,
                                        "moving",
                                        PhysicsBlocks.Footing.MOVING)));
        rules.add(
                "sprite_platformer_jumps",
                from -> from.to(PhysicsBlocks.JUMPS_MADE).sprite("PLAYER", PhysicsBlocks.SPRITE));
    }

    /** All these blocks keep their sprite under one key. */
    private static Draft of(Source from, BlockType type) {
        return from.to(type).sprite("OBJECT", MotionBlocks.SPRITE);
    }

    private static Draft rated(Source from, BlockType type) {
        return of(from, type).number("RATE", 1, PhysicsBlocks.RATE).choice("FINE", PhysicsBlocks.UNIT, "FALSE", "TRUE");
    }

    private static Draft fire(Source from) {
        List<MotionBlocks.Direction> directions = MotionBlocks.FALLBACK.options();
        int eighths = from.integer("DEFAULT_ANGLE", 0) / (from.says("DIRECTIONS16", "TRUE") ? 2 : 1);
        return aimed(from, from.to(MotionBlocks.FIRE), "ANGLE")
                .sprite("MISSILE", MotionBlocks.FIRED)
                .number("X", MotionBlocks.X)
                .number("Y", MotionBlocks.Y)
                .set(MotionBlocks.FALLBACK, directions.get(Math.floorMod(eighths, directions.size())))
                .number("SPEED", 1, MotionBlocks.SPEED)
                .set(MotionBlocks.PACE, EventRules.pace(from))
                .tick("PFCHECK", false, MotionBlocks.STOP_AT_PLAYFIELD)
                .differs(from.isTicked("EVENSPEED", false), "It flies faster on a diagonal.");
    }

    private static Draft aimed(Source from, Draft block, String socket) {
        if (!from.says("DIRECTIONS16", "ANY")) {
            return block.choice("DIRECTIONS16", MotionBlocks.COMPASS, "FALSE", "TRUE")
                    .number(socket, MotionBlocks.ANGLE);
        }
        Block rounded = Sums.plus(from.number(socket, 0), FINEST_PER_STEP / 2);
        OptionalInt fixed = Sums.fixed(rounded);
        return block.set(MotionBlocks.COMPASS, MotionBlocks.Compass.SIXTEEN)
                .put(
                        MotionBlocks.ANGLE,
                        fixed.isPresent()
                                ? Sums.of(fixed.getAsInt() / FINEST_PER_STEP)
                                : Sums.of(rounded, MathBlocks.Operator.DIVIDE, Sums.of(FINEST_PER_STEP)))
                .differs(
                        true,
                        "It takes the nearest of 16 directions, not of 256, and the sprite’s angle counts to 15.");
    }
}
