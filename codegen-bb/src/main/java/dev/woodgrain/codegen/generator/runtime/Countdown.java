package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.List;

/** A number that goes down by one in each frame until it is 0. */
public final class Countdown implements Feature {
    private final Cell framesLeft;

    private Countdown(boolean big) {
        framesLeft = Cell.number("timer", big);
    }

    public static Countdown in(Features features, Id block, boolean big) {
        return features.link(Countdown.class, block, () -> new Countdown(big));
    }

    public Cell framesLeft() {
        return framesLeft;
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(framesLeft, 0));
    }

    @Override
    public List<Step> beforePicture() {
        return section("Run a timer down", List.of(when(not(equal(framesLeft, 0)), increase(framesLeft, -1))));
    }
}
