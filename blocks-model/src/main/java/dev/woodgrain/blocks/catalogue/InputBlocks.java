package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;

/** Joysticks, paddles and the switches on the console. */
public final class InputBlocks {
    /** The left and the right port. */
    public enum Joystick implements Option {
        JOYSTICK_0,
        JOYSTICK_1
    }

    /** What a joystick can be doing. */
    public enum Push implements Option {
        UP("up"),
        DOWN("down"),
        LEFT("left"),
        RIGHT("right"),
        FIRE("fire"),
        UP_LEFT("up-left"),
        UP_RIGHT("up-right"),
        DOWN_LEFT("down-left"),
        DOWN_RIGHT("down-right");

        private final String label;

        Push(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Ways of pressing a button. */
    public enum Press implements Option {
        TAPPED("tapped"),
        RELEASED("released"),
        HELD("held"),
        DOUBLE_TAPPED("double-tapped");

        private final String label;

        Press(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Two share each port. */
    public enum Paddle implements Option {
        PADDLE_0("paddle 0"),
        PADDLE_1("paddle 1"),
        PADDLE_2("paddle 2"),
        PADDLE_3("paddle 3");

        private final String label;

        Paddle(String label) {
            this.label = label;
        }

        @SuppressWarnings("EnumOrdinal") // The constants are listed in this very order.
        public int number() {
            return ordinal();
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** The positions of the console’s switches. */
    public enum Switch implements Option {
        RESET("reset"),
        SELECT("select"),
        COLOUR("colour"),
        BLACK_AND_WHITE("black and white"),
        LEFT_A("left difficulty A"),
        LEFT_B("left difficulty B"),
        RIGHT_A("right difficulty A"),
        RIGHT_B("right difficulty B");

        private final String label;

        Switch(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Whether a switch counts all the time that it is on, or only as it goes on. */
    public enum Moment implements Option {
        IS_ON("is on"),
        JUST_SWITCHED_ON("was just switched on");

        private final String label;

        Moment(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Joystick> JOYSTICK = Choice.of("joystick", Joystick.values());
    public static final Choice<Push> PUSH = Choice.of("push", Push.values());
    public static final Choice<Press> PRESS = Choice.of("press", Press.values());
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(1, 254).startingAt(20);
    public static final Choice<Paddle> PADDLE = Choice.of("paddle", Paddle.values());
    public static final Choice<Switch> SWITCH = Choice.of("switch", Switch.values());
    public static final Choice<Moment> MOMENT = Choice.of("moment", Moment.values());

    public static final BlockType PUSHED = BlockType.truth("input.joystick")
            .label("{joystick} {push}", JOYSTICK, PUSH)
            .presets(PUSH, List.of(Push.LEFT, Push.RIGHT, Push.UP, Push.DOWN, Push.FIRE))
            .help("True while the joystick is pushed that way, or its button is down. In the preview, joystick 0"
                    + " is the arrow keys and the space bar.")
            .alsoFoundBy("key pressed", "arrow", "button", "keyboard", "gamepad")
            .build();

    public static final BlockType FIRE_PATTERN = BlockType.truth("input.firePattern")
            .label("{joystick} fire {press}", JOYSTICK, PRESS)
            .labelWhen(block -> PRESS.is(block, Press.HELD), "for {frames} frames", FRAMES)
            .labelWhen(block -> PRESS.is(block, Press.DOUBLE_TAPPED), "within {frames} frames", FRAMES)
            .help("Tapped and released are true for one frame, as the button goes down or comes up. Held is true"
                    + " once it has been down that long. Double-tapped is true as it comes up for the second time.")
            .alsoFoundBy("button", "click", "just pressed", "long press")
            .build();

    public static final BlockType DIRECTION = BlockType.number("input.direction")
            .label("{joystick} direction", JOYSTICK)
            .help("0 for up, counting clockwise to 7, or 255 at rest. It fits the angle of a fire block.")
            .alsoFoundBy("angle", "aim", "8-way")
            .build();

    public static final BlockType PADDLE_POSITION = BlockType.number("input.paddle")
            .label("{paddle} position", PADDLE)
            .needs(Kernel.STANDARD, "The DPC+ kernel has no time to measure a paddle while it draws.")
            .help("How far the knob is turned, from 0 at the left to 77 at the right; less with more than 11"
                    + " playfield rows. In the preview, the mouse turns paddle 0 by moving across, and paddle 1 by"
                    + " moving down. A game that reads paddles cannot show missile 0, and reads one of them on each"
                    + " frame.")
            .alsoFoundBy("mouse", "knob", "dial", "wheel")
            .build();

    public static final BlockType PADDLE_BUTTON = BlockType.truth("input.paddleButton")
            .label("{paddle} button", PADDLE)
            .help("True while the paddle’s button is down. It shares a wire with the joystick: paddle 0’s button"
                    + " is joystick 0’s right, and paddle 1’s is its left.")
            .alsoFoundBy("mouse down", "click", "fire")
            .build();

    public static final BlockType CONSOLE_SWITCH = BlockType.truth("input.switch")
            .label("{switch} switch {moment}", SWITCH, MOMENT)
            .help("Reads a switch on the console. Reset and select do nothing unless a block reads them.")
            .alsoFoundBy("console", "select", "difficulty", "restart")
            .build();

    static final List<BlockType> ALL =
            List.of(PUSHED, FIRE_PATTERN, DIRECTION, PADDLE_POSITION, PADDLE_BUTTON, CONSOLE_SWITCH);

    private InputBlocks() {}
}
