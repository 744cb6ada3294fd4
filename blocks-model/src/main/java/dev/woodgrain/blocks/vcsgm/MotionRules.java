package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Movement that goes on by itself. */
final class MotionRules {
    static final String FIRE = "sprite_missile_fire";

    private static final int WIDEST_SPREAD = 4;
    private static final int FINEST = 256;
    /** Of 256 directions, so many make one of 16. */
    private static final int FINEST_PER_STEP = 16;

    /** The y of the picture's bottom, where a shot stops, and the one at which it stopped in VCS Game Maker. */
    private record Bottom(int here, int there) {
        static final Bottom STANDARD = new Bottom(88, 192);
        static final Bottom DPC_PLUS = new Bottom(PlayfieldGrid.DPC_PLUS_LINES, 212);

        boolean isBetween(int y) {
            return y > here && y < there;
        }

        /** A y past both is above the picture, and must stay there. It wraps round to be the smaller of the two. */
        Block raise(Block y) {
            int wrap = Yaml.LAST_BYTE + 1 - there;
            return Sums.plus(Sums.atMost(Sums.plus(y, wrap), here + wrap), -wrap);
        }
    }

    private MotionRules() {}

    static void register(Rules rules) {
        rules.add(FIRE, MotionRules::fire);
        rules.add("sprite_fire_angle_get", MotionRules::angle);
        rules.add(
                "sprite_fire_speed_set",
                from -> from.to(MotionBlocks.SET_SPEED)
                        .sprite("MISSILE", MotionBlocks.FIRED)
                        .number("SPEED", 1, MotionBlocks.SPEED));
        rules.add("object_fire_stop", from -> of(from, MotionBlocks.STOP));
        rules.add("object_fire_offscreen", from -> of(from, MotionBlocks.OFF_SCREEN));
        rules.add("object_bounce", MotionRules::bounce);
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
    }

    /** All these blocks keep their sprite under one key. */
    static Draft of(Source from, BlockType type) {
        return from.to(type).sprite("OBJECT", MotionBlocks.SPRITE);
    }

    private static Draft fire(Source from) {
        List<MotionBlocks.Direction> directions = MotionBlocks.FALLBACK.options();
        int eighths = from.integer("DEFAULT_ANGLE", 0) / (from.says("DIRECTIONS16", "TRUE") ? 2 : 1);
        boolean isDpcPlus = from.stock().options().isDpcPlus();
        Bottom bottom = isDpcPlus ? Bottom.DPC_PLUS : Bottom.STANDARD;
        Block y = from.number("Y", 0);
        boolean fliesIn = bottom.isBetween(Sums.fixed(y).orElse(0));
        return aimed(from, from.to(MotionBlocks.FIRE), "ANGLE")
                .sprite("MISSILE", MotionBlocks.FIRED)
                .number("X", MotionBlocks.X)
                .put(MotionBlocks.Y, fliesIn || Sums.fixed(y).isEmpty() ? bottom.raise(y) : y)
                .set(MotionBlocks.FALLBACK, directions.get(Math.floorMod(eighths, directions.size())))
                .number("SPEED", 1, MotionBlocks.SPEED)
                .set(MotionBlocks.PACE, EventRules.pace(from))
                .tick("PFCHECK", false, MotionBlocks.STOP_AT_PLAYFIELD)
                .set(MotionBlocks.EVEN_SPEED, from.isTicked("EVENSPEED", false) && directions(from.block()) < FINEST)
                .differs(fliesIn, "It starts at the bottom of the picture, since a shot below that stops.")
                .differs(
                        isDpcPlus && directions(from.block()) > 8 && !from.isTicked("PFCHECK", false),
                        "Its steps up and down are not stretched for DPC+.")
                .differs(
                        directions(from.block()) == 16
                                && from.integer("DEFAULT_ANGLE", 0) % 2 != 0
                                && from.fixed("ANGLE").orElse(16) >= 16,
                        "Its “or else” direction is the nearest of 8.");
    }

    static Draft aimed(Source from, Draft block, String socket) {
        if (!from.says("DIRECTIONS16", "ANY")) {
            return block.choice("DIRECTIONS16", MotionBlocks.COMPASS, "FALSE", "TRUE")
                    .number(socket, MotionBlocks.ANGLE);
        }
        return towards(block, from.number(socket, 0));
    }

    /** Takes an angle of 256 to a turn. */
    static Draft towards(Draft block, Block angle) {
        return block.set(MotionBlocks.COMPASS, MotionBlocks.Compass.SIXTEEN)
                .put(MotionBlocks.ANGLE, sixteenths(angle))
                .differs(
                        Sums.fixed(angle).orElse(1) % FINEST_PER_STEP != 0,
                        "It takes the nearest of 16 directions, not of 256.");
    }

