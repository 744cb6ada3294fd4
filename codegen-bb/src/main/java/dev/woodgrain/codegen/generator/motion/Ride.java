package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Riders;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;

/** A sprite that goes up and down with the playfield. */
public final class Ride implements Feature {
    private final Mover mover;
    private final Value scrolled;
    private final Cell rides;

    private Ride(Mover mover, Riders riders) {
        this.mover = mover;
        scrolled = riders.distance();
        rides = mover.cast().flag("rides");
    }

    public static Ride of(Features features, Mover mover) {
        return features.link(Ride.class, mover, () -> new Ride(mover, Riders.in(features)));
    }

    public Step turn(Truth on) {
        return set(rides, on);
    }

    public Truth isOn() {
        return isSet(rides);
    }

    @Override
    public Stage stage() {
        return Stage.RIDE;
    }

    @Override
    public List<Step> setUp() {
        return mover.cast().setUp(List.of(set(rides, false)));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Move " + mover.name() + " with the playfield",
                mover.cast().forEach(List.of(when(isOn(), assign(mover.y(), plus(mover.y(), scrolled))))));
    }
}
