package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Hardware.TIMER;
import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Lookout;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Curtain;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.runtime.Stopwatch;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Keeps long drawing from making the picture roll, by showing a picture in the middle of it.
 *
 * <p>Each frame has an allowance, counted by stock batari Basic's cycles, so that drawing takes as many frames under
 * either compiler. The console's timer is looked at too, for the frames in which the rest of the game is slow, and
 * by the blocks that follow the drawing. In a steady game, that is all of them.
 */
public final class DrawingTime implements Feature {
    /** Time is counted in units of so many cycles, to fit in a byte. */
    static final int UNIT = 16;

    private static final int UNITS_IN_A_TICK = 4;
    private static final int STANDARD_CYCLES = 2300;
    private static final int DPC_PLUS_CYCLES = 2000;
    private static final int CYCLES_IN_A_Y_UNIT = 152;
    /** What drawing that is long anyway leaves to the game's other blocks. */
    private static final int SPARED_CYCLES = 600;
    /** What two lines of text and a few busy sprites take of any frame. */
    private static final int CROWDED_CYCLES = 1100;
    /** What such a frame still has time for. */
    private static final int SPARE_PIXELS = 6;

    /** Collisions are looked for after the picture. With the timer below this, they have taken much of the frame. */
    private static final int AFTER_SLOW_COLLISIONS = 156;

    /** No single block takes longer, though its steps may add up to more. */
    private static final int LONGEST_BLOCK = 1000;

    // In a steady game the features get a frame of their own if they need it, so blocks leave time only for a picture.
    private static final int LAST_TICK_FOR_BLOCKS = 137;
    private static final int LONGEST_BLOCK_IF_STEADY = 1400;

    /** What a loop does ahead of itself and of a first look at a row, and in each round. */
    record Plan(List<Step> before, List<Step> eachRound) {}

    /** It is 0 until the first picture, before which there is nothing that could roll. */
    private final Cell left = Cell.number("drawing time left");

    private final Cell sparePixels = Cell.number("spare pixels");
    private final Cell hasSlowCollisions = Cell.flag("slow collisions");
    private final Cell mayInterrupt = Cell.flag("may interrupt frame");

    private final Features features;
    private final Stopwatch stopwatch;
    private final Cell deadline;
    private final Step leaveFeaturesOut;
    private final Step.Call nextFrame;
    private final List<Step> frameAmidDrawing;
    private final int wholeFrame;
    private final int allowance;
    private final boolean isSteady;

    private DrawingTime(Features features) {
        this.features = features;
        nextFrame = features.nextFrame();
        frameAmidDrawing = features.frameAmidDrawing();
        isSteady = features.isSteady();
        leaveFeaturesOut = features.onlyPictureNext();
        int extraHeight = PlayfieldGeometry.in(features).grid().extraUnits();
        int cycles = features.isDpcPlus() ? DPC_PLUS_CYCLES : STANDARD_CYCLES - extraHeight * CYCLES_IN_A_Y_UNIT;
        wholeFrame = cycles / UNIT;
        // Gravity takes most of a frame. Left to the timer, each compiler's game would scroll at its own pace.
        allowance = features.hasBlock(PhysicsBlocks.PLATFORM::isTypeOf) ? wholeFrame / 3 : wholeFrame;
        stopwatch = Stopwatch.ofFeatures(features);
        deadline = stopwatch.deadline();
    }

    public static DrawingTime in(Features features) {
        return features.link(DrawingTime.class, "", () -> new DrawingTime(features));
    }

    /** Goes ahead of a frame that follows blocks. A steady game first shows a picture alone, if they took too long. */
    public static List<Step> leaveTimeForFeatures(Features features) {
        if (!features.isSteady()) {
            return List.of();
        }
        DrawingTime time = in(features);
        return List.of(
                when(and(not(equal(time.left, 0)), less(TIMER, time.deadline)), time.leaveFeaturesOut, time.nextFrame));
    }

    /** In the frames that have drawing, and in all of a steady game's. */
    public static void allowIntermissions(Features features) {
        for (DrawingTime time : features.all(DrawingTime.class)) {
            Truth hasBegun = not(equal(time.left, 0));
            Intermission.allow(
                    features,
                    new Intermission.Permit(
                            time.mayInterrupt, time.isSteady ? hasBegun : and(time.hasDrawn(), hasBegun)));
        }
    }

    /** Empty for a game that draws nothing long, unless it is to be steady. */
    public static Optional<Lookout> lookoutIn(Features features) {
        return features.ifLinked(DrawingTime.class)
                .map(time -> new Lookout(
                        time.left,
                        time.nextFrame.entry(),
                        time::look,
                        time.isSteady,
                        features.ifLinked(Curtain.class)
                                .map(curtain -> new Lookout.Title(curtain.position(), time.stopwatch.timesTitles()))));
    }

