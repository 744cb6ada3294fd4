package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;
import java.util.Map;

/** The six digits under the playfield, and the bars beside them. */
public final class ScoreBlocks {
    /** The bars on each side of the score. */
    public enum Bar implements Option {
        LEFT,
        RIGHT
    }

    /** How a bar shows its number. */
    public enum Gauge implements Option {
        LIVES,
        HEALTH,
        PATTERN
    }

    /** What is coloured. */
    public enum Element implements Option {
        SCORE,
        BARS
    }

    /** The two fonts of the Score tab. */
    public enum Font implements Option {
        FIRST,
        SECOND
    }

    private static final int HIGHEST_SCORE = 999_999;

    public static final NumberSocket POINTS = NumberSocket.named("points").between(0, HIGHEST_SCORE);
    public static final NumberSocket GAIN =
            POINTS.between(-HIGHEST_SCORE, HIGHEST_SCORE).startingAt(1);
    public static final NumberField PLACE = NumberField.named("place", 1, 6).startingAt(6);
    public static final Choice<Element> ELEMENT = Choice.of("element", Element.values());
    public static final NumberSocket COLOUR = NumberSocket.colour("colour", 0x1C);
    public static final Choice<Bar> BAR = Choice.of("bar", Bar.values());
    public static final Choice<Gauge> GAUGE = Choice.of("gauge", Gauge.values());
    public static final NumberSocket VALUE =
            NumberSocket.named("value").between(0, 255).startingAt(3);
    public static final NumberSocket AMOUNT = NumberSocket.named("amount").startingAt(-1);
    public static final NumberSocket GLYPH = NumberSocket.named("digit").between(0, 15);
    public static final NumberSocket RISE = AMOUNT.startingAt(1);
    public static final NumberSocket SHIFT = AMOUNT.startingAt(2);
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 255).startingAt(60);
    public static final Choice<Font> FONT = Choice.of("font", Font.values()).startingAt(Font.SECOND);
    public static final Body DO = Body.named("do");

    public static final BlockType CHANGE = BlockType.statement("score.change")
            .label("change score by {points}", GAIN)
            .help("Adds points. Type a negative number to take some away. After 999999 the score starts again at 0.")
            .alsoFoundBy("points", "add", "earn")
            .build();

    public static final BlockType SET = BlockType.statement("score.set")
            .label("set score to {points}", POINTS)
            .help("Shows a number under the playfield. It is also a handy way to watch a variable.")
            .alsoFoundBy("points", "reset", "print", "show number")
            .build();

    public static final BlockType GET = BlockType.number("score.get")
            .label("score")
            .help("The score, as a big number. A score above 65535 reads as 65535: go by its digits for those.")
            .alsoFoundBy("points", "read")
            .build();

    public static final BlockType DIGIT = BlockType.number("score.digit")
            .label("score digit {place}", PLACE)
            .help("One digit of the score. Digit 1 is at the left, and digit 6 is the units.")
            .alsoFoundBy("points", "read")
            .build();

    public static final BlockType SET_DIGIT = BlockType.statement("score.setDigit")
            .label("set score digit {place} to {digit}", PLACE, GLYPH)
            .help("Changes one digit, and no other. It goes up to 9, or to 15 with the Score tab’s extra glyphs.")
            .alsoFoundBy("points", "glyph")
            .build();

    public static final BlockType CHANGE_DIGIT = BlockType.statement("score.changeDigit")
            .label("change score digit {place} by {amount}", PLACE, RISE)
            .help("Adds to one digit, or takes away with a negative number. It stops at the ends, and carries nothing.")
            .alsoFoundBy("points", "counter")
            .build();

    public static final BlockType SET_COLOUR = BlockType.statement("score.setColour")
            .label("set {element} colour to {colour}", ELEMENT, COLOUR)
            .help("Colours the digits, or both bars, until it is set again.")
            .alsoFoundBy("color", "bars")
            .build();

    public static final BlockType GET_COLOUR = BlockType.number("score.colour")
            .label("{element} colour", ELEMENT)
            .help("The colour that was last set.")
            .alsoFoundBy("color", "bars")
            .build();

    public static final BlockType CHANGE_COLOUR = BlockType.statement("score.changeColour")
            .label("change {element} colour by {amount}", ELEMENT, SHIFT)
            .help("Adds to the colour: 2 is one step brighter, and 16 is the next hue.")
            .alsoFoundBy("color", "bars", "cycle", "rainbow")
            .build();

    public static final BlockType FADE = BlockType.statement("score.fade")
            .label("fade score colour to {colour} over {frames} frames", COLOUR, FRAMES)
            .help("Changes the digits’ colour step by step, while the game goes on.")
            .alsoFoundBy("color", "dim")
            .build();

    public static final BlockType WHEN_FADED = BlockType.listener("score.whenFaded")
            .label("when score colour has finished fading {do}", DO)
            .help("Runs its blocks once, when a fade of the score arrives. It can stand alone.")
            .alsoFoundBy("color", "done", "event")
            .build();

    public static final BlockType SET_BACKGROUND = BlockType.statement("score.setBackground")
            .label("set score background to {colour}", COLOUR)
            .help("Colours the strip behind the digits.")
            .alsoFoundBy("color", "row")
            .build();

    public static final BlockType SET_FONT = BlockType.statement("score.setFont")
            .label("use the {font} score font", FONT)
            .help("Switches between the two fonts that are chosen on the Score tab.")
            .alsoFoundBy("primary", "secondary", "digits")
            .build();

    public static final BlockType SET_BAR = BlockType.statement("score.setBar")
            .label("set {bar} bar {gauge} to {value}", BAR, GAUGE, VALUE)
            .preset(Map.of())
            .preset(Map.of(BAR.key(), Bar.RIGHT.stored(), GAUGE.key(), Gauge.HEALTH.stored(), VALUE.key(), "8"))
            .help("Fills a bar beside the score. Lives are up to 4 dots, health is a block up to 8 long, and a"
                    + " pattern lights one pixel for each bit.")
            .alsoFoundBy("energy", "meter", "hearts", "pfscore")
            .build();

    public static final BlockType CHANGE_BAR = BlockType.statement("score.changeBar")
            .label("change {bar} bar {gauge} by {amount}", BAR, GAUGE, AMOUNT)
            .help("Adds to a bar, or takes away with a negative number. Lives and health stop at empty and at full.")
            .alsoFoundBy("energy", "damage", "lose a life", "heal")
            .build();

    public static final BlockType GET_BAR = BlockType.number("score.bar")
            .label("{bar} bar {gauge}", BAR, GAUGE)
            .help("What a bar shows: how many of its pixels are lit, or their pattern.")
            .alsoFoundBy("energy", "meter", "health")
            .build();

    static final List<BlockType> ALL = List.of(
            CHANGE,
            SET,
            GET,
            DIGIT,
            SET_DIGIT,
            CHANGE_DIGIT,
            SET_BAR,
            CHANGE_BAR,
            GET_BAR,
            SET_COLOUR,
            CHANGE_COLOUR,
            GET_COLOUR,
            FADE,
            WHEN_FADED,
            SET_BACKGROUND,
            SET_FONT);

    private ScoreBlocks() {}
}
