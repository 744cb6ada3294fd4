package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Fade;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The message that is shown: which of the script's entries it is, how far it has scrolled, and its colours. */
public final class Caption implements Feature {
    /** Enough for two rows that scroll, and the cursor. */
    static final int LINES_ON_A_PAGE = 23;

    /** They end early in the card's last line. */
    private static final int TICKS_ON_A_PAGE = 26;

    private static final int FIRST_COLOUR = 0x0E;

    private final Features features;
    private final TextStyle style;
    private final Script script;
    private final Value blinkClock;
    private final Fade fade;
    private final Blinker blinker = new Blinker();
    private final Cell message = Cell.number("message");
    private final Cell position = Cell.number("text position");
    private final Cell countdown = Cell.number("text countdown");
    private final Cell pace = Cell.number("text pace");
    private final Cell rest = Cell.number("text rest");
    private final Cell backwards = Cell.flag("text slides back");
    private final Cell paused = Cell.flag("text paused");
    private final Cell framesLeft = Cell.number("text frames left");
    private final Cell firstColour = Cell.number("text colour");
    private final Cell secondColour = Cell.number("row 2 colour");
    private final Cell secondIsOwn = Cell.flag("row 2 has own colour");
    private final Cell cursorColour = Cell.number("cursor colour");
    private final Cell endColour = Cell.number("end icon colour");
    private final Cell marksHidden = Cell.flag("cursor hidden");
    private final Cell mark = Cell.number("text mark");
    private final Cell markColour = Cell.number("text mark colour");
    private final Set<TextBlocks.Element> coloured = EnumSet.noneOf(TextBlocks.Element.class);
    private boolean hasTimer;

    private Caption(Features features, Script script) {
        this.features = features;
        this.script = script;
        style = TextStyle.of(features.project());
        blinkClock = script.hasMarks() ? features.frameCount() : literal(0);
        fade = Fade.of(features, "text", firstColour, List.of());
        Strip.in(features);
    }

    public static Caption in(Features features, Supplier<Script> script) {
        return features.link(Caption.class, "", () -> new Caption(features, script.get()));
    }

    public Script script() {
        return script;
    }

    /** The entry that is shown already carries on, so the block can run in every frame. */
    public List<Step> show(Value entry, Value framesPerLetter, Value framesAtEnds, boolean fromEnd) {
        Preparation first = new Preparation();
        Value held = first.hold(entry);
        List<Step> begin = inOrder(
                rewind(false),
                List.of(blinker.stop()),
                fromEnd
                        ? List.of(
                                assign(message, held), when(slides(), assign(position, reach()), set(backwards, true)))
                        : List.of());
        return first.then(
                assign(pace, framesPerLetter),
                assign(rest, framesAtEnds),
                when(not(equal(message, held)), begin),
                assign(message, held));
    }

    public Step clear() {
        return assign(message, 0);
    }

    public List<Step> clearAfter(Value frames) {
        hasTimer = true;
        Preparation first = new Preparation();
        Value held = first.hold(frames);
        return first.then(assign(framesLeft, held), when(equal(held, 0), clear()));
    }

    public Blinker blinker() {
        return blinker;
    }

    /** Until the text is cleared; 0 if it stays. */
    public Value framesLeft() {
        return framesLeft;
    }

    public List<Step> control(TextBlocks.Command command) {
        return switch (command) {
            case START, UNPAUSE -> List.of(set(paused, false));
            case PAUSE -> List.of(set(paused, true));
            case STOP -> rewind(true);
            case RESTART -> rewind(false);
        };
    }

    public Truth isAt(TextBlocks.Side side) {
        return side == TextBlocks.Side.LEFT
                ? or(not(slides()), equal(position, 0))
                : and(slides(), equal(position, reach()));
    }

    /** Down if the number of rows is above 0. */
    public Step scrollRows(int rows) {
        int columns = Math.abs(rows) * Script.COLUMNS_IN_A_ROW;
        return when(
                and(constant(script.scrolls()), not(slides())),
                assign(
                        position,
                        rows > 0
                                ? smaller(plus(position, columns), reach())
                                : minus(larger(position, literal(columns)), columns)));
    }

    public Truth isAtEnd() {
        return and(not(equal(message, 0)), showsLastRow());
    }

    public Step hideMarks(boolean hidden) {
        return set(marksHidden, hidden);
    }

    public List<Step> setColour(TextBlocks.Element element, Value colour) {
        coloured.add(element);
        Preparation first = new Preparation();
        Value shown = first.hold(features.target().shown(colour));
        List<Step> top = List.of(assign(firstColour, shown), fade.cancel());
        List<Step> bottom = List.of(assign(secondColour, shown), set(secondIsOwn, true));
        return first.then(
                switch (element) {
                    case FIRST -> top;
                    case SECOND -> bottom;
                    case BOTH -> inOrder(top, bottom);
                    case CURSOR -> List.of(assign(cursorColour, shown));
                    case END_ICON -> List.of(assign(endColour, shown));
                });
    }

