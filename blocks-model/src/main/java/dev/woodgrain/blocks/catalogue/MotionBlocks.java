package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;

/** Movement that, once started, goes on by itself. */
public final class MotionBlocks {
    /** The eight directions, clockwise from up, in the order of their numbers. */
    public enum Direction implements Option {
        UP("up"),
        UP_RIGHT("up-right"),
        RIGHT("right"),
        DOWN_RIGHT("down-right"),
        DOWN("down"),
        DOWN_LEFT("down-left"),
        LEFT("left"),
        UP_LEFT("up-left");

        private final String label;

        Direction(String label) {
            this.label = label;
        }

        /** How many eighths of a turn it is from up. */
        @SuppressWarnings("EnumOrdinal") // The constants are listed in this very order.
        public int eighths() {
            return ordinal();
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** How finely angles are told apart. */
    public enum Compass implements Option {
        EIGHT("8 directions"),
        SIXTEEN("16 directions");

        private final String label;

        Compass(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What a sprite bounces off. */
    public enum Surface implements Option {
        WHAT_IT_HIT("what it hit"),
        SCREEN_EDGES("the screen’s edges");

        private final String label;

        Surface(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Sprite> FIRED =
            Choice.of("sprite", Sprite.CHOICES).startingAt(Sprite.BALL);
    public static final Choice<Sprite> SPRITE =
            Choice.of("sprite", Sprite.CHOICES).startingAt(Sprite.PLAYER_1);
    public static final NumberSocket X = NumberSocket.named("x").startingAt(80);
    public static final NumberSocket Y = NumberSocket.named("y").startingAt(44);
    public static final Choice<Compass> COMPASS = Choice.of("compass", Compass.values());
    public static final NumberSocket ANGLE =
            NumberSocket.named("angle").between(0, 255).startingAt(1).pickedFrom(NumberSocket.Picker.EIGHT_DIRECTIONS);
    public static final NumberSocket FINE_ANGLE = ANGLE.pickedFrom(NumberSocket.Picker.SIXTEEN_DIRECTIONS);
    public static final Choice<Direction> FALLBACK = Choice.of("fallback", Direction.values());
    public static final NumberSocket SPEED =
            NumberSocket.named("speed").between(0, 255).startingAt(1);
    public static final NumberSocket PACE =
            NumberSocket.named("pace").between(1, 255).startingAt(1);
    public static final Checkbox STOP_AT_PLAYFIELD = Checkbox.named("stopAtPlayfield");
    public static final Checkbox EVEN_SPEED = Checkbox.named("evenSpeed");
    public static final Choice<Surface> SURFACE = Choice.of("surface", Surface.values());
    public static final Checkbox AIMED = Checkbox.named("aimed");
    public static final Checkbox ONE_AXIS = Checkbox.named("oneAxis");
    public static final Choice<Sprite> LEADER = Choice.of("leader", Sprite.CHOICES);
    public static final NumberSocket RIGHT = NumberSocket.named("right").startingAt(8);
    public static final NumberSocket DOWN = NumberSocket.named("down");
    public static final TruthSocket TRUTH = TruthSocket.named("value").withSwitch();

    public static final BlockType FIRE = aimed(
                    BlockType.statement("motion.fire").label("fire {sprite} from x {x} y {y}\nat", FIRED, X, Y))
            .label("or else {fallback}\n", FALLBACK)
            .label(
                    "speed {speed} every {pace} frames {stopAtPlayfield} stop at playfield",
                    SPEED,
                    PACE,
                    STOP_AT_PLAYFIELD)
            .label("{evenSpeed} even speed", EVEN_SPEED)
            .help("Launches a sprite, which flies on by itself until it leaves the screen. Angle 0"
                    + " is up, counting clockwise; for an angle that is too large, such as a joystick at rest gives,"
                    + " it takes the “or else” direction. Speed is 0 to 7 pixels. Stop at playfield keeps a fast shot"
                    + " from jumping over a thin wall. At even speed it is as fast in any direction as on a diagonal.")
            .alsoFoundBy("shoot", "launch", "throw", "bullet", "laser", "missile")
            .build();

    public static final BlockType BOUNCE = BlockType.statement("motion.bounce")
            .label("bounce {sprite} off {surface}", FIRED, SURFACE)
            .labelWhen(block -> SURFACE.is(block, Surface.WHAT_IT_HIT), "{aimed} aim", AIMED)
            .labelWhen(block -> SURFACE.is(block, Surface.WHAT_IT_HIT) && AIMED.in(block), "at angle {angle}", ANGLE)
            .presets(SURFACE, List.of(Surface.SCREEN_EDGES, Surface.WHAT_IT_HIT))
            .help("Turns a fired or drifting sprite round. For the edges, run it every frame. For what it hit, run"
                    + " it on every frame in which it touches: it tells a wall from a floor by the playfield around"
                    + " it, or leaves at the angle that you aim.")
            .alsoFoundBy("reflect", "rebound", "pong", "wall")
            .build();

    public static final BlockType STOP = BlockType.statement("motion.stop")
            .label("stop fired {sprite}", FIRED)
            .help("Leaves a fired sprite where it is, until it is fired again.")
            .alsoFoundBy("halt", "freeze")
            .build();

    public static final BlockType SET_SPEED = BlockType.statement("motion.setSpeed")
            .label("set speed of fired {sprite} to {speed}", FIRED, SPEED)
            .help("Changes the speed in flight, from 0 to 7. At 0 it hangs still until it gets a speed again.")
            .alsoFoundBy("faster", "slower", "velocity")
            .build();

    public static final BlockType FIRE_ANGLE = BlockType.number("motion.angle")
            .label("angle of fired {sprite}", FIRED)
            .help("The way that it flies, counted as in the fire block. Bouncing changes it.")
            .alsoFoundBy("direction", "heading")
            .build();

    public static final BlockType OFF_SCREEN = BlockType.truth("motion.offScreen")
            .label("fired {sprite} has left the screen", FIRED)
            .help("True from the moment that it flies off the screen until it is fired again.")
            .alsoFoundBy("gone", "missed", "out", "edge")
            .build();

    public static final BlockType MOVE_TO = BlockType.statement("motion.moveTo")
            .label(
                    "move {sprite} to x {x} y {y}\nspeed {speed} every {pace} frames {oneAxis} one axis at a time",
                    SPRITE,
                    X,
                    Y,
                    SPEED,
                    PACE,
                    ONE_AXIS)
            .help("Sends a sprite towards a place. It goes on by itself, and stops exactly there. One axis at a"
                    + " time goes sideways first, and then up or down.")
            .alsoFoundBy("seek", "glide", "chase", "follow", "go to")
            .build();

    public static final BlockType ARRIVED = BlockType.truth("motion.arrived")
            .label("{sprite} has arrived", SPRITE)
            .help("True from the moment that a move block has brought it to its place until it is sent somewhere"
                    + " else.")
            .alsoFoundBy("seek", "reached", "there", "target")
            .build();

    public static final BlockType LOCK = BlockType.statement("motion.lock")
            .label("lock {sprite} to {leader}\nat x offset {right} y offset {down}", SPRITE, LEADER, RIGHT, DOWN)
            .help("Keeps the first sprite that far to the right of the second and below it; negative numbers go"
                    + " left and up. When the second is a flipped player, the first goes to its other side and is"
                    + " flipped too, so that a sword stays in the same hand.")
            .alsoFoundBy("attach", "carry", "follow", "stick", "hold")
            .build();

    public static final BlockType UNLOCK = BlockType.statement("motion.unlock")
            .label("unlock {sprite}", SPRITE)
            .help("Lets a locked sprite go. It stays where it is.")
            .alsoFoundBy("detach", "drop", "release")
            .build();

    public static final BlockType SET_RIDING = BlockType.statement("motion.setRiding")
            .label("set {sprite} scrolls with playfield to {value}", SPRITE, TRUTH)
            .help("While this is true, the sprite goes up and down with the playfield as that scrolls, and so stays"
                    + " at its spot in the landscape. Scrolling sideways does not move it.")
            .alsoFoundBy("ride", "follow", "camera")
            .build();

    public static final BlockType IS_RIDING = BlockType.truth("motion.isRiding")
            .label("{sprite} scrolls with playfield", SPRITE)
            .help("Whether the sprite has been set to go up and down with the playfield.")
            .alsoFoundBy("ride", "follow")
            .build();

    public static final BlockType HALT = BlockType.statement("motion.halt")
            .label("stop all motion of {sprite}", SPRITE)
            .help("Ends whatever moves the sprite by itself: its flight, its way to a place, its drift and push,"
                    + " its gravity and its lock. Use it when a life is lost or a level starts.")
            .alsoFoundBy("freeze", "halt", "reset", "cancel")
            .build();

    static final List<BlockType> ALL = List.of(
            FIRE,
            BOUNCE,
            STOP,
            SET_SPEED,
            FIRE_ANGLE,
            OFF_SCREEN,
            MOVE_TO,
            ARRIVED,
            LOCK,
            UNLOCK,
            SET_RIDING,
            IS_RIDING,
            HALT);

    private MotionBlocks() {}

    /** How many directions a block with an angle counts: 8 or 16. */
    public static int directions(Block block) {
        return COMPASS.is(block, Compass.SIXTEEN) ? 16 : 8;
    }

    /** Goes on with a label: an angle, and the choice of how finely it counts. */
    static BlockType.Builder aimed(BlockType.Builder start) {
        return start.labelWhen(block -> directions(block) == 8, "angle {angle}", ANGLE)
                .labelWhen(block -> directions(block) == 16, "angle {angle}", FINE_ANGLE)
                .label("of {compass}", COMPASS)
                .adjustedBy(MotionBlocks::pointingTheSameWay);
    }

    /** Converts an angle that was typed, or is in a plain number block, when the compass changes. */
    private static Block pointingTheSameWay(Block before, Block after) {
        int from = directions(before);
        int to = directions(after);
        if (from == to) {
            return after;
        }
        Block typed = converted(after, ANGLE, from, to);
        return ANGLE.plugged(after)
                .filter(MathBlocks.NUMBER::isTypeOf)
                .map(number -> typed.withInput(ANGLE.key(), converted(number, MathBlocks.VALUE, from, to)))
                .orElse(typed);
    }

    private static Block converted(Block block, Field field, int from, int to) {
        int angle = Numerals.parse(field.stored(block)).orElse(-1);
        return angle >= 0 && angle < from ? block.withField(field.key(), Integer.toString(angle * to / from)) : block;
    }
}
