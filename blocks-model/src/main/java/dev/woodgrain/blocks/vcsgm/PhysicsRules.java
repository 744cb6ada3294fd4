package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;

/** Inertia and platforms. */
final class PhysicsRules {

    private static final List<PhysicsBlocks.Footing> FOOTINGS = List.of(
            PhysicsBlocks.Footing.JUMPING,
            PhysicsBlocks.Footing.FALLING,
            PhysicsBlocks.Footing.ON_THE_GROUND,
            PhysicsBlocks.Footing.MOVING);

    private PhysicsRules() {}

    static void register(Rules rules) {
        rules.add(
                "sprite_inertia_accelerate",
                from -> from.says("ACTION", "stop")
                        ? MotionRules.of(from, PhysicsBlocks.STOP_ACCELERATING)
                        : MotionRules.aimed(from, rated(from, PhysicsBlocks.ACCELERATE), "DIRECTION")
                                .number("MAXSPEED", 1, PhysicsBlocks.TOP_SPEED));
        rules.add(
                "sprite_inertia_decelerate",
                from -> rated(from, PhysicsBlocks.DECELERATE).choice("ACTION", PhysicsBlocks.BRAKING, "start", "stop"));
        rules.add(
                "sprite_platformer",
                from -> onPlatform(from, PhysicsBlocks.PLATFORM)
                        .number("SPEED", 3, PhysicsBlocks.JUMP_SPEED)
                        .number("GRAVITY", 2, PhysicsBlocks.GRAVITY)
                        .number("MAXFALL", 4, PhysicsBlocks.FALL_SPEED)
                        .tick("MULTI", false, PhysicsBlocks.MULTI_JUMP)
                        .number("MAXJUMPS", 2, PhysicsBlocks.JUMPS)
                        .tick("WALLS", false, PhysicsBlocks.WALLS));
        rules.add(
                "sprite_platformer_state",
                from -> from.says("STATE", "landed")
                        ? landed(from)
                        : onPlatform(from, PhysicsBlocks.HAS_FOOTING)
                                .set(
                                        PhysicsBlocks.FOOTING,
                                        FOOTINGS.get(from.indexOf("STATE", "jumping", "falling", "ground", "moving"))));
        rules.add("sprite_platformer_jumps", from -> onPlatform(from, PhysicsBlocks.JUMPS_MADE));
    }

    /** Any direction took fine rates. */
    private static Draft rated(Source from, BlockType type) {
        boolean isFine = from.isTicked("FINE", false) || from.says("DIRECTIONS16", "ANY");
        return MotionRules.of(from, type)
                .number("RATE", 1, PhysicsBlocks.RATE)
                .set(PhysicsBlocks.UNIT, isFine ? PhysicsBlocks.Unit.FINE : PhysicsBlocks.Unit.PIXELS);
    }

    private static Draft onPlatform(Source from, BlockType type) {
        return from.to(type).sprite("PLAYER", PhysicsBlocks.SPRITE);
    }

    private static Draft landed(Source from) {
        String name = from.sprite("PLAYER").label();
        Variable landed = from.additions().flag(name + " landed");
        Variable fell = from.additions().flag(name + " fell");
        Block stands = onPlatform(from, PhysicsBlocks.HAS_FOOTING).block();
        from.additions()
                .inEachFrame(
                        "Has " + name + " just landed?",
                        List.of(
                                Statements.set(landed, Sums.all(Sums.get(fell), stands)),
                                Statements.set(
                                        fell,
                                        Sums.with(stands, PhysicsBlocks.FOOTING, PhysicsBlocks.Footing.FALLING))));
        return from.is(Sums.get(landed));
    }
}