    public List<Step> fadeTo(Value colour, Value frames) {
        return inOrder(fade.start(features.target().shown(colour), frames), List.of(set(secondIsOwn, false)));
    }

    public Occurrence faded() {
        return fade.finished();
    }

    Cell message() {
        return message;
    }

    Assembly inStrip(int left) {
        return kernel(left, true);
    }

    /** It has the page's background. */
    Assembly onTitlePage() {
        return blinker.into(Assembly.of("screens/text-card"))
                .with("Ticks", TICKS_ON_A_PAGE)
                .withOperand("Message", message)
                .withParts("NewLine", Assembly.of("screens/new-line"))
                .withParts("SixCopies", SixCopies.lineUp(SixCopies.CENTRED))
                .withParts("Words", kernel(SixCopies.CENTRED, false));
    }

    private Assembly kernel(int left, boolean hasBackground) {
        List<Assembly> pointers = Stream.of("temp3", "temp5", "_Spare", "_Spare + 2", "_Spare + 4")
                .map(low ->
                        Assembly.of("screens/next-pointer").withName("Low", low).withName("High", low + " + 1"))
                .toList();
        return script.tables()
                .into(Assembly.of("screens/message"))
                .withSwitch("HasBackground", hasBackground)
                .withParts("FirstBlink", hasBackground ? blinker.hiding() : List.of())
                .withParts("SecondBlink", hasBackground ? blinker.hiding() : List.of())
                .withSwitch("Slides", script.has(Script.Shape.SLIDING))
                .withSwitch("Scrolls", script.scrolls())
                .withSwitch("HasTwoRows", script.has(Script.Shape.TALL))
                .withSwitch("HasMarks", script.hasMarks())
                .with("FirstTall", script.first(Script.Shape.TALL))
                .with("FirstSliding", script.first(Script.Shape.SLIDING))
                .with("Background", features.project().options().television().colour(style.background()))
                .withOperand("Message", message)
                .withOperand("Position", position)
                .withOperand("FirstColour", firstColour)
                .withOperand("SecondColour", rowsCanDiffer() ? secondColour : firstColour)
                .withOperand("Mark", mark)
                .withOperand("MarkColour", markColour)
                .withParts("Pointers", pointers)
                .withParts("SixLines", SixCopies.lines(left));
    }

    @Override
    public Stage stage() {
        return Stage.TEXT;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                Stream.of(firstColour, secondColour, cursorColour, endColour)
                        .map(colour -> assign(colour, hex(FIRST_COLOUR)))
                        .toList(),
                List.of(
                        clear(),
                        assign(framesLeft, 0),
                        assign(pace, TextBlocks.USUAL_PACE),
                        assign(rest, TextBlocks.USUAL_REST),
                        set(secondIsOwn, false),
                        hideMarks(false)),
                blinker.setUp(),
                rewind(false));
    }

    @Override
    public List<Step> beforePicture() {
        Truth blinkedOff = not(equal(masked(blinkClock, style.cursor().blink()), 0));
        return section(
                "Get the message ready",
                List.of(
                        when(isClear(secondIsOwn), assign(secondColour, firstColour)),
                        new Step.If(
                                showsLastRow(),
                                List.of(assign(mark, script.endIcon()), assign(markColour, endColour)),
                                List.of(
                                        assign(mark, choose(blinkedOff, literal(0), literal(script.cursor()))),
                                        assign(markColour, cursorColour))),
                        when(isSet(marksHidden), assign(mark, 0))));
    }

    @Override
    public List<Step> afterPicture() {
        Snippet slide = Snippet.of("screens/slide", "slide")
                .with("Message", message)
                .with("FirstSliding", literal(script.first(Script.Shape.SLIDING)))
                .with("Paused", paused)
                .with("Backwards", backwards)
                .with("Position", position)
                .with("Reach", reach())
                .with("Countdown", countdown)
                .with("Pace", pace)
                .with("Rest", rest);
        Step timer = when(not(equal(framesLeft, 0)), increase(framesLeft, -1), when(equal(framesLeft, 0), clear()));
        return inOrder(
                section("Slide a long message", script.has(Script.Shape.SLIDING) ? slide.steps() : List.of()),
                section("Blink the message", blinker.step(clear())),
                section("Clear the message when its time is up", hasTimer ? List.of(timer) : List.of()));
    }

    private List<Step> rewind(boolean andStay) {
        return List.of(assign(position, 0), assign(countdown, rest), set(backwards, false), set(paused, andStay));
    }

    private Truth slides() {
        return and(constant(script.has(Script.Shape.SLIDING)), atLeast(message, script.first(Script.Shape.SLIDING)));
    }

    private Truth showsLastRow() {
        return or(slides(), equal(position, reach()));
    }

    private Value reach() {
        return script.scrolls() ? lookUp("text reaches", script.reaches(), message) : literal(0);
    }

    private boolean rowsCanDiffer() {
        return coloured.contains(TextBlocks.Element.SECOND)
                || coloured.containsAll(List.of(TextBlocks.Element.FIRST, TextBlocks.Element.BOTH));
    }
}
