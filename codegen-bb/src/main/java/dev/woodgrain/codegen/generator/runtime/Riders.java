package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** Adds up how far the playfield has scrolled since the last picture, for the sprites that go with it. */
public final class Riders implements Feature {
    private final Cell distance = Cell.number("scrolled");

    private Riders() {}

    public static Riders in(Features features) {
        return features.link(Riders.class, "", Riders::new);
    }

    /** In the steps of a sprite's y; up wraps below 0. It costs nothing in a game in which no sprite rides. */
    public Step scrolledBy(Value down) {
        return assign(distance, plus(distance, down));
    }

    public Value distance() {
        return distance;
    }

    @Override
    public Stage stage() {
        return Stage.AFTER_RIDE;
    }

    @Override
    public boolean goesWithEveryPicture() {
        return true;
    }

    @Override
    public List<Step> setUp() {
        return beforePicture();
    }

    @Override
    public List<Step> beforePicture() {
        return List.of(assign(distance, 0));
    }
}
