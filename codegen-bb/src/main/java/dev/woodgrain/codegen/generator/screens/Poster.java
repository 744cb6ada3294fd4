package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Fade;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Landing;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A title picture in the running game: what blocks can change about it, and the piece of kernel that draws it. */
public final class Poster {
    /** One to line the players up, and one above and one below the picture. */
    private static final int OTHER_LINES = 3;

    private final TitlePicture picture;
    private final List<TitlePicture.Frame> kept;
    private final Target target;
    private final Flipbook flipbook;
    private final Fade fade;
    private final Cell scroll;
    private final Cell colour;
    private final Cell keptRowColour;
    private final Cell addedRowColour;
    private final Cell box;
    private final Cell boxColour;
    private final Landing top;
    private final Landing bottom;
    private boolean isRecoloured;
    private boolean hasBox;

    Poster(Features features, TitlePicture picture) {
        this.picture = picture;
        kept = picture.kept();
        target = features.target();
        String name = picture.name();
        flipbook = new Flipbook(
                name,
                picture.frames().stream().map(TitlePicture.Frame::duration).toList(),
                picture.playsOnce());
        scroll = Cell.number(name + " scroll");
        colour = Cell.number(name + " colour");
        keptRowColour = Cell.number(name + " colour mask");
        addedRowColour = Cell.number(name + " flat colour");
        box = Cell.number(name + " box");
        boxColour = Cell.number(name + " box colour");
        top = Landing.on(name + " top");
        bottom = Landing.on(name + " bottom");
        fade = Fade.of(features, name, colour, List.of());
        hasBox = picture.box().extent() != TitlePicture.Extent.OFF;
    }

    static int lines(TitlePicture picture) {
        return OTHER_LINES + picture.rowsInSight() * picture.size().linesPerRow();
    }

    public Flipbook flipbook() {
        return flipbook;
    }

    public Step scrollTo(Value row) {
        return assign(scroll, smaller(row, literal(picture.rowsOutOfSight())));
    }

    public List<Step> scrollToEdge(boolean down, Value rows) {
        Preparation first = new Preparation();
        Value held = first.hold(rows);
        Value room = first.hold(down ? minus(lastRow(), scroll) : scroll);
        return first.then(new Step.If(
                less(held, room),
                List.of(assign(scroll, down ? plus(scroll, held) : minus(scroll, held))),
                List.of(
                        when(not(equal(room, 0)), (down ? bottom : top).happen()),
                        assign(scroll, down ? lastRow() : literal(0)))));
    }

    public List<Step> scrollRound(boolean down, Value rows) {
        Preparation first = new Preparation();
        Value places = literal((picture.rowsOutOfSight() + 1) & Value.BYTE_MASK);
        Value held = first.hold(new Value.Operation(Operator.REMAINDER, rows, places));
        Truth comesRound = less(down ? minus(lastRow(), scroll) : scroll, held);
        return first.then(
                when(comesRound, assign(scroll, down ? minus(scroll, places) : plus(scroll, places))),
                assign(scroll, down ? plus(scroll, held) : minus(scroll, held)));
    }

    public Occurrence reached(boolean isBottom) {
        return (isBottom ? bottom : top).occurrence();
    }

    public List<Step> setColour(Value value) {
        return List.of(assign(colour, target.shown(value)), fade.cancel(), recolour());
    }

    public List<Step> fadeTo(Value value, Value frames) {
        return inOrder(fade.start(target.shown(value), frames), List.of(recolour()));
    }

    public Step setBox(TitlePicture.Extent extent) {
        hasBox = true;
        return assign(box, boxBits(extent));
    }

    public Step setBoxColour(Value value) {
        return assign(boxColour, target.shown(value));
    }

    List<Step> reset() {
        return inOrder(
                flipbook.reset(),
                List.of(
                        scrollTo(literal(picture.window().firstRow())),
                        assign(colour, target.shown(hex(picture.colour()))),
                        fade.cancel(),
                        assign(keptRowColour, Value.BYTE_MASK),
                        assign(box, boxBits(picture.box().extent())),
                        setBoxColour(hex(picture.box().colour()))),
                top.setUp(),
                bottom.setUp());
    }

    /** Runs in every frame, whatever is shown. */
    List<Step> tellListeners() {
        return inOrder(List.of(flipbook.finished().pass()), top.tell(), bottom.tell());
    }

    /** Runs before each picture that shows it. */
    List<Step> step() {
        return inOrder(
                flipbook.step(), List.of(assign(addedRowColour, choose(equal(keptRowColour, 0), colour, literal(0)))));
    }

