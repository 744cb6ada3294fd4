package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.either;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.set;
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
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.Optional;

/** Moves the pixels of the playfield, or of an area of it, on by one. Each block gets steps of its own. */
public final class Shifter {
    private static final int CYCLES_TO_SHIFT = 55;
    private static final int CYCLES_TO_MASK = 130;
    private static final int CYCLES_TO_LOOK_MASKS_UP = 480;

    private final Cell left = Cell.number("shift left");
    private final Cell end = Cell.number("shift end");
    private final Cell top = Cell.number("shift top");
    private final Cell bottom = Cell.number("shift bottom");
    private final Cell at = Cell.number("shifted row");
    private final Cell carry = Cell.number("carried pixel");
    private final Row row;
    private final Row held;
    private final Area area;
    private final boolean isFullWidth;
    private final DrawingTime.Plan plan;

    /** What is known of an area while building, which decides how long a row takes and how many there can be. */
    public record Known(Optional<Integer> width, int mostRows) {}

    public Shifter(Features features, Area area, Known known) {
        this.area = area;
        row = new Row(features);
        held = new Row(features, "held strip");
        isFullWidth = known.width().equals(Optional.of(Playfield.WIDTH));
        int masking = isFullWidth ? 0 : known.width().isPresent() ? CYCLES_TO_MASK : CYCLES_TO_LOOK_MASKS_UP;
        plan = DrawingTime.in(features).plan(known.mostRows(), row.cycles() + CYCLES_TO_SHIFT + masking);
    }

    /** Each row keeps its own pixels. */
    List<Step> turn(boolean leftwards) {
        return unlessEmpty(eachRow(true, inOrder(row.turn(leftwards), row.writeBack(at))));
    }

    /** The pixel that leaves a row goes on in the next, and that of the last row in the first. */
    public List<Step> along(boolean firstLeftwards, boolean byTurns) {
        Cell leftwards = Cell.flag("row goes left");
        Truth lastIsTurned = and(constant(byTurns), not(new Truth.Bit(minus(bottom, top), 0)));
        return unlessEmpty(inOrder(
                row.read(minus(bottom, 1)),
                List.of(
                        either(
                                lastIsTurned,
                                assign(carry, leaving(!firstLeftwards)),
                                assign(carry, leaving(firstLeftwards))),
                        set(leftwards, firstLeftwards)),
                eachRow(
                        true,
                        inOrder(
                                List.of(new Step.If(
                                        isSet(leftwards),
                                        shift(true, leftwards, byTurns),
                                        shift(false, leftwards, byTurns))),
                                row.writeBack(at)))));
    }

    /** Each row is handed to the next, and the last one to the first. */
    public List<Step> across(boolean downwards) {
        List<Step> merge = Row.eachStrip(strip -> assign(
                held.strip(strip),
                bitXor(
                        bitAnd(bitXor(held.strip(strip), row.strip(strip)), Row.mask(strip, left, end)),
                        row.strip(strip))));
        List<Step> hold = Row.eachStrip(strip -> assign(held.strip(strip), row.strip(strip)));
        return unlessEmpty(inOrder(
                held.read(downwards ? minus(bottom, 1) : top),
                eachRow(downwards, inOrder(isFullWidth ? List.of() : merge, held.writeBack(at), hold))));
    }

    private List<Step> shift(boolean isLeft, Cell leftwards, boolean byTurns) {
        List<Step> turnRound = byTurns ? List.of(set(leftwards, !isLeft)) : List.of();
        if (isFullWidth) {
            return inOrder(List.of(row.shift(isLeft, carry)), turnRound);
        }
        List<Cell> outside = Row.cells("outside strip");
        Cell leaves = Cell.number("leaving pixel");
        Cell lost = Cell.nameless();
        Value last = minus(end, 1);
        Value second = plus(left, 1);
        return inOrder(
                List.of(assign(leaves, leaving(isLeft)), assign(lost, 0)),
                Row.eachStrip(strip -> assign(
                        outside.get(strip),
                        bitAnd(bitXor(Row.mask(strip, left, end), literal(Value.BYTE_MASK)), row.strip(strip)))),
                List.of(row.shift(isLeft, lost)),
                Row.eachStrip(strip -> assign(
                        row.strip(strip),
                        bitOr(
                                bitAnd(
                                        isLeft ? Row.mask(strip, left, last) : Row.mask(strip, second, end),
                                        row.strip(strip)),
                                outside.get(strip)))),
                List.of(
                        when(
                                not(equal(carry, 0)),
                                Row.eachStrip(strip -> assign(
                                        row.strip(strip),
                                        bitOr(
                                                isLeft ? Row.mask(strip, last, end) : Row.mask(strip, left, second),
                                                row.strip(strip))))),
                        assign(carry, leaves)),
                turnRound);
    }

    /** The pixel that is about to leave the row: in bit 7 at full width, and else in any bit. */
    private Value leaving(boolean isLeft) {
        if (isFullWidth) {
            return row.endStrip(isLeft);
        }
        return isLeft ? row.within(left, plus(left, 1)) : row.within(minus(end, 1), end);
    }

    /** The change writes the row back. */
    private List<Step> eachRow(boolean downwards, List<Step> change) {
        Mark again = new Mark("shift next row");
        return inOrder(
                List.of(assign(at, downwards ? top : minus(bottom, 1)), again),
                plan.eachRound(),
                row.read(at),
                change,
                List.of(
                        increase(at, downwards ? 1 : -1),
                        when(not(equal(at, downwards ? bottom : minus(top, 1))), jump(again))));
    }

    private List<Step> unlessEmpty(List<Step> steps) {
        return List.of(
                assign(left, area.left()),
                assign(end, area.end()),
                assign(top, area.top()),
                assign(bottom, area.bottom()),
                when(and(less(left, end), less(top, bottom)), inOrder(plan.before(), steps)));
    }
}
