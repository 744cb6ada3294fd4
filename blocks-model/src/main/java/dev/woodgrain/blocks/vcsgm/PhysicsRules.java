package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;
import java.util.stream.Stream;

/** Inertia, platforms and gravity. */
final class PhysicsRules {
    private static final String GRAVITY = "object_gravity";
    private static final int DOWN = 128;
    private static final int EIGHTHS = 8;
    private static final int FINE_IN_AN_EIGHTH = 32;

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
        rules.add(GRAVITY, from -> from.says("ACTION", "stop") ? stopFalling(from) : fall(from));
        rules.add("object_gravity_control", from -> from.says("ACTION", "stop") ? stopFalling(from) : startAgain(from));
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

    /** Gravity was a push of so many eighths of a pixel. One that lands on the playfield is a platform block here. */
    private static Draft fall(Source from) {
        Block pull = from.number("PULL", 2);
        if (lands(from)) {
            return MotionRules.of(from, PhysicsBlocks.PLATFORM)
                    .set(PhysicsBlocks.JUMP, false)
                    .put(PhysicsBlocks.GRAVITY, pull)
                    .number("MAXFALL", 4, PhysicsBlocks.FALL_SPEED);
        }
        int known = Sums.fixed(pull).orElse(0);
        boolean isWhole = known >= EIGHTHS;
        String object = Original.wordFor(from.sprite("OBJECT"));
        return pushed(from)
                .set(PhysicsBlocks.UNIT, isWhole ? PhysicsBlocks.Unit.PIXELS : PhysicsBlocks.Unit.FINE)
                .put(
                        PhysicsBlocks.RATE,
                        isWhole
                                ? Sums.of((known + EIGHTHS / 2) / EIGHTHS)
                                : Sums.times(Sums.atMost(pull, EIGHTHS - 1), FINE_IN_AN_EIGHTH))
                .number("MAXFALL", 4, PhysicsBlocks.TOP_SPEED)
                .differs(isWhole && known % EIGHTHS != 0, "Its gravity is the nearest whole pixel.")
                .differs(Sums.fixed(pull).isEmpty(), "Its gravity is at most 7 eighths of a pixel.")
                .differs(
                        from.integer("BOUNCE", 4) < 4
                                && !from.census()
                                        .with("object_bounce", "OBJECT", object)
                                        .isEmpty(),
                        "A bounce keeps all of its speed.")
                .differs(
                        !from.census()
                                .with("sprite_inertia_accelerate", "OBJECT", object)
                                .isEmpty(),
                        "Gravity and an accelerate block take each other’s place.");
    }

    /** A push up to no speed at all ends the fall, and leaves the sprite's other movements alone. */
    private static Draft stopFalling(Source from) {
        Source gravity = gravityOf(from);
        return lands(gravity)
                ? MotionRules.of(from, MotionBlocks.HALT)
                : pushed(gravity).set(PhysicsBlocks.RATE, PhysicsBlocks.FASTEST).set(PhysicsBlocks.TOP_SPEED, 0);
    }

    /** The block could run in every frame, and then started the fall only once. */
    private static Draft startAgain(Source from) {
        return EventRules.once(from).put(EventBlocks.DO, fall(gravityOf(from)).blocks());
    }

    private static Draft pushed(Source gravity) {
        return MotionRules.towards(MotionRules.of(gravity, PhysicsBlocks.ACCELERATE), gravity.number("ANGLE", DOWN));
    }

    private static boolean lands(Source gravity) {
        return gravity.isTicked("LAND", false)
                && Sums.fixed(gravity.number("ANGLE", DOWN)).orElse(0) == DOWN;
    }

    /** The first block that gives the sprite its gravity. */
    private static Source gravityOf(Source from) {
        Sprite sprite = from.sprite("OBJECT");
        return Stream.of(Original.wordFor(sprite), CollisionRules.COLLIDING, "player" + PoolRules.MEMBER)
                .flatMap(word -> from.census().with(GRAVITY, "OBJECT", word).stream())
                .filter(gravity -> !gravity.field("ACTION").equals("stop"))
                .findFirst()
                .map(gravity -> from.game().standIns().choosing(from.as(gravity), "OBJECT", sprite))
                .orElseThrow(() -> new NoEqual("No block gives " + sprite.label() + " gravity."));
    }
}
