package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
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

    public static final Choice<Sprite> SHOT = Choice.of("sprite", Sprite.SHOTS).startingAt(Sprite.BALL);
    public static final Choice<Sprite> SPRITE =
            Choice.of("sprite", Sprite.values()).startingAt(Sprite.PLAYER_1);
    public static final NumberSocket X = NumberSocket.named("x").startingAt(80);
    public static final NumberSocket Y = NumberSocket.named("y").startingAt(44);
    public static final Choice<Compass> COMPASS = Choice.of("compass", Compass.values());
    public static final NumberSocket ANGLE =
            NumberSocket.named("angle").between(0, 255).startingAt(1).pickedFrom(NumberSocket.Picker.EIGHT_DIRECTIONS);
    public static final NumberSocket FINE_ANGLE = ANGLE.pickedFrom(NumberSocket.Picker.SIXTEEN_DIRECTIONS);
    public static final Choice<Direction> FALLBACK = Choice.of("fallback", Direction.values());
    public static final NumberSocket SPEED =
            NumberSocket.named("speed").between(0, 255).startingAt(1);
    public static final NumberField PACE = NumberField.named("pace", 1, 255);
    public static final Checkbox STOP_AT_PLAYFIELD = Checkbox.named("stopAtPlayfield");
    public static final Choice<Surface> SURFACE = Choice.of("surface", Surface.values());
    public static final Checkbox AIMED = Checkbox.named("aimed");
    public static final Checkbox ONE_AXIS = Checkbox.named("oneAxis");

    public static final BlockType FIRE = BlockType.statement("motion.fire")
            .label("fire {sprite} from x {x} y {y}\n", SHOT, X, Y)
            .labelWhen(block -> !COMPASS.is(block, Compass.SIXTEEN), "at angle {angle}", ANGLE)
            .labelWhen(block -> COMPASS.is(block, Compass.SIXTEEN), "at angle {angle}", FINE_ANGLE)
            .label("of {compass} or else {fallback}\n", COMPASS, FALLBACK)
            .label(
                    "speed {speed} every {pace} frames {stopAtPlayfield} stop at playfield",
                    SPEED,
                    PACE,
                    STOP_AT_PLAYFIELD)
            .help("Launches a missile or the ball, which flies on by itself until it leaves the screen. Angle 0"
                    + " is up, counting clockwise; for an angle that is too large, such as a joystick at rest gives,"
                    + " it takes the “or else” direction. Speed is 0 to 7 pixels. Stop at playfield keeps a fast shot"
                    + " from jumping over a thin wall.")
            .alsoFoundBy("shoot", "launch", "throw", "bullet", "laser", "missile")
            .build();

    public static final BlockType BOUNCE = BlockType.statement("motion.bounce")
            .label("bounce {sprite} off {surface}", SHOT, SURFACE)
            .labelWhen(block -> SURFACE.is(block, Surface.WHAT_IT_HIT), "{aimed} aim", AIMED)
            .labelWhen(block -> SURFACE.is(block, Surface.WHAT_IT_HIT) && AIMED.in(block), "at angle {angle}", ANGLE)
            .presets(SURFACE, List.of(Surface.SCREEN_EDGES, Surface.WHAT_IT_HIT))
            .help("Turns a fired missile or ball round. For the edges, run it every frame. For what it hit, run"
                    + " it on every frame in which it touches: it tells a wall from a floor by the playfield around"
                    + " it, or leaves at the angle that you aim.")
            .alsoFoundBy("reflect", "rebound", "pong", "wall")
            .build();

    public static final BlockType STOP = BlockType.statement("motion.stop")
            .label("stop fired {sprite}", SHOT)
            .help("Leaves a fired missile or ball where it is, until it is fired again.")
            .alsoFoundBy("halt", "freeze")
            .build();

    public static final BlockType SET_SPEED = BlockType.statement("motion.setSpeed")
            .label("set speed of fired {sprite} to {speed}", SHOT, SPEED)
            .help("Changes the speed in flight, from 0 to 7. At 0 it hangs still until it gets a speed again.")
            .alsoFoundBy("faster", "slower", "velocity")
            .build();

    public static final BlockType FIRE_ANGLE = BlockType.number("motion.angle")
            .label("angle of fired {sprite}", SHOT)
            .help("The way that it flies, counted as in the fire block. Bouncing changes it.")
            .alsoFoundBy("direction", "heading")
            .build();

    public static final BlockType OFF_SCREEN = BlockType.truth("motion.offScreen")
            .label("fired {sprite} has left the screen", SHOT)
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

    static final List<BlockType> ALL = List.of(FIRE, BOUNCE, STOP, SET_SPEED, FIRE_ANGLE, OFF_SCREEN, MOVE_TO, ARRIVED);

    private MotionBlocks() {}
}
