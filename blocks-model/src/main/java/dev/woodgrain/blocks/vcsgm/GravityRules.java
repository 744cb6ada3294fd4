package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gravity was a push of so many eighths of a pixel. One that lands on the playfield is a platform block here. */
final class GravityRules {
    private static final String GRAVITY = "object_gravity";
    private static final String CONTROL = "object_gravity_control";
    private static final int DOWN = 128;
    private static final int EIGHTHS = 8;
    private static final int FINE_IN_AN_EIGHTH = 32;

    private GravityRules() {}

    static void register(Rules rules) {
        rules.add(GRAVITY, from -> from.says("ACTION", "stop") ? stop(from) : start(from));
        rules.add(
                CONTROL,
                from -> from.says("ACTION", "stop")
                        ? stop(from)
                        : withGravity(from, gravity -> once(from, fall(gravity))));
    }

    /** A block that ran in every frame started the fall only in the first, so that a stop lasted. */
    private static Draft start(Source from) {
        boolean canStop = Stream.of(GRAVITY, CONTROL)
                .anyMatch(type -> !from.census().with(type, "ACTION", "stop").isEmpty());
        boolean isSteady = Stream.of("PULL", "MAXFALL", "ANGLE")
                .allMatch(socket -> from.fixed(socket).isPresent());
        return canStop && isSteady && !from.top().field("EVENT").endsWith("_start")
                ? once(from, fall(from))
                : fall(from);
    }

    private static Draft once(Source from, Draft fall) {
        return EventRules.once(from).put(EventBlocks.DO, fall.blocks());
    }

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
    private static Draft stop(Source from) {
        return withGravity(
                from,
                gravity -> lands(gravity)
                        ? MotionRules.of(from, MotionBlocks.HALT)
                        : pushed(gravity)
                                .set(PhysicsBlocks.RATE, PhysicsBlocks.FASTEST)
                                .set(PhysicsBlocks.TOP_SPEED, 0)
                                .then(backOut(gravity)));
    }

    /** A sprite is seen to hit the playfield only once it is in it. A stop took it back out, against the pull. */
    private static List<Block> backOut(Source gravity) {
        OptionalInt angle = Sums.fixed(gravity.number("ANGLE", DOWN));
        if (angle.isEmpty() || !CollisionRules.watchesPlayfield(gravity.census())) {
            return List.of();
        }
        Sprite sprite = gravity.sprite("OBJECT");
        double radians = Math.PI * angle.getAsInt() / DOWN;
        Variable isIn = gravity.additions().flag(sprite.label() + " is backing out");
        Block touches = gravity.game()
                .value(gravity.as(
                        Original.of("collision_get", Map.of("VAR0", Original.wordFor(sprite), "VAR1", "playfield"))));
        List<Block> back = Stream.concat(move(gravity, "x", -Math.sin(radians)), move(gravity, "y", Math.cos(radians)))
                .toList();
        gravity.additions()
                .inEachFrame(
                        "Take " + sprite.label() + " out of what stopped its fall",
                        List.of(Statements.when(
                                Sums.get(isIn),
                                Statements.either(touches, back, List.of(Statements.set(isIn, Sums.of(false)))))));
        return List.of(Statements.set(isIn, Sums.of(true)));
    }

    private static Stream<Block> move(Source gravity, String axis, double share) {
        Sprite sprite = gravity.sprite("OBJECT");
        String kind = sprite.isPlayer() ? "player" : "missile";
        Original change = Original.of(
                "sprite_" + kind + "_change",
                Map.of(
                        kind.toUpperCase(Locale.ROOT),
                        Original.wordFor(sprite),
                        "VAR",
                        axis,
                        "DELTA",
                        Long.toString(Math.round(share))));
        return Math.round(share) == 0 ? Stream.empty() : gravity.game().translate(gravity.as(change)).stream();
    }

    private static Draft pushed(Source gravity) {
        return MotionRules.towards(MotionRules.of(gravity, PhysicsBlocks.ACCELERATE), gravity.number("ANGLE", DOWN));
    }

    private static boolean lands(Source gravity) {
        return gravity.isTicked("LAND", false)
                && Sums.fixed(gravity.number("ANGLE", DOWN)).orElse(0) == DOWN;
    }

    /** Passes on the first block that gives the sprite its gravity. Without one, a start or a stop did nothing. */
    private static Draft withGravity(Source from, Function<Source, Draft> rule) {
        Sprite sprite = from.sprite("OBJECT");
        return Stream.of(Original.wordFor(sprite), CollisionRules.COLLIDING, "player" + PoolRules.MEMBER)
                .flatMap(word -> from.census().with(GRAVITY, "OBJECT", word).stream())
                .filter(gravity -> !gravity.field("ACTION").equals("stop"))
                .findFirst()
                .map(gravity -> rule.apply(from.game().standIns().choosing(from.as(gravity), "OBJECT", sprite)))
                .orElseGet(() -> from.is(Statements.comment("No block gives " + sprite.label() + " gravity")));
    }
}
