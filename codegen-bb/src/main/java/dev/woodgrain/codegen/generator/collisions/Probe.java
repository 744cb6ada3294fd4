package dev.woodgrain.codegen.generator.collisions;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.sprites.Box;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The routines that look for lit playfield pixels under a point or in a box. */
public final class Probe implements Feature {
    private static final int ROWS_SCANNED_IN_A_TICK = 2;

    private final Features features;
    private final PlayfieldGeometry geometry;
    private final Mark pointEntry = new Mark("probe point");
    private final Mark boxEntry = new Mark("probe box");
    private final Cell left = Cell.number("probe x");
    private final Cell top = Cell.number("probe y");
    private final Cell width = Cell.number("probe width");
    private final Cell height = Cell.number("probe height");
    private final Cell isThorough = Cell.number("probe is thorough");
    private final Cell lit = Cell.number("probe is lit");
    private final Cell floor = Cell.number("floor");
    private final Cell ceiling = Cell.number("ceiling");
    private boolean isAskedForEdges;

    private Probe(Features features) {
        this.features = features;
        geometry = PlayfieldGeometry.in(features);
    }

    public static Probe in(Features features) {
        return features.link(Probe.class, "", () -> new Probe(features));
    }

    public Truth isLit(Value pixel, Value y) {
        return new Truth.After(List.of(assign(left, pixel), assign(top, y), new Step.Call(pointEntry)), equal(lit, 1));
    }

    public Truth isLit(Box box) {
        return look(box, false);
    }

    /** The same, and if it is true, {@link #floor} and {@link #ceiling} say where. */
    public Truth findsEdges(Box box) {
        isAskedForEdges = true;
        return look(box, true);
    }

    /** The top of the highest lit pixel. */
    public Value floor() {
        return floor;
    }

    /** The first y below the lowest lit pixel. */
    public Value ceiling() {
        return ceiling;
    }

    @Override
    public Stage stage() {
        return Stage.COLLISIONS;
    }

    @Override
    public List<Routine> routines() {
        List<Step> inBox = inOrder(
                List.of(assign(lit, 0), assign(floor, Value.BYTE_MASK), assign(ceiling, 0)),
                !features.isDpcPlus() || geometry.hasPlainBuffers() ? byStrips() : byPixels());
        List<Step> atPoint = List.of(assign(lit, 0), when(geometry.isLitAt(left, top), assign(lit, 1)));
        return List.of(
                Routine.returning(pointEntry, "Looks for a lit playfield pixel under a point", true, atPoint),
                Routine.returning(boxEntry, "Looks for lit playfield pixels in a box", true, inBox));
    }

    private List<Step> byPixels() {
        Cell column = Cell.number("column");
        Cell row = Cell.number("row");
        // A sprite that stands is asked about in every frame, and the first pixel under it tells all.
        Step isSettled = when(and(equal(floor, top), atLeast(ceiling, plus(top, height))), new Step.Return());
        List<Step> note = List.of(
                assign(lit, 1),
                when(equal(isThorough, 0), new Step.Return()),
                assign(floor, smaller(floor, geometry.topOf(row, column))),
                assign(ceiling, larger(ceiling, geometry.topOf(plus(row, 1), column))));
        return forEachLit(
                geometry,
                new Box(left, top, width, height),
                column,
                row,
                giveUpIfLate(literal(0)),
                geometry.hasStraightRows() ? inOrder(note, List.of(isSettled)) : note);
    }

