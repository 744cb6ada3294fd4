package dev.woodgrain.codegen.generator.program;

import java.util.List;

/**
 * Steps with a way in. Every path through them ends in a return or a jump.
 *
 * @param heading the comment above it in the Basic
 */
public record Routine(Mark entry, String heading, Site site, List<Step> body) {
    /** Where in the cartridge a routine belongs. */
    public enum Site {
        ANYWHERE,
        /** It leans on the kernel so much that it should share the kernel's bank, if there is room. */
        NEAR_KERNEL,
        /** It must share the standard kernel's bank. The DPC+ kernel's has no room, so there it goes anywhere. */
        WITH_KERNEL,
        /** The kernel calls it before each picture. */
        VBLANK,
        /** The kernel calls it between the playfield and the score. */
        MINIKERNEL;

        /** A program has a call to such a routine on either side of each picture, which the Basic leaves out. */
        public boolean isHook() {
            return this == VBLANK || this == MINIKERNEL;
        }

        public boolean isBinding() {
            return this != ANYWHERE && this != NEAR_KERNEL;
        }
    }

    public Routine(Mark entry, String heading, boolean nearKernel, List<Step> body) {
        this(entry, heading, nearKernel ? Site.NEAR_KERNEL : Site.ANYWHERE, body);
    }

    /** A routine that returns after its steps. */
    public static Routine returning(Mark entry, String heading, boolean nearKernel, List<Step> steps) {
        return new Routine(entry, heading, nearKernel, Steps.inOrder(steps, List.of(new Step.Return())));
    }

    public Routine at(Site changed) {
        return new Routine(entry, heading, changed, body);
    }

    public Routine rewrittenBy(Rewriter rewriter) {
        return withBody(rewriter.steps(body));
    }

    public Routine withBody(List<Step> changed) {
        return new Routine(entry, heading, site, changed);
    }
}
