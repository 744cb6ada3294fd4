package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.List;

/**
 * Keeps long drawing from making the picture roll, by showing a picture in the middle of it.
 *
 * <p>Each frame has an allowance, counted by stock batari Basic's cycles, so that drawing takes as many frames under
 * either compiler. The console's timer is looked at too, for the frames in which the rest of the game is slow.
 */
final class DrawingTime implements Feature {
    /** Time is counted in units of so many cycles, to fit in a byte. */
    static final int UNIT = 16;

    private static final int UNITS_IN_A_TICK = 4;
    private static final int STANDARD_CYCLES = 2300;
    private static final int DPC_PLUS_CYCLES = 2000;
    private static final int CYCLES_IN_A_Y_UNIT = 152;
    /** What drawing that is long anyway leaves to the game's other blocks. */
    private static final int SPARED_CYCLES = 800;
    /** The timer ends a frame at 127. A few ticks more are for getting to the kernel. */
    private static final int LAST_TICK = 132;

    private static final int FIRST_GUESS = LAST_TICK + 6;
    private static final Cell TIMER = Hardware.named("INTIM");

    /** What a loop does ahead of itself, and in each round. */
    record Plan(List<Step> before, List<Step> eachRound) {}

    /** It is 0 until the first picture, before which there is nothing that could roll. */
    private final Cell left = Cell.number("drawing time left");
    /** The timer's value at which the features must begin, going by how long they took in the last frame. */
    private final Cell deadline = Cell.number("drawing deadline");

    private final Step nextFrame;
    private final int allowance;

    private DrawingTime(Features features) {
        nextFrame = features.nextFrame();
        int extraHeight = PlayfieldGeometry.in(features).grid().extraUnits();
        allowance =
                (features.isDpcPlus() ? DPC_PLUS_CYCLES : STANDARD_CYCLES - extraHeight * CYCLES_IN_A_Y_UNIT) / UNIT;
        features.link(Stopwatch.class, "", () -> new Stopwatch());
    }

    static DrawingTime in(Features features) {
        return features.link(DrawingTime.class, "", () -> new DrawingTime(features));
    }

    /** Goes ahead of one of many pieces of work. */
    List<Step> takeForPiece(int cycles) {
        return take(literal(units(cycles)), literal(units(cycles + SPARED_CYCLES)));
    }

    /** Goes ahead of work that should stay in this frame if it can at all. */
    List<Step> take(int cycles) {
        return take(literal(units(cycles)), literal(units(cycles)));
    }

    /** The same, for work whose length in {@link #UNIT}s is not known yet. */
    List<Step> take(Value units) {
        Preparation first = new Preparation();
        Value held = first.hold(smaller(units, literal(allowance - 1)));
        return first.then(take(held, held));
    }

    /** A loop that fits in a frame is done in one, so that it is never seen half done. */
    Plan plan(int mostRounds, int cyclesEach) {
        int cycles = mostRounds * cyclesEach;
        return cycles + SPARED_CYCLES / 3 < allowance * UNIT
                ? new Plan(take(cycles), List.of())
                : new Plan(List.of(), takeForPiece(cyclesEach + 2 * UNIT));
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(left, 0));
    }

    @Override
    public List<Step> beforePicture() {
        return section("Time what follows, which long drawing must leave room for", List.of(assign(deadline, TIMER)));
    }

    @Override
    public List<Step> afterPicture() {
        return section(
                "Long drawing can go on",
                List.of(when(equal(left, 0), assign(deadline, FIRST_GUESS)), assign(left, allowance)));
    }

    private List<Step> take(Value units, Value wanted) {
        Truth isLate = less(TIMER, plus(deadline, dividedBy(units, UNITS_IN_A_TICK)));
        return List.of(when(
                not(equal(left, 0)),
                when(or(atLeast(wanted, left), isLate), nextFrame),
                assign(left, minus(left, units))));
    }

    private int units(int cycles) {
        return Math.min(allowance - 1, (cycles + UNIT - 1) / UNIT);
    }

    /** Takes the second reading, after all other features. */
    private final class Stopwatch implements Feature {
        @Override
        public Stage stage() {
            return Stage.MEASURING;
        }

        @Override
        public List<Step> beforePicture() {
            return section(
                    "Note how long that took", List.of(assign(deadline, plus(minus(deadline, TIMER), LAST_TICK))));
        }
    }
}
