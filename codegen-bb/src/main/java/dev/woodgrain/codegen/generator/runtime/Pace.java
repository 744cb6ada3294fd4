package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.or;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import java.util.List;

/** Lets a movement take its step on one frame out of so many. */
final class Pace {
    private final Cell period;
    private final Cell waited;

    Pace(String subject) {
        period = Cell.number(subject + " pace");
        waited = Cell.number(subject + " wait");
    }

    Step setUp() {
        return assign(waited, 0);
    }

    Step setTo(int frames) {
        return assign(period, frames);
    }

    /** Counts a frame each time that it is looked at. */
    Truth isDue() {
        List<Step> count = List.of(increase(waited, 1), when(atLeast(waited, period), assign(waited, 0)));
        return or(less(period, 2), new Truth.After(count, equal(waited, 0)));
    }
}