    Assembly kernel() {
        boolean isWide = picture.size() == TitlePicture.Size.WIDE;
        boolean recolours = isRecoloured && picture.hasRowColours();
        List<String> keep = recolours ? List.of("        and _Kept") : List.of();
        List<String> add = recolours ? List.of("        ora _Added") : List.of();
        Assembly code = tables().into(Assembly.of(isWide ? "screens/wide-picture" : "screens/narrow-picture"))
                .withSwitch("HasTwoLines", picture.size().linesPerRow() == 2)
                .withSwitch("HasRowColours", picture.hasRowColours())
                .withSwitch("HasColoursApart", hasColoursApart())
                .withSwitch("IsRecoloured", recolours)
                .withSwitch("HasBox", hasBox)
                .withOperand("Colour", colour)
                .withOperand("Box", box)
                .withOperand("BoxColour", boxColour)
                .withLines("Keep", keep)
                .withLines("Add", add)
                .withLines(
                        "Recolour", Stream.concat(keep.stream(), add.stream()).toList())
                .withParts("NewLine", Assembly.of("screens/new-line"))
                .withParts("SixCopies", lineUp())
                .withParts("Line", Assembly.of("screens/narrow-line"))
                .withParts("FirstRow", firstRow());
        return recolours ? code.reading("Kept", keptRowColour).reading("Added", addedRowColour) : code;
    }

    private Assembly lineUp() {
        return hasColoursApart()
                ? SixCopies.lineUp(
                        SixCopies.CENTRED,
                        Assembly.of("screens/point-at-colours").withOperand("Frame", flipbook.frame()))
                : SixCopies.lineUp(SixCopies.CENTRED);
    }

    private Assembly firstRow() {
        return Assembly.of("screens/first-row")
                .withSwitch("HasFrames", picture.frames().size() > 1)
                .withSwitch("Scrolls", picture.rowsOutOfSight() > 0)
                .with("Rows", picture.rowsInSight() & Value.BYTE_MASK)
                .withOperand("Frame", flipbook.frame())
                .withOperand("Scroll", scroll);
    }

    private Tables tables() {
        Tables tables = new Tables();
        for (int column = 0; column < picture.size().width() / Byte.SIZE; column++) {
            int index = column;
            tables.addWithinPage("Column" + column, ofKeptFrames(frame -> Tables.column(frame.picture(), index)));
        }
        if (hasColoursApart()) {
            addColoursApart(tables);
        } else if (picture.hasRowColours()) {
            tables.addWithinPage("Colours", ofKeptFrames(this::colours));
        }
        List<Integer> starts = kept.size() < picture.frames().size()
                ? picture.frames().stream().map(this::start).toList()
                : Tables.starts(kept.size(), picture.height());
        return picture.frames().size() > 1 ? tables.add("Starts", starts) : tables;
    }

    /** Frames that share their pixels still have colours of their own, which a pointer leads to. */
    private boolean hasColoursApart() {
        return picture.hasRowColours()
                && picture.size() == TitlePicture.Size.NARROW
                && kept.size() < picture.frames().size();
    }

    /** The row that the pointer is read with counts from the first of all pixels, so it points that much earlier. */
    private void addColoursApart(Tables tables) {
        List<List<Integer>> lists =
                picture.frames().stream().map(this::colours).distinct().toList();
        List<String> pointers = picture.frames().stream()
                .map(frame ->
                        "[_Colours + " + lists.indexOf(colours(frame)) * picture.height() + " - " + start(frame) + "]")
                .toList();
        tables.add("Colours", lists.stream().flatMap(List::stream).toList())
                .addTermsWithinPage(
                        "ColourLows", pointers.stream().map("<"::concat).toList())
                .addTermsWithinPage(
                        "ColourHighs", pointers.stream().map(">"::concat).toList());
    }

    /** Of a frame that may share its pixels with an earlier one. */
    private int start(TitlePicture.Frame frame) {
        return picture.height()
                * (int) kept.stream()
                        .takeWhile(other -> !picture.looksLike(frame, other))
                        .count();
    }

    private List<Integer> colours(TitlePicture.Frame frame) {
        List<Integer> own =
                frame.colours().isEmpty() ? Collections.nCopies(picture.height(), picture.colour()) : frame.colours();
        return own.stream().map(target.options().television()::colour).toList();
    }

    private List<Integer> ofKeptFrames(Function<TitlePicture.Frame, List<Integer>> bytes) {
        return kept.stream().map(bytes).flatMap(List::stream).toList();
    }

    private Step recolour() {
        isRecoloured = true;
        return assign(keptRowColour, 0);
    }

    private Value lastRow() {
        return literal(picture.rowsOutOfSight());
    }

    /** What the playfield's middle register holds. The kernel fills the two others if bit 0 is set. */
    private static Value boxBits(TitlePicture.Extent extent) {
        return hex(
                switch (extent) {
                    case OFF -> 0;
                    case FIT -> 0xFC;
                    case FULL -> 0xFF;
                });
    }
}
