package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.List;

/** The six digits, and the routines that add to them a number which is not known when the game is built. */
public final class Scoreboard implements Feature {
    static final int FIRST_COLOUR = 0x0C;

    private final Mark addPoints = new Mark("add points");
    private final Mark addBigPoints = new Mark("add big points");
    private final Cell points = Cell.number("points");
    private final Cell bigPoints = Cell.number("big points", true);

    public Cell colour() {
        return Hardware.named("scorecolor");
    }

    /** Sets the score to the value, or adds the value to it. The value may itself read the score. */
    public List<Step> add(Value value, boolean big, boolean toZero) {
        return inOrder(
                List.of(assign(big ? bigPoints : points, value)),
                toZero ? List.of(new KernelStep.SetScore(0)) : List.of(),
                List.of(new Step.Call(big ? addBigPoints : addPoints)));
    }

    /** Counted from 1 at the left. */
    public Value digit(int place) {
        Value pair = new Place.Item(Hardware.named("score"), Values.literal((place - 1) / 2));
        return place % 2 == 1 ? Values.dividedBy(pair, 16) : Values.masked(pair, 15);
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(colour(), Values.hex(FIRST_COLOUR)));
    }

    @Override
    public List<Routine> routines() {
        Snippet small = Snippet.of("add-points", "points").with("Points", points);
        Snippet big = Snippet.of("add-big-points", "big points")
                .with("BigPoints", bigPoints)
                .with("Points", points)
                .withPart("AddPoints", () -> List.of(new Step.Call(addPoints)));
        return List.of(
                Routine.returning(addBigPoints, "Adds a big number to the score", false, big.steps()),
                Routine.returning(addPoints, "Adds a number to the score", false, small.steps()));
    }
}
