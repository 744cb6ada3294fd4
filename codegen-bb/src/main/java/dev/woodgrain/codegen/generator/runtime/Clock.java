package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.List;

/** Counts frames, and starts again after a period of up to 256. It shows 0 after the first picture. */
final class Clock implements Feature {
    static final int WRAPS_BY_ITSELF = 256;

    private final int period;
    private final Cell count;

    Clock(int period) {
        this.period = period;
        count = Cell.number(period == WRAPS_BY_ITSELF ? "frame count" : "frame of " + period);
    }

    Cell count() {
        return count;
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(count, period - 1));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Count the frames",
                List.of(
                        increase(count, 1),
                        when(and(constant(period < WRAPS_BY_ITSELF), equal(count, period)), assign(count, 0))));
    }
}
