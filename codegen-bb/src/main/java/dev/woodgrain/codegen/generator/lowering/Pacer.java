package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Lookout;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * Leaves time for what follows long drawing in the same frame. It cuts the blocks that can follow into stretches of
 * some hundred cycles, and puts a look at the timer ahead of each. A picture can be shown only between blocks, or
 * ahead of a call in a condition, which might have waited anyway.
 *
 * <p>Each routine is gone through backwards, since a look must know how far it is to the next.
 */
final class Pacer {
    /** A look takes about 40 bytes, and a frame may have to end as much too soon as its stretch is long. */
    private static final int STRETCH = 400;

    /** What drawing itself leaves. */
    private static final int LEFT_OVER = 100;

    /** From the start of a block that looks at the timer itself to its first look. */
    private static final int TO_OWN_LOOK = 150;

    /** What a drawing routine can take before its first look, such as for a square root. */
    private static final int INSIDE_ROUTINE = 450;

    /** A shorter subroutine gets no looks, which might have it copied into its callers to save stack. */
    private static final int LONG_SUBROUTINE = 900;

    private final Lookout lookout;
    private final Cycles cycles;
    private final AfterDrawing afterDrawing;
    private final Map<Mark, Contents> routines = new HashMap<>();
    private final Map<Mark, Boolean> looking = new HashMap<>();
    private final Map<Mark, Integer> neededAt = new HashMap<>();

    /** The most cycles from here to the next look or picture. */
    private int needed;

    /** How many of those lie beyond the end of the arm that this is in, and are for the blocks around it to see to. */
    private int beyondArm;

    private boolean isAfterDrawing;

    private Pacer(Program program, Lookout lookout) {
        this.lookout = lookout;
        cycles = new Cycles(program, lookout.frame());
        afterDrawing = new AfterDrawing(program, lookout);
        looking.put(lookout.frame(), false);
        for (Routine routine : program.routines()) {
            routines.put(routine.entry(), Contents.of(routine.body()));
            int picture = routine.body().indexOf(new Step.Call(lookout.frame()));
            if (picture > 0 && routine.body().get(picture - 1) instanceof Mark top) {
                neededAt.put(top, 0);
            }
        }
    }

    static Program paced(Program program, Lookout lookout) {
        Pacer pacer = new Pacer(program, lookout);
        Set<Mark> called = program.called();
        return program.withRoutines(program.routines().stream()
                .map(routine -> pacer.getsLooks(routine.entry(), called.contains(routine.entry()))
                        ? pacer.routine(routine)
                        : routine)
                .toList());
    }

    private boolean getsLooks(Mark entry, boolean isCalled) {
        return hasBlocks(entry) && afterDrawing.includes(entry) && (!isCalled || looksItself(entry));
    }

    private Routine routine(Routine routine) {
        startStretch(0);
        return routine.withBody(steps(routine.body()));
    }

    private List<Step> steps(List<Step> steps) {
        List<Step> paced = new ArrayList<>();
        for (int at = steps.size() - 1; at >= 0; at--) {
            paced.addAll(0, step(steps.get(at)));
        }
        return paced;
    }

    private List<Step> step(Step step) {
        if (step instanceof Step.FromBlock from) {
            return List.of(block(from));
        }
        if (step instanceof Step.Section section) {
            return List.of(new Step.Section(section.heading(), inside(section.steps())));
        }
        return step instanceof Step.If test && Contents.of(test).has(Step.FromBlock.class)
                ? List.of(test(test))
                : atOneGo(List.of(step));
    }

    private List<Step> inside(List<Step> steps) {
        return Contents.of(steps).has(Step.FromBlock.class) ? steps(steps) : atOneGo(steps);
    }

    private Step block(Step.FromBlock from) {
        boolean outer = isAfterDrawing;
        isAfterDrawing = afterDrawing.includes(from.block());
        List<Step> steps = inside(from.steps());
        if (!isAfterDrawing) {
            startStretch(0);
        } else if (needed - beyondArm >= STRETCH) {
            steps = Steps.inOrder(List.of(look(needed)), steps);
            startStretch(0);
        }
        isAfterDrawing = outer;
        return new Step.FromBlock(from.block(), steps);
    }

