package dev.woodgrain.codegen.generator.motion;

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
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import java.util.List;

/** Lets a movement take its step on one frame out of so many. */
final class Pace {
    private final Cell period;
    private final Cell waited;

    Pace(Cast cast, String movement) {
        period = cast.number(movement + " pace");
        waited = cast.number(movement + " wait");
    }

    Step setUp() {
        return assign(waited, 0);
    }

    Step setTo(Value frames) {
        return assign(period, frames);
    }

    /** Counts a frame each time that it is looked at. */
    Truth isDue() {
        List<Step> count = List.of(increase(waited, 1), when(atLeast(waited, period), assign(waited, 0)));
        return or(less(period, 2), new Truth.After(count, equal(waited, 0)));
    }
}
