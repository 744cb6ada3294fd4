package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import java.util.List;

/** For a game that is built without sound, takes out whatever sets a channel's volume. */
final class Silence extends Rewriter {
    private Silence() {}

    static Program imposed(Program program) {
        return program.target().options().muted() ? program.rewrittenBy(new Silence()) : program;
    }

    @Override
    public List<Step> step(Step step) {
        return step instanceof Step.Assign assign && isVolume(assign.target().cell())
                // The value is still worked out if that does something, as a random number does.
                ? List.of(Steps.assign(Cell.nameless(), assign.value()))
                : super.step(step);
    }

    private static boolean isVolume(Cell cell) {
        return cell.owner() == Cell.Owner.KERNEL && cell.name().startsWith("AUDV");
    }
}