    private Step test(Step.If test) {
        int afterwards = needed;
        int outer = beyondArm;
        beyondArm = afterwards;
        List<Step> then = steps(test.then());
        int inThen = needed;
        needed = afterwards;
        beyondArm = afterwards;
        List<Step> otherwise = steps(test.otherwise());
        needed = Math.max(needed, inThen) + cycles.of(new SlowParts(Truth.After::truth).truth(test.condition()));
        beyondArm = Math.min(outer, needed);
        return new Step.If(new SlowParts(this::withLook).truth(test.condition()), then, otherwise);
    }

    /** For steps with no blocks among them. */
    private List<Step> atOneGo(List<Step> steps) {
        Contents contents = Contents.of(steps);
        followJumps(steps, contents);
        List<Step> paced;
        if (looksItself(contents)) {
            boolean needsLook = needed > LEFT_OVER && (isAfterDrawing || afterDrawing.draws(contents));
            paced = needsLook ? Steps.inOrder(steps, List.of(look(needed))) : steps;
            startStretch(TO_OWN_LOOK + (lookout.isEverywhere() ? preparation(steps) : 0));
        } else {
            needed += cycles.of(new SlowParts(Truth.After::truth).steps(steps));
            paced = new SlowParts(this::withLook).steps(steps);
        }
        contents.all(Mark.class).forEach(mark -> neededAt.putIfAbsent(mark, needed));
        return paced;
    }

    /** What steps that look at the timer take before they do, such as for working out a circle's bounds. */
    private int preparation(List<Step> steps) {
        return INSIDE_ROUTINE
                + cycles.of(steps.stream()
                        .takeWhile(step -> !looksItself(Contents.of(step)))
                        .toList());
    }

    private void followJumps(List<Step> steps, Contents contents) {
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last instanceof Step.Jump || last instanceof Step.Return) {
            startStretch(0);
        }
        for (Step.Jump jump : contents.all(Step.Jump.class)) {
            if (neededAt.containsKey(jump.target())) {
                needed = Math.max(needed, neededAt.get(jump.target()));
            } else if (!contents.all(Mark.class).contains(jump.target())) {
                // It goes back, or to another state. A look is due, and there will be another within a stretch.
                needed = Math.max(needed, STRETCH);
                beyondArm = Math.min(beyondArm, needed - STRETCH);
            }
        }
    }

    private Truth withLook(Truth.After slow) {
        Contents contents = Contents.of(slow.steps());
        if (!isAfterDrawing && !afterDrawing.draws(contents)) {
            return slow;
        }
        return new Truth.After(
                looksItself(contents)
                        ? Steps.inOrder(slow.steps(), List.of(look(needed)))
                        : Steps.inOrder(List.of(look(cycles.of(slow.steps()) + needed)), slow.steps()),
                slow.truth());
    }

    private void startStretch(int length) {
        needed = length;
        beyondArm = 0;
    }

    private Step look(int length) {
        return lookout.look().apply(length);
    }

    private boolean hasBlocks(Mark entry) {
        return Objects.requireNonNull(routines.get(entry)).has(Step.FromBlock.class);
    }

    private boolean looksItself(Contents steps) {
        return (steps.reads().contains(Hardware.TIMER) && steps.callees().contains(lookout.frame()))
                || steps.all(Step.Call.class).stream().anyMatch(call -> looksItself(call.entry()));
    }

    private boolean looksItself(Mark entry) {
        // Not computeIfAbsent: one routine calls another.
        Boolean looks = looking.get(entry);
        if (looks == null) {
            looks = (hasBlocks(entry) && cycles.ofRoutine(entry) > LONG_SUBROUTINE)
                    || looksItself(Objects.requireNonNull(routines.get(entry)));
            looking.put(entry, looks);
        }
        return looks;
    }

    /** Changes the parts of conditions that call something slow. They are seldom reached, so each has its own look. */
    private final class SlowParts extends Rewriter {
        private final Function<Truth.After, Truth> change;

        SlowParts(Function<Truth.After, Truth> change) {
            this.change = change;
        }

        @Override
        public Truth truth(Truth truth) {
            if (truth instanceof Truth.After after) {
                Contents contents = Contents.of(after.steps());
                if (looksItself(contents) || (contents.has(Step.Call.class) && cycles.of(after.steps()) >= STRETCH)) {
                    return change.apply(new Truth.After(after.steps(), truth(after.truth())));
                }
            }
            return super.truth(truth);
        }
    }
}
