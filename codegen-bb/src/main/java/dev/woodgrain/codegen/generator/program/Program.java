package dev.woodgrain.codegen.generator.program;

import java.util.List;
import java.util.Set;

/**
 * A whole game.
 *
 * @param setUp gives things their first values, and runs before the first routine
 * @param routines the game starts in the first
 */
public record Program(List<Step> setUp, List<Routine> routines, Set<Need> needs) {
    /** What the game asks of the kernel. */
    public enum Need {
        SCORE,
        BARS,
        PADDLES
    }

    public Program rewrittenBy(Rewriter rewriter) {
        return new Program(
                rewriter.steps(setUp),
                routines.stream().map(routine -> routine.rewrittenBy(rewriter)).toList(),
                needs);
    }

    public Program withRoutines(List<Routine> changed) {
        return new Program(setUp, changed, needs);
    }

    public Contents contents() {
        return Contents.of(Steps.inOrder(
                setUp,
                routines.stream().flatMap(routine -> routine.body().stream()).toList()));
    }
}
