package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * A whole game.
 *
 * @param setUp gives things their first values, and runs before the first routine
 * @param routines the game starts in the first
 */
public record Program(List<Step> setUp, List<Routine> routines, Target target) {
    /** What the game asks of the kernel. */
    public enum Need {
        SCORE,
        BARS,
        /** A minikernel draws the score and the bars from their usual bytes, and the kernel does not. */
        OWN_SCORE,
        PADDLES(KernelOption.NO_BLANK_LINES, KernelOption.READ_PADDLE),
        NO_BLANK_LINES(KernelOption.NO_BLANK_LINES),
        PLAYER_0_COLOURS(KernelOption.PLAYER_COLOURS, KernelOption.PLAYER1_COLOURS),
        PLAYER_1_COLOURS(KernelOption.PLAYER1_COLOURS),
        PLAYFIELD_COLOURS(KernelOption.PF_COLOURS),

        /** The playfield's row below the screen, which otherwise holds variables. */
        HIDDEN_ROW,

        /** The steps were chosen by whether there is a Superchip, so one cannot be added afterwards. */
        KNOWN_SUPERCHIP;

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<KernelOption> kernelOptions;

        Need(KernelOption... kernelOptions) {
            this.kernelOptions = List.of(kernelOptions);
        }

        List<KernelOption> kernelOptions() {
            return kernelOptions;
        }
    }

    public Program rewrittenBy(Rewriter rewriter) {
        return new Program(
                rewriter.steps(setUp),
                routines.stream().map(routine -> routine.rewrittenBy(rewriter)).toList(),
                target);
    }

    public Program withSetUp(List<Step> changed) {
        return new Program(changed, routines, target);
    }

    public Program withOptions(Options changed) {
        return new Program(
                setUp, routines, new Target(changed, target.needs(), target.constants(), target.displayRam()));
    }

    public Program withRoutines(List<Routine> changed) {
        return new Program(setUp, changed, target);
    }

    /** The entries of the routines that something calls. The others are jumped to, if they are reached at all. */
    public Set<Mark> called() {
        return Set.copyOf(contents().callees());
    }

    /** The routine with this entry and all that it leads to by some kind of link, in the order of the program. */
    public List<Routine> reachedFrom(Mark entry, Function<Contents, List<Mark>> links) {
        Map<Mark, Routine> unreached = new HashMap<>();
        routines.forEach(routine -> unreached.put(routine.entry(), routine));
        Deque<Mark> toVisit = new ArrayDeque<>(List.of(entry));
        while (!toVisit.isEmpty()) {
            Routine routine = unreached.remove(toVisit.pop());
            if (routine != null) {
                toVisit.addAll(links.apply(Contents.of(routine.body())));
            }
        }
        return routines.stream()
                .filter(routine -> !unreached.containsKey(routine.entry()))
                .toList();
    }

    public Contents contents() {
        return Contents.of(Steps.inOrder(
                setUp,
                routines.stream().flatMap(routine -> routine.body().stream()).toList()));
    }
}