    /** Looks at eight columns at once, which is about twice as quick. */
    private List<Step> byStrips() {
        Cell first = Cell.number("first y");
        Cell last = Cell.number("last y");
        Cell column = Cell.number("column");
        Cell lastColumn = Cell.number("last column");
        Box box = new Box(left, top, width, height);
        return Snippet.of("collisions/lit-strips", "look")
                .with("Lit", lit)
                .with("IsThorough", isThorough)
                .with("Floor", floor)
                .with("Ceiling", ceiling)
                .with("TopOfFloor", geometry.topOf(floor, column))
                .with("BelowCeiling", geometry.topOf(plus(ceiling, 1), column))
                .with("BoxTop", top)
                .with("BoxHeight", height)
                .with("Bottom", literal(geometry.bottom()))
                .with("FirstY", first)
                .with("LastY", last)
                .with("Column", column)
                .with("LastColumn", lastColumn)
                .with("ColumnAtLeft", geometry.columnAt(box.left()))
                .with("ColumnAtRight", geometry.columnAt(box.right()))
                .with("RowAtFirstY", geometry.rowAt(first, column))
                .with(
                        "RowAtLastY",
                        smaller(
                                geometry.rowAt(last, column),
                                literal(geometry.grid().rows() - (geometry.scrolls() ? 0 : 1))))
                .withPart("Approach", () -> giveUpIfLate(dividedBy(minus(last, first), ROWS_SCANNED_IN_A_TICK)))
                .withPart("Scan", () -> List.of(scan(column, lastColumn, first, last)))
                .steps();
    }

    private Step scan(Cell column, Cell lastColumn, Cell row, Cell lastRow) {
        Assembly scan = Assembly.of("collisions/scan-strips")
                .withSwitch("IsDpcPlus", features.isDpcPlus())
                .withSwitch("FindsEdges", isAskedForEdges)
                .reading("Column", column)
                .reading("LastColumn", lastColumn)
                .reading("Row", row)
                .reading("LastRow", lastRow)
                .withOperand("IsThorough", isThorough)
                .changing("Lit", lit)
                .with("BitsFrom", bits("bits from column", (place, bit) -> bit >= place))
                .with("BitsTo", bits("bits to column", (place, bit) -> bit <= place));
        return (isAskedForEdges ? scan.changing("HighestRow", floor).changing("LowestRow", ceiling) : scan).step();
    }

    /** Those of a column's strip that pass a test of the column's place and their own. Odd strips run from bit 0 up. */
    private static Value.Table bits(String name, BiPredicate<Integer, Integer> test) {
        int strip = Playfield.STRIP;
        List<Integer> masks = IntStream.range(0, 2 * strip)
                .mapToObj(index -> IntStream.range(0, strip)
                        .filter(bit -> test.test(index % strip, bit))
                        .map(bit -> 1 << (index < strip ? strip - 1 - bit : bit))
                        .sum())
                .toList();
        return new Value.Table(name, masks);
    }

    /** Runs some steps ahead of each pixel in a box, and others for a lit one, with its place in the two cells. */
    static List<Step> forEachLit(
            PlayfieldGeometry geometry, Box box, Cell column, Cell row, List<Step> forAny, List<Step> steps) {
        Cell first = Cell.number("first y");
        Cell last = Cell.number("last y");
        return Snippet.of("collisions/lit-pixels", "look")
                .with("BoxTop", box.top())
                .with("BoxHeight", box.height())
                .with("Bottom", literal(geometry.bottom()))
                .with("FirstY", first)
                .with("LastY", last)
                .with("Column", column)
                .with("Row", row)
                .with("ColumnAtLeft", geometry.columnAt(box.left()))
                .with("ColumnAtRight", geometry.columnAt(box.right()))
                .with("RowAtFirstY", geometry.rowAt(first, column))
                .with("RowAtLastY", geometry.rowAt(last, column))
                .with("IsLit", geometry.isLit(column, row))
                .withPart("Approach", () -> forAny)
                .withPart("Visit", () -> steps)
                .steps();
    }

    /** Only gravity asks for edges, and only it looks in a box while sprites are being moved. */
    private List<Step> giveUpIfLate(Value ticks) {
        return isAskedForEdges
                ? Intermission.giveUpIfLate(features, ticks, List.of(assign(lit, 0), new Step.Return()))
                : List.of();
    }

    private Truth look(Box box, boolean thorough) {
        return new Truth.After(
                List.of(
                        assign(left, box.left()),
                        assign(top, box.top()),
                        assign(width, box.width()),
                        assign(height, box.height()),
                        assign(isThorough, thorough ? 1 : 0),
                        new Step.Call(boxEntry)),
                equal(lit, 1));
    }
}
