package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Hardware.TIMER;
import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import java.util.List;

/** Times the features that run ahead of each picture, so that drawing and blocks can leave them as long. */
final class Stopwatch implements Feature {
    /** The timer ends a frame at 127. A few ticks more are for getting to the kernel. */
    static final int LAST_TICK = 132;

    private static final int MOST_TICKS = 24;
    /** A steady game gives the features a frame of their own if they need it. */
    private static final int MOST_TICKS_IF_STEADY = 36;

    private static final int FRAMES_TO_FORGET_A_TICK = 8;

    private final Cell deadline = Cell.number("drawing deadline");
    private final Cell ticks = Cell.number("feature ticks");
    private final Cell timesTitles = Cell.flag("times title pages");
    private final boolean hasLeeway;
    private final int earliestDeadline;
    private final List<Step> forgetting;

    Stopwatch(Features features) {
        hasLeeway = Leeway.isIn(features);
        earliestDeadline = LAST_TICK + (features.isSteady() ? MOST_TICKS_IF_STEADY : MOST_TICKS);
        forgetting = features.isSteady() ? List.of(forget(features)) : List.of();
    }

    /**
     * The timer's value at which the features must begin, going by the longest that they have taken. It is 0 until the
     * first picture.
     */
    Cell deadline() {
        return deadline;
    }

    Cell timesTitles() {
        return timesTitles;
    }

    /** Takes the first reading. Before the first picture, nothing has started the timer. */
    List<Step> start(Truth isFirstPicture) {
        return List.of(
                when(isFirstPicture, assign(Hardware.named("TIM64T"), LAST_TICK + MOST_TICKS)), assign(ticks, TIMER));
    }

    @Override
    public Stage stage() {
        return Stage.MEASURING;
    }

    @Override
    public boolean goesWithEveryPicture() {
        return true;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(deadline, 0), set(timesTitles, false));
    }

    @Override
    public List<Step> beforeCurtain() {
        return List.of(when(isSet(timesTitles), beforePicture()));
    }

    @Override
    public List<Step> beforePicture() {
        if (hasLeeway) {
            // The slowest features then wait by themselves.
            return List.of(assign(deadline, Leeway.DEADLINE));
        }
        List<Step> reading = List.of(
                assign(ticks, plus(minus(ticks, TIMER), LAST_TICK)),
                when(and(less(deadline, ticks), less(ticks, earliestDeadline)), assign(deadline, ticks)));
        return section("Note how long that took", inOrder(forgetting, reading));
    }

    /** One slow frame must not slow a steady game down for good. */
    private Step forget(Features features) {
        Truth isDue = equal(masked(features.frameCount(), FRAMES_TO_FORGET_A_TICK - 1), 0);
        return when(and(isDue, atLeast(deadline, LAST_TICK)), increase(deadline, -1));
    }
}
