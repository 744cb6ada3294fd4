package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import java.util.List;

/** Notices when a block is reached after a whole frame in which it was not. */
public final class ReachedWatch implements Feature {
    private final Cell now = Cell.flag("reached now");
    private final Cell before = Cell.flag("reached before");

    private final Cell isAmidDrawing;

    ReachedWatch(Cell isAmidDrawing) {
        this.isAmidDrawing = isAmidDrawing;
    }

    public Truth isReachedAnew() {
        return and(isClear(now), isClear(before));
    }

    public Step noteReached() {
        return set(now, true);
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(set(now, false), set(before, false), set(isAmidDrawing, false));
    }

    @Override
    public List<Step> beforePicture() {
        return List.of(when(isClear(isAmidDrawing), set(before, isSet(now)), set(now, false)));
    }
}
