package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.Arms;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Range;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;
import java.util.Map;

/** Deciding. */
public final class LogicBlocks {
    /** How two numbers may stand to each other. */
    public enum Comparison implements Option {
        EQUAL("="),
        NOT_EQUAL("≠"),
        LESS("<"),
        AT_MOST("≤"),
        GREATER(">"),
        AT_LEAST("≥");

        private final String label;

        Comparison(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** How two conditions are joined. */
    public enum Connective implements Option {
        AND,
        OR
    }

    /** The two answers. */
    public enum Truth implements Option {
        TRUE,
        FALSE
    }

    public static final TruthSocket CONDITION = TruthSocket.named("condition");
    public static final Body THEN = Body.named("then");
    public static final Body ELSE = Body.named("else");
    public static final Arms ELSE_IFS = new Arms("elseIfs", "else if", 64);
    public static final Arms ELSES = new Arms("elses", "else", 1);
    public static final NumberSocket LEFT = NumberSocket.named("left").within(Range.BIG);
    public static final NumberSocket RIGHT = NumberSocket.named("right").within(Range.BIG);
    public static final Choice<Comparison> COMPARISON = Choice.of("comparison", Comparison.values());
    public static final TruthSocket FIRST = TruthSocket.named("first");
    public static final TruthSocket SECOND = TruthSocket.named("second");
    public static final Choice<Connective> CONNECTIVE = Choice.of("connective", Connective.values());
    public static final Choice<Truth> VALUE = Choice.of("value", Truth.values());

    public static final BlockType IF = BlockType.statement("logic.if")
            .label("if {condition} then {then}", CONDITION, THEN)
            .labelEach(ELSE_IFS, "else if {condition} then {then}", CONDITION, THEN)
            .labelEach(ELSES, "else {else}", ELSE)
            .preset(Map.of())
            .preset(Map.of(ELSES.key(), "1"))
            .help("Runs the blocks under the first condition that is true, or those under else if none is.")
            .alsoFoundBy("else", "otherwise", "branch", "when", "check")
            .build();

    public static final BlockType COMPARE = BlockType.truth("logic.compare")
            .label("{left} {comparison} {right}", LEFT, COMPARISON, RIGHT)
            .presets(COMPARISON, List.of(Comparison.EQUAL, Comparison.LESS, Comparison.GREATER))
            .help("Compares two numbers. No number is below 0: one less than 0 is 255.")
            .alsoFoundBy("compare", "equals", "less", "greater", "more", "same")
            .build();

    public static final BlockType COMPARE_SIGNED = BlockType.truth("logic.compareSigned")
            .label("{left} {comparison} {right} with signs", LEFT, COMPARISON, RIGHT)
            .presets(COMPARISON, List.of(Comparison.LESS))
            .help("Compares numbers that can be below 0, such as speeds. The upper half of all numbers counts"
                    + " as negative: 255 is −1, and for a big number 65,535 is.")
            .alsoFoundBy("signed", "negative", "minus", "compare", "below zero")
            .build();

    public static final BlockType JOIN = BlockType.truth("logic.join")
            .label("{first} {connective} {second}", FIRST, CONNECTIVE, SECOND)
            .presets(CONNECTIVE, List.of(Connective.values()))
            .help("And is true when both sides are. Or is true when at least one side is.")
            .alsoFoundBy("both", "either")
            .build();

    public static final BlockType NOT = BlockType.truth("logic.not")
            .label("not {condition}", CONDITION)
            .help("Turns true into false, and false into true.")
            .alsoFoundBy("opposite", "invert", "unless")
            .build();

    public static final BlockType TRUTH = BlockType.truth("logic.truth")
            .label("{value}", VALUE)
            .help("Always true, or always false.")
            .alsoFoundBy("false", "boolean", "yes", "no")
            .build();

    static final List<BlockType> ALL = List.of(IF, COMPARE, JOIN, NOT, TRUTH, COMPARE_SIGNED);

    private LogicBlocks() {}
}
