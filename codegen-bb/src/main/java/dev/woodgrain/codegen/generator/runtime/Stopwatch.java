package dev.woodgrain.codegen.generator.runtime;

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
import java.util.List;

/** Times features that run ahead of each picture, so that what comes before them can leave them as long. */
public final class Stopwatch implements Feature {
    /** The timer ends a frame at 127. A few ticks more are for getting to the kernel. */
    public static final int LAST_TICK = 132;

    private static final int MOST_TICKS = 24;
    /** A steady game gives the features a frame of their own if they need it. */
    private static final int MOST_TICKS_IF_STEADY = 36;

    /** Its deadlines follow the quiet frames closely, and must still leave time to get to an intermission. */
    private static final int SPARE_TICKS_IF_STEADY = 3;

    /** What getting to a title page takes, which the rest's stopwatch does not time. */
    private static final int TITLE_TICKS = 2;

    private static final int FRAMES_TO_FORGET_A_TICK = 8;

    private final Cell deadline;
    private final Cell ticks;
    private final Cell timesTitles = Cell.flag("times title pages");
    private final boolean hasLeeway;
    private final int earliestDeadline;
    private final int lastTick;
    private final int firstDeadline;
    private final List<Step> forgetting;

    private Stopwatch(Features features, String whoseDeadline, String whoseTicks, int lastTick, int firstDeadline) {
        deadline = Cell.number(whoseDeadline + " deadline");
        ticks = Cell.number(whoseTicks + " ticks");
        this.lastTick = lastTick + (features.isSteady() ? SPARE_TICKS_IF_STEADY : 0);
        this.firstDeadline = firstDeadline;
        hasLeeway = Leeway.isIn(features);
        earliestDeadline = this.lastTick + (features.isSteady() ? MOST_TICKS_IF_STEADY : MOST_TICKS);
        forgetting = features.isSteady() ? List.of(forget(features)) : List.of();
    }

    /** For all of them. Its deadline is 0 until the first picture. */
    public static Stopwatch ofFeatures(Features features) {
        return features.link(
                Stopwatch.class, "features", () -> new Stopwatch(features, "drawing", "feature", LAST_TICK, 0));
    }

    /** For those that no {@link Intermission} can interrupt. */
    static Stopwatch ofRest(Features features, int spareTicks) {
        int lastTick = LAST_TICK + spareTicks;
        return features.link(
                Stopwatch.class,
                "rest",
                () -> new Stopwatch(features, "feature", "rest", lastTick, lastTick + TITLE_TICKS));
    }

    /** The timer's value at which the features must begin, going by the longest that they have taken. */
    public Cell deadline() {
        return deadline;
    }

    public Cell timesTitles() {
        return timesTitles;
    }

    /** Before the first picture, nothing else has started the timer. */
    public static Step windUp() {
        return assign(Hardware.named("TIM64T"), LAST_TICK + MOST_TICKS);
    }

    /** Takes the first reading. */
    public Step start() {
        return assign(ticks, TIMER);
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
        return List.of(assign(deadline, firstDeadline), set(timesTitles, false));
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
                assign(ticks, plus(minus(ticks, TIMER), lastTick)),
                when(and(less(deadline, ticks), less(ticks, earliestDeadline)), assign(deadline, ticks)));
        return section("Note how long that took", inOrder(forgetting, reading));
    }

    /** One slow frame must not slow a steady game down for good. */
    private Step forget(Features features) {
        Truth isDue = equal(masked(features.frameCount(), FRAMES_TO_FORGET_A_TICK - 1), 0);
        return when(and(isDue, atLeast(deadline, lastTick)), increase(deadline, -1));
    }
}