    /** Goes with drawing that is short, but may be done many times over. Only the timer can hold that up. */
    Step note() {
        return when(equal(left, allowance), assign(left, allowance - 1));
    }

    /** The same, for pixels that may turn out to be few. Those never hold the game up, however late the frame is. */
    Step count(int pixels) {
        return new Step.If(
                less(sparePixels, literal(pixels)), List.of(note()), List.of(increase(sparePixels, -pixels)));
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

    /** Whether any frame has time for so much. */
    boolean alwaysFits(int cycles) {
        return cycles + CROWDED_CYCLES <= wholeFrame * UNIT;
    }

    /** Work that the kernel can only do at one go, and a slower way for a frame that has no time for that. */
    List<Step> atOnce(int cycles, List<Step> quickly, Supplier<List<Step>> inPieces) {
        if (alwaysFits(cycles)) {
            return inOrder(take(cycles), quickly);
        }
        return fitsAlone(cycles)
                ? inOrder(
                        take(cycles),
                        List.of(new Step.If(isTooLateFor(literal(units(cycles))), inPieces.get(), quickly)))
                : inPieces.get();
    }

    /** A loop that fits in a frame is begun where it does, so that it is seldom seen half done. */
    Plan plan(int mostRounds, int cyclesEach) {
        int cycles = mostRounds * cyclesEach;
        if (!fitsAlone(cycles) || cycles > allowance * UNIT) {
            return new Plan(take(cyclesEach), takeForPiece(cyclesEach + 2 * UNIT));
        }
        Value round = literal(units(cyclesEach));
        Step look = when(isTooLateFor(round), waitAFrame(round));
        return new Plan(take(cycles), alwaysFits(cycles) ? List.of() : List.of(look));
    }

    @Override
    public Stage stage() {
        return Stage.TIMING;
    }

    @Override
    public boolean goesWithEveryPicture() {
        return true;
    }

    @Override
    public List<Step> setUp() {
        return List.of(
                assign(left, 0),
                Steps.set(hasSlowCollisions, features.surgeIn(stage -> stage == Stage.COLLISIONS) > 0));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Time what follows, which long drawing must leave room for",
                List.of(when(equal(left, 0), Stopwatch.windUp()), stopwatch.start()));
    }

    @Override
    public List<Step> afterPicture() {
        return section("Long drawing can go on", List.of(assign(left, allowance), assign(sparePixels, SPARE_PIXELS)));
    }

    private List<Step> take(Value units, Value wanted) {
        return List.of(when(
                not(equal(left, 0)),
                when(or(atLeast(wanted, left), isTooLateFor(units)), waitAFrame(units)),
                assign(left, minus(left, units))));
    }

    /** After slow blocks there may be no time even for the features, and after those none for the drawing. */
    private List<Step> waitAFrame(Value units) {
        Truth isStillLate = and(isSet(hasSlowCollisions), and(less(TIMER, AFTER_SLOW_COLLISIONS), isTooLateFor(units)));
        return inOrder(
                List.of(when(less(TIMER, deadline), leaveFeaturesOut), Steps.set(mayInterrupt, true)),
                frameAmidDrawing,
                List.of(isSteady ? look(SPARED_CYCLES) : when(isStillLate, leaveFeaturesOut, nextFrame)));
    }

    /** Nothing moves in the extra picture, so the blocks that follow it miss no press of a button and no wall. */
    private Step look(int cycles) {
        if (isSteady) {
            int ticks = Math.min(cycles, LONGEST_BLOCK_IF_STEADY) / (UNIT * UNITS_IN_A_TICK);
            return when(
                    and(not(equal(left, 0)), less(TIMER, LAST_TICK_FOR_BLOCKS + ticks)), leaveFeaturesOut, nextFrame);
        }
        return when(
                and(hasDrawn(), isTooLateFor(literal(Math.min(cycles, LONGEST_BLOCK) / UNIT))),
                leaveFeaturesOut,
                nextFrame);
    }

    private Truth hasDrawn() {
        return not(equal(left, allowance));
    }

    private Truth isTooLateFor(Value units) {
        return less(minus(TIMER, dividedBy(units, UNITS_IN_A_TICK)), deadline);
    }

    private boolean fitsAlone(int cycles) {
        return cycles + (Stopwatch.LAST_TICK - Byte.MAX_VALUE) * UNITS_IN_A_TICK * UNIT < wholeFrame * UNIT;
    }

    private int units(int cycles) {
        return Math.min(allowance - 1, (cycles + UNIT - 1) / UNIT);
    }
}
