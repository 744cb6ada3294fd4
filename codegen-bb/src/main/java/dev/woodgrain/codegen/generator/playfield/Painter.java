package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.bitAnd;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.bitXor;
import static dev.woodgrain.codegen.generator.program.Values.difference;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.basic.syntax.Command.Pen;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.KernelStep.Figure;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Draws figures on the playfield, and looks at areas of it. */
public final class Painter implements Feature {
    /** Up to so many in a frame are not long drawing. */
    public static final int FEW_PIXELS = 8;

    private static final int CYCLES_FOR_A_ROW = 190;
    private static final int CYCLES_FOR_A_DPC_PLUS_LINE = 170;
    private static final int CYCLES_FOR_A_SLICE = 200;
    private static final int CYCLES_FOR_A_STEP = 220;
    /** The kernel's own lines take this for each pixel, and as much as four more to begin. */
    private static final int CYCLES_IN_A_RUN = 48;

    private static final int LONGEST_PART = 16;

    private static final List<Pen> PENS = List.of(Pen.values());

    /**
     * What else is drawn in the frame of a pixel or a short run.
     *
     * @param rounds how often loops are known to draw it
     * @param mayBeAmongMany whether it can add up to long drawing, depending on how the game goes
     */
    public record Repetition(int rounds, boolean mayBeAmongMany) {}

    private final Mark drawArea = new Mark("draw area");
    private final Mark drawCircle = new Mark("draw circle");
    private final Mark drawLine = new Mark("draw line");
    private final Mark lookAtArea = new Mark("look at area");
    private final Map<Mark, Routine> routines = new LinkedHashMap<>();

    private final Cell pen = Cell.number("pen");
    private final Cell left = Cell.number("area left");
    private final Cell end = Cell.number("area end");
    private final Cell top = Cell.number("area top");
    private final Cell bottom = Cell.number("area bottom");
    private final Cell isClear = Cell.flag("area is clear");

    private final Cell slice = Cell.number("slice");
    private final Cell lastSlice = Cell.number("last slice");
    private final Cell middleSlice = Cell.number("middle slice");
    private final Cell centre = Cell.number("slice centre");
    private final Cell least = Cell.number("slice least");
    private final Cell most = Cell.number("slice most");
    private final Cell radius = Cell.number("radius");

    private final Features features;
    private final PlayfieldGeometry geometry;

    private Painter(Features features) {
        this.features = features;
        geometry = PlayfieldGeometry.in(features);
    }

    public static Painter in(Features features) {
        return features.link(Painter.class, "", () -> new Painter(features));
    }

    /** Here and below, the values must cost nothing to mention. */
    public List<Step> pixel(Pen with, Value column, Value row, Repetition repetition) {
        Step dot = when(geometry.isOnScreen(column, row), dot(with, column, row));
        return inOrder(
                List.of(dot), repetition.rounds() > FEW_PIXELS ? List.of(time().note()) : counted(1, repetition));
    }

    /** A straight run of pixels, rightwards or downwards, as far as the edge. */
    public List<Step> run(Pen with, Value column, Value row, Value length, boolean across, Repetition repetition) {
        Preparation first = new Preparation();
        Value from = across ? column : row;
        Value count = first.hold(smaller(length, minus(across ? literal(Playfield.WIDTH) : geometry.rows(), from)));
        if (features.isDpcPlus()) {
            Value after = plus(count, from);
            first.add(area(
                    with,
                    across
                            ? new Area(column, after, row, plus(row, 1))
                            : new Area(column, plus(column, 1), row, after)));
        } else {
            int most = Math.min(
                    Values.fixed(length).orElse(Value.BYTE_MASK), across ? Playfield.WIDTH : geometry.mostRows());
            Value line = across ? row : column;
            if (most > LONGEST_PART) {
                first.add(runInParts(with, across, line, from, count));
            } else {
                first.add(most * repetition.rounds() > FEW_PIXELS ? timeForRun(count) : counted(most, repetition));
                first.add(part(with, across, line, from, count));
            }
        }
        return List.of(when(and(geometry.isOnScreen(column, row), not(equal(length, 0))), first.then()));
    }

