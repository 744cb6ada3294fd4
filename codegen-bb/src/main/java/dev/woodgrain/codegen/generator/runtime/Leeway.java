package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import java.util.List;

/**
 * Keeps the picture of a crowded game steady by putting off work that can wait, if the frame is late. Once much has
 * been put off, a picture is shown twice, which leaves time for it all.
 */
public final class Leeway implements Feature {
    /** What can wait, in the order in which a frame comes to it. */
    public enum Work {
        FLIGHT(768, 8),
        ANIMATION(640, 1),
        ROW_COLOURS(384, 1);

        /** For the work itself, and for what cannot wait and still has to follow. */
        private final int cycles;

        private final int urgency;

        Work(int cycles, int urgency) {
            this.cycles = cycles;
            this.urgency = urgency;
        }
    }

    /** The timer's value by which the blocks must be over, to leave time for what cannot wait. */
    public static final int DEADLINE = 142;

    /** Enough for a bounce, or for a dozen ordinary blocks. */
    private static final int SPARED_CYCLES = 920;

    private static final int CYCLES_IN_A_TICK = 64;
    private static final int MOST_ARREARS = 48;
    private static final int TICKS_FOR_A_STEP = 3;

    private final Cell arrears = Cell.number("work put off");
    private final List<Step> repeatPicture;

    private Leeway(Features features) {
        repeatPicture = List.of(features.onlyPictureNext(), features.nextFrame());
    }

    /** Makes the game a crowded one. */
    public static void link(Features features) {
        features.link(Leeway.class, "", () -> new Leeway(features));
    }

    public static boolean isIn(Features features) {
        return !features.all(Leeway.class).isEmpty();
    }

    /** Goes beside a slow block. A crowded game shows the picture again here, if little of the frame is left. */
    public static List<Step> waitIfLate(Features features) {
        return waitBelow(DEADLINE + SPARED_CYCLES / CYCLES_IN_A_TICK, features);
    }

    /** The same after a frame's last block, so that a shot seldom has to sit out a frame alone. */
    public static List<Step> waitAtEnd(Features features) {
        return waitBelow(DEADLINE + TICKS_FOR_A_STEP, features);
    }

    private static List<Step> waitBelow(int timer, Features features) {
        return features.all(Leeway.class).stream()
                .map(leeway -> when(Truths.less(Hardware.TIMER, timer), leeway.repeatPicture))
                .toList();
    }

    /** Never true in a game that is not crowded. Asking counts the work as put off if it is. */
    public static Truth isLateFor(Features features, Work work) {
        // The frame ends as the timer falls below 128.
        Truth isLate = Truths.less(Hardware.TIMER, Byte.MAX_VALUE + 1 + work.cycles / CYCLES_IN_A_TICK);
        return features.ifLinked(Leeway.class)
                .map(leeway -> Truths.and(
                        isLate, new Truth.After(List.of(increase(leeway.arrears, work.urgency)), Truths.TRUE)))
                .orElse(Truths.FALSE);
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(arrears, 0));
    }

    @Override
    public List<Step> beforeUpdate() {
        return section(
                "Catch up with the work that was put off",
                List.of(when(atLeast(arrears, MOST_ARREARS), inOrder(List.of(assign(arrears, 0)), repeatPicture))));
    }
}
