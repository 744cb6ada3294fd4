package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Range;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        SMALLER,
        LARGER
    }

    /** The ranges that take one step of the random generator, or hardly more. */
    public record Span(int least, int most) implements Option {
        static final List<Span> ALL = Stream.concat(
                        Stream.of(new Span(1, 255)),
                        IntStream.rangeClosed(1, 7)
                                .mapToObj(bits -> 1 << bits)
                                .flatMap(count -> Stream.of(new Span(0, count - 1), new Span(1, count))))
                .toList();

        @Override
        public String name() {
            return least + "_to_" + most;
        }

        @Override
        public String label() {
            return least + " to " + most;
        }
    }

    /** One half of a byte. */
    public enum Half implements Option {
        FIRST,
        LAST
    }

    private static final String ONLY_DPC_PLUS_HAS_A_STACK = "Only a DPC+ cartridge has memory for a stack of numbers.";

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
    public static final Choice<Span> SPAN = Choice.of("range", Span.ALL);
    public static final Choice<Half> HALF = Choice.of("half", Half.values());
    public static final Reference VARIABLE = Reference.to(Reference.Target.NUMBER);
    public static final TruthSocket TRUTH = TruthSocket.named("value").withSwitch();
    public static final NumberSocket NIBBLE = NumberSocket.named("value");
    public static final NumberSocket POSITION =
            NumberSocket.named("position").between(0, 256).startingAt(256);

    public static final BlockType NUMBER = BlockType.number("math.number")
            .label("{value}", VALUE)
            .help("A number. Type it in decimal, in hex ($1F or 0x1F) or in binary (%1010 or 0b1010).")
            .alsoFoundBy("number", "literal", "constant")
            .build();

    public static final BlockType ARITHMETIC = BlockType.number("math.arithmetic")
            .label("{left} {operator} {right}", LEFT, OPERATOR, RIGHT)
            .preset(by(Operator.ADD, 0))
            .preset(by(Operator.SUBTRACT, 0))
            .preset(by(Operator.MULTIPLY, 2))
            .preset(by(Operator.DIVIDE, 2))
            .preset(by(Operator.REMAINDER, 2))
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

    public static final BlockType QUICK_RANDOM = BlockType.number("math.quickRandom")
            .label("random {range}", SPAN)
            .help("Picks a number from one of the ranges that the console is quickest at. Both ends can come up.")
            .alsoFoundBy("dice", "chance", "rand", "coin")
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

    public static final BlockType SET_BIT = BlockType.statement("math.setBit")
            .label("set bit {bit} of {variable} to {value}", BIT, VARIABLE, TRUTH)
            .help("Makes one binary digit of the variable 1 for true or 0 for false. Bit 0 is the lowest.")
            .alsoFoundBy("binary", "mask", "clear")
            .build();

    public static final BlockType GET_HALF = BlockType.number("math.nibble")
            .label("{half} 4 bits of {number}", HALF, OF)
            .help("Half of a number, from 0 to 15. The first half is bits 0 to 3, and the last is bits 4 to 7.")
            .alsoFoundBy("nibble", "nybble", "half", "hex digit")
            .build();

    public static final BlockType SET_HALF = BlockType.statement("math.setNibble")
            .label("set {half} 4 bits of {variable} to {value}", HALF, VARIABLE, NIBBLE)
            .help("Puts a number from 0 to 15 in one half of the variable, and leaves the other half alone."
                    + " Of a larger number only the first 4 bits count.")
            .alsoFoundBy("nibble", "nybble", "half", "pack")
            .build();

    public static final BlockType PUSH = BlockType.statement("math.push")
            .label("push {variable}", VARIABLE)
            .needs(Kernel.DPC_PLUS, ONLY_DPC_PLUS_HAS_A_STACK)
            .help("Puts a copy of the variable on top of the stack, which has room for 256 numbers. A big"
                    + " number takes two places. Nothing checks whether the stack is full.")
            .alsoFoundBy("stack", "save", "keep")
            .build();

    public static final BlockType PULL = BlockType.statement("math.pull")
            .label("pull {variable}", VARIABLE)
            .needs(Kernel.DPC_PLUS, ONLY_DPC_PLUS_HAS_A_STACK)
            .help("Takes what was pushed last off the stack, and puts it in the variable. Pull no more than"
                    + " was pushed.")
            .alsoFoundBy("stack", "pop", "restore")
            .build();

    public static final BlockType STACK_POSITION = BlockType.statement("math.stackPosition")
            .label("set stack position to {position}", POSITION)
            .needs(Kernel.DPC_PLUS, ONLY_DPC_PLUS_HAS_A_STACK)
            .help("Moves the top of the stack. At 256 it is empty; each push lowers the position by one, and"
                    + " each pull raises it.")
            .alsoFoundBy("pointer", "push", "pull")
            .build();

    static final List<BlockType> ALL = List.of(
            ARITHMETIC,
            RANDOM,
            QUICK_RANDOM,
            NUMBER,
            PICK,
            CLAMP,
            DIFFERENCE,
            ABSOLUTE,
            BIT_IS_SET,
            SET_BIT,
            GET_HALF,
            SET_HALF,
            SET_SEED,
            PUSH,
            PULL,
            STACK_POSITION);

    private MathBlocks() {}

    private static Map<String, String> by(Operator operator, int right) {
        return Map.of(OPERATOR.key(), operator.stored(), RIGHT.key(), Integer.toString(right));
    }
}