    public List<Step> area(Pen with, Area area) {
        return inOrder(
                select(area),
                List.of(select(with), call(drawArea, "Draws an area of the playfield", () -> areaSteps(false))));
    }

    /** What of the circle lies within the limits. It is drawn in slices that run the way the kernel draws best. */
    public List<Step> circle(Pen with, Value column, Value row, Value size, Area limits) {
        boolean upright = features.isDpcPlus();
        return List.of(
                assign(radius, smaller(size, literal(DrawingBlocks.LARGEST_RADIUS))),
                assign(middleSlice, smaller(upright ? column : row, literal(Area.FAR))),
                assign(centre, smaller(upright ? row : column, literal(Area.FAR))),
                assign(slice, larger(Area.reduced(middleSlice, radius), upright ? limits.left() : limits.top())),
                assign(
                        lastSlice,
                        smaller(plus(plus(middleSlice, radius), 1), upright ? limits.end() : limits.bottom())),
                assign(least, upright ? limits.top() : limits.left()),
                assign(most, upright ? limits.bottom() : limits.end()),
                select(with),
                call(drawCircle, "Draws a circle on the playfield", () -> circleSteps(upright)));
    }

    public List<Step> line(Pen with, Value column, Value row, Value toColumn, Value toRow) {
        return inOrder(
                select(new Area(column, toColumn, row, toRow)),
                List.of(select(with), call(drawLine, "Draws a line at any angle", this::lineSteps)));
    }

    public Truth isClear(Area area) {
        return new Truth.After(
                inOrder(select(area), List.of(call(lookAtArea, "Finds whether an area is clear", this::lookingSteps))),
                isSet(isClear));
    }

    @Override
    public Stage stage() {
        return Stage.PLAYFIELD;
    }

    @Override
    public List<Routine> routines() {
        return List.copyOf(routines.values());
    }

    /** The standard kernel draws a run a pixel at a time, so a long one goes in parts. */
    private List<Step> runInParts(Pen with, boolean across, Value line, Value from, Value count) {
        Preparation first = new Preparation();
        Cell kept = first.copy(line, "run line", false);
        Cell at = first.copy(from, "run place", false);
        Cell rest = first.copy(count, "run left", false);
        Value some = smaller(rest, literal(LONGEST_PART));
        Mark again = new Mark("more of run");
        first.add(inOrder(List.of(again), timeForRun(some)));
        return first.then(
                part(with, across, kept, at, some),
                when(
                        less(literal(LONGEST_PART), rest),
                        increase(at, LONGEST_PART),
                        increase(rest, -LONGEST_PART),
                        jump(again)));
    }

    private static Step part(Pen with, boolean across, Value line, Value from, Value count) {
        Value last = minus(plus(count, from), 1);
        return across
                ? new KernelStep.Draw(Figure.HORIZONTAL_LINE, with, List.of(from, line, last))
                : new KernelStep.Draw(Figure.VERTICAL_LINE, with, List.of(line, from, last));
    }

    private List<Step> counted(int pixels, Repetition repetition) {
        return repetition.mayBeAmongMany() ? List.of(time().count(pixels)) : List.of();
    }

    private List<Step> timeForRun(Value count) {
        return time().take(times(plus(count, 4), CYCLES_IN_A_RUN / DrawingTime.UNIT));
    }

    private List<Step> areaSteps(boolean isSlice) {
        int more = isSlice ? CYCLES_FOR_A_SLICE : 0;
        if (features.isDpcPlus()) {
            return withArea("playfield/area-by-lines")
                    .with("FirstBufferRow", geometry.firstBufferRow(top))
                    .with("LastBufferRow", geometry.lastBufferRow(bottom))
                    .with("OneColumn", constant(isSlice))
                    .withPart("TakeTime", () -> time().takeForPiece(CYCLES_FOR_A_DPC_PLUS_LINE + more))
                    .withPart("DrawAcross", () -> withPen(with -> draw(Figure.HORIZONTAL_LINE, with, end)))
                    .withPart("DrawDown", () -> withPen(with -> draw(Figure.VERTICAL_LINE, with, bottom)))
                    .steps();
        }
        Row row = new Row(features);
        return withArea("playfield/area-by-rows")
                .withPart("TakeTime", () -> time().takeForPiece(row.cycles() + CYCLES_FOR_A_ROW + more))
                .withPart(
                        "DrawRow",
                        () -> inOrder(
                                row.read(top),
                                withPen(with -> Row.eachStrip(strip -> paint(with, row.strip(strip), strip))),
                                row.writeBack(top)))
                .steps();
    }

