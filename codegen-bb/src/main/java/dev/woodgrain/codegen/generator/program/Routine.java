package dev.woodgrain.codegen.generator.program;

import java.util.List;

/**
 * Steps with a way in. Every path through them ends in a return or a jump.
 *
 * @param heading the comment above it in the Basic
 * @param nearKernel whether it leans on the kernel so much that it should share the kernel's bank
 */
public record Routine(Mark entry, String heading, boolean nearKernel, List<Step> body) {
    /** A routine that returns after its steps. */
    public static Routine returning(Mark entry, String heading, boolean nearKernel, List<Step> steps) {
        return new Routine(entry, heading, nearKernel, Steps.inOrder(steps, List.of(new Step.Return())));
    }

    public Routine rewrittenBy(Rewriter rewriter) {
        return withBody(rewriter.steps(body));
    }

    public Routine withBody(List<Step> changed) {
        return new Routine(entry, heading, nearKernel, changed);
    }
}
