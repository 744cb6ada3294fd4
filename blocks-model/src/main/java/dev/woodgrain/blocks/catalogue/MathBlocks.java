package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Range;
import java.util.List;

/** Working numbers out, and chance. */
public final class MathBlocks {
    /** What is done with two numbers. */
    public enum Operator implements Option {
        ADD("+"),
        SUBTRACT("−"),
        MULTIPLY("×"),
        DIVIDE("÷"),
        REMAINDER("mod"),
        POWER("to the power"),
        AND("bitwise and"),
        OR("bitwise or"),
        XOR("bitwise xor");

        private final String label;

        Operator(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Which of two numbers is wanted. */
    public enum Extreme implements Option {
        SMALLER("smaller"),
        LARGER("larger");

        private final String label;

        Extreme(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final NumberField VALUE =
            NumberField.named("value", Range.BIG.least(), Range.BIG.most()).startingAt(0);
    public static final NumberSocket LEFT = NumberSocket.named("left").within(Range.BIG);
    public static final NumberSocket RIGHT =
            NumberSocket.named("right").within(Range.BIG).startingAt(1);
    public static final Choice<Operator> OPERATOR = Choice.of("operator", Operator.values());
    public static final Choice<Extreme> EXTREME = Choice.of("extreme", Extreme.values());
    public static final NumberSocket OF = NumberSocket.named("number").within(Range.BIG);
    public static final NumberSocket LEAST =
            NumberSocket.named("least").between(0, 65_535).startingAt(1);
    public static final NumberSocket MOST =
            NumberSocket.named("most").between(0, 65_535).startingAt(100);
    public static final NumberSocket FROM =
            NumberSocket.named("from").between(0, 255).startingAt(1);
    public static final NumberSocket TO =
            NumberSocket.named("to").between(0, 255).startingAt(10);
    public static final NumberSocket SEED = NumberSocket.named("seed").startingAt(1);
    public static final NumberField BIT = NumberField.named("bit", 0, 7);

    public static final BlockType NUMBER = BlockType.number("math.number")
            .label("{value}", VALUE)
            .help("A number. Type it in decimal, in hex ($1F or 0x1F) or in binary (%1010 or 0b1010).")
            .alsoFoundBy("number", "literal", "constant")
            .build();

    public static final BlockType ARITHMETIC = BlockType.number("math.arithmetic")
            .label("{left} {operator} {right}", LEFT, OPERATOR, RIGHT)
            .presets(
                    OPERATOR,
                    List.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER))
            .help("Works with whole numbers, which wrap round after 255, or after 65,535 where a big number takes"
                    + " part or gets the result. Dividing rounds down; dividing by 0 changes nothing.")
            .alsoFoundBy(
                    "plus",
                    "add",
                    "minus",
                    "subtract",
                    "times",
                    "multiply",
                    "divide",
                    "remainder",
                    "modulo",
                    "power",
                    "xor")
            .build();

    public static final BlockType RANDOM = BlockType.number("math.random")
            .label("random from {from} to {to}", FROM, TO)
            .help("Picks a number, each as likely as the next. Both ends can come up, and they may be given"
                    + " either way round.")
            .alsoFoundBy("dice", "chance", "pick", "luck", "rand")
            .build();

    public static final BlockType SET_SEED = BlockType.statement("math.setSeed")
            .label("set random seed to {seed}", SEED)
            .help("Starts the random numbers afresh. The same seed gives the same numbers, if they are picked on"
                    + " the same frames.")
            .alsoFoundBy("randomise", "repeatable")
            .build();

    public static final BlockType PICK = BlockType.number("math.pick")
            .label("{extreme} of {left} and {right}", EXTREME, LEFT, RIGHT)
            .help("The smaller, or the larger, of two numbers.")
            .alsoFoundBy("min", "max", "minimum", "maximum", "larger")
            .build();

    public static final BlockType CLAMP = BlockType.number("math.clamp")
            .label("{number} kept between {least} and {most}", OF, LEAST, MOST)
            .help("The number itself if it lies between the two limits, and otherwise the limit that it passed.")
            .alsoFoundBy("clamp", "limit", "constrain")
            .build();

    public static final BlockType DIFFERENCE = BlockType.number("math.difference")
            .label("difference between {left} and {right}", LEFT, RIGHT)
            .help("How far apart two numbers are, whichever is the larger.")
            .alsoFoundBy("distance", "absolute", "near")
            .build();

    public static final BlockType ABSOLUTE = BlockType.number("math.absolute")
            .label("absolute value of {number}", OF)
            .help("Drops the minus sign. The upper half of all numbers counts as negative: 255 is −1, and 128 is"
                    + " −128.")
            .alsoFoundBy("abs", "positive")
            .build();

    public static final BlockType BIT_IS_SET = BlockType.truth("math.bit")
            .label("bit {bit} of {number}", BIT, OF)
            .help("True if that binary digit of the number is 1. Bit 0 is the lowest.")
            .alsoFoundBy("binary", "odd", "even", "mask")
            .build();

    static final List<BlockType> ALL =
            List.of(ARITHMETIC, RANDOM, NUMBER, PICK, CLAMP, DIFFERENCE, ABSOLUTE, BIT_IS_SET, SET_SEED);

    private MathBlocks() {}
}