    private Step paint(Pen with, Cell pixels, int strip) {
        Value mask = Row.mask(strip, left, end);
        return assign(
                pixels,
                switch (with) {
                    case ON -> bitOr(mask, pixels);
                    case OFF -> bitAnd(bitXor(mask, literal(Value.BYTE_MASK)), pixels);
                    case FLIP -> bitXor(mask, pixels);
                });
    }

    private List<Step> circleSteps(boolean upright) {
        List<Step> thisSlice =
                List.of(assign(upright ? left : top, slice), assign(upright ? end : bottom, plus(slice, 1)));
        return Snippet.of("playfield/circle", "circle")
                .with("Slice", slice)
                .with("LastSlice", lastSlice)
                .with("Distance", difference(slice, middleSlice))
                .with("Radius", radius)
                .with("Centre", centre)
                .with("Least", least)
                .with("Most", most)
                .with("From", upright ? top : left)
                .with("To", upright ? bottom : end)
                .withPart("DrawSlice", () -> inOrder(thisSlice, areaSteps(true)))
                .steps();
    }

    private List<Step> lineSteps() {
        return Snippet.of("playfield/line", "line")
                .with("Column", left)
                .with("Row", top)
                .with("ToColumn", end)
                .with("ToRow", bottom)
                .with("StepsLeft", Cell.number("line steps left"))
                .with("GoesLeft", Cell.flag("line goes left"))
                .with("GoesUp", Cell.flag("line goes up"))
                .with("IsSteep", Cell.flag("line is steep"))
                .withPart("TakeTime", () -> time().takeForPiece(CYCLES_FOR_A_STEP))
                .withPart(
                        "DrawPixel",
                        () -> List.of(
                                when(geometry.isOnScreen(left, top), withPen(with -> List.of(dot(with, left, top))))))
                .steps();
    }

    private List<Step> lookingSteps() {
        Row row = new Row(features);
        return withArea("playfield/is-clear")
                .with("IsClear", isClear)
                .with("HasLitPixel", not(equal(row.within(left, end), 0)))
                .withPart("TakeTime", () -> time().takeForPiece(CYCLES_FOR_A_ROW + 2 * DrawingTime.UNIT))
                .withPart("ReadRow", () -> row.read(top))
                .steps();
    }

    private Step dot(Pen with, Value column, Value row) {
        return geometry.bufferRows() == 1
                ? new KernelStep.Draw(Figure.PIXEL, with, List.of(column, row))
                : new KernelStep.Draw(
                        Figure.VERTICAL_LINE,
                        with,
                        List.of(column, geometry.firstBufferRow(row), geometry.lastBufferRow(row)));
    }

    private List<Step> draw(Figure figure, Pen with, Value last) {
        return List.of(new KernelStep.Draw(figure, with, List.of(left, top, last)));
    }

    /** The pens that no block uses are trimmed away. */
    private List<Step> withPen(Function<Pen, List<Step>> steps) {
        return List.of(new Step.Switch(
                pen,
                PENS.stream()
                        .map(with -> new Step.Switch.Case(PENS.indexOf(with), steps.apply(with)))
                        .toList()));
    }

    private Snippet withArea(String file) {
        return Snippet.of(file, "area")
                .with("Left", left)
                .with("End", end)
                .with("Top", top)
                .with("Bottom", bottom);
    }

    private Step select(Pen with) {
        return assign(pen, PENS.indexOf(with));
    }

    private List<Step> select(Area area) {
        return List.of(
                assign(left, area.left()),
                assign(end, area.end()),
                assign(top, area.top()),
                assign(bottom, area.bottom()));
    }

    private Step call(Mark entry, String heading, Supplier<List<Step>> steps) {
        routines.computeIfAbsent(entry, first -> Routine.returning(entry, heading, true, steps.get()));
        return new Step.Call(entry);
    }

    private DrawingTime time() {
        return DrawingTime.in(features);
    }
}
