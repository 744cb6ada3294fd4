package dev.woodgrain.codegen.generator.runtime;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** The routine that looks for a lit playfield pixel under a point, shared by everything that is fired. */
final class Probe implements Feature {
    private final Mark entry = new Mark("probe playfield");
    private final Cell x = Cell.number("probe x");
    private final Cell y = Cell.number("probe y");
    private final Cell lit = Cell.number("probe is lit");

    /** Lets a snippet use it. */
    Snippet offerTo(Snippet snippet) {
        return snippet.with("ProbeX", x)
                .with("ProbeY", y)
                .with("Lit", lit)
                .withPart("Probe", () -> List.of(new Step.Call(entry)));
    }

    Truth isLit(Value atX, Value atY) {
        return new Truth.After(
                List.of(Steps.assign(x, atX), Steps.assign(y, atY), new Step.Call(entry)), Truths.equal(lit, 1));
    }

    @Override
    public Stage stage() {
        return Stage.FIRE;
    }

    @Override
    public List<Routine> routines() {
        List<Step> steps = offerTo(Snippet.of("probe", "probe")).steps();
        return List.of(
                Routine.returning(entry, "Looks for a lit playfield pixel under a missile or the ball", true, steps));
    }
}