    /** How many a fire block counts with. */
    static int directions(Original fire) {
        return switch (fire.field("DIRECTIONS16").toUpperCase(Locale.ROOT)) {
            case "ANY" -> FINEST;
            case "TRUE" -> 16;
            default -> 8;
        };
    }

    private static Block sixteenths(Block angle) {
        return Sums.dividedBy(Sums.plus(angle, FINEST_PER_STEP / 2), FINEST_PER_STEP);
    }

    private static Draft angle(Source from) {
        Sprite fired = from.sprite("MISSILE");
        Block angle =
                from.to(MotionBlocks.FIRE_ANGLE).set(MotionBlocks.FIRED, fired).block();
        return from.is(from.census().directions(fired) == FINEST ? Sums.times(angle, FINEST_PER_STEP) : angle);
    }

    private static Draft bounce(Source from) {
        int directions = from.census().directions(from.sprite("OBJECT"));
        boolean offEdges = from.isTicked("EDGES", false);
        boolean spreads = from.isTicked("SPREAD", false) && directions > 0;
        Block angle = from.number("ANGLE", 0);
        Draft bounce = of(from, MotionBlocks.BOUNCE)
                .set(
                        MotionBlocks.SURFACE,
                        offEdges ? MotionBlocks.Surface.SCREEN_EDGES : MotionBlocks.Surface.WHAT_IT_HIT)
                .tick("MANUAL", false, MotionBlocks.AIMED)
                .put(MotionBlocks.ANGLE, directions == FINEST ? sixteenths(angle) : angle)
                .differs(spreads && offEdges, "It bounces without a random spread.");
        return spreads && !offEdges ? spread(from, bounce, Math.min(directions, 16)) : bounce;
    }

    /**
     * Turns a bounced sprite by some steps either way. It keeps to its quarter of the compass, since in another
     * it could be heading into the wall again.
     */
    private static Draft spread(Source from, Draft bounce, int directions) {
        Variable angle = from.additions().number("bounce angle");
        Block now = of(from, MotionBlocks.FIRE_ANGLE).block();
        Block steps = Sums.atMost(from.number("SPREAD_STEPS", 1), WIDEST_SPREAD);
        Block chance = Sums.random(Sums.of(0), Sums.times(steps, 2));
        int quarter = directions / 4;
        // With angles to spare, it does not go right along the wall either.
        int margin = directions / 16;
        Block pastAxis = Sums.remainder(now, quarter);
        Block inQuarter =
                Sums.of(Sums.of(Sums.get(angle), MathBlocks.Operator.SUBTRACT, now), MathBlocks.Operator.ADD, pastAxis);
        List<Block> turn = new ArrayList<>(List.of(
                Statements.set(
                        angle,
                        Sums.of(Sums.of(now, MathBlocks.Operator.ADD, chance), MathBlocks.Operator.SUBTRACT, steps)),
                Statements.when(
                        Sums.all(
                                Sums.asTruth(pastAxis),
                                Sums.compare(
                                        Sums.plus(inQuarter, -margin),
                                        LogicBlocks.Comparison.GREATER,
                                        quarter - 2 * margin)),
                        Statements.set(angle, now))));
        turn.addAll(mirror(from, angle, directions));
        turn.add(of(from, MotionBlocks.BOUNCE)
                .set(MotionBlocks.AIMED, true)
                .put(MotionBlocks.ANGLE, Sums.get(angle))
                .block());
        return from.isTicked("MANUAL", false)
                ? bounce.then(turn)
                : bounce.after(from.is(Statements.set(angle, now)))
                        .then(List.of(Statements.when(
                                Sums.compare(now, LogicBlocks.Comparison.NOT_EQUAL, Sums.get(angle)), turn)));
    }

    /** Mirrors an angle into the half of the compass that the block names, if it names one. */
    private static List<Block> mirror(Source from, Variable angle, int directions) {
        int half = from.indexOf("HEMISPHERE", "ANY", "LEFT", "TOP", "RIGHT", "BOTTOM");
        // The other half begins at this angle.
        int border = (half - 1) * directions / 4;
        Block beyond = Sums.remainder(Sums.plus(Sums.get(angle), -border), directions);
        Block mirrored = Sums.of(Sums.of(2 * border), MathBlocks.Operator.SUBTRACT, Sums.get(angle));
        return half == 0
                ? List.of()
                : List.of(Statements.when(
                        Sums.compare(beyond, LogicBlocks.Comparison.LESS, directions / 2),
                        Statements.set(angle, mirrored)));
    }
}
