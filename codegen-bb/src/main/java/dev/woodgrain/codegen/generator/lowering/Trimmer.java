package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Takes out whatever the game cannot reach or never looks at. The runtime features are written for every case, and it
 * is this pass that makes a game pay only for the cases that it has.
 */
final class Trimmer extends Folder {
    private static final int MOST_ROUNDS = 32;

    private final Set<Mark> targets;
    private final Set<Cell> lookedAt;
    private final Set<Mark> idleRoutines;

    private Trimmer(Contents program, List<Routine> routines) {
        super(program);
        idleRoutines = routines.stream()
                .filter(routine -> routine.site() == Routine.Site.ANYWHERE
                        && routine.body().equals(List.of(new Step.Return())))
                .map(Routine::entry)
                .collect(Collectors.toSet());
        targets = new HashSet<>(program.targets());
        lookedAt = lookedAt(program);
    }

    static Program trim(Program whole) {
        return trim(whole, List.of());
    }

    /** Keeps what some steps will need that are yet to be put in. */
    static Program trim(Program whole, List<Step> toCome) {
        Program program = reachable(whole);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Program trimmed = reachable(program.rewrittenBy(new Trimmer(
                    program.withSetUp(Steps.inOrder(program.setUp(), toCome)).contents(), program.routines())));
            trimmed = StartUp.withoutOverwrittenDefaults(trimmed);
            if (trimmed.equals(program)) {
                break;
            }
            program = trimmed;
        }
        return program;
    }

    private static Program reachable(Program program) {
        return program.withRoutines(
                program.reachedFrom(program.routines().get(0).entry(), Contents::targets));
    }

    /** A counter that is read only to count it on is not looked at. */
    private static Set<Cell> lookedAt(Contents program) {
        Map<Cell, Integer> reads = new HashMap<>();
        program.reads().forEach(cell -> reads.merge(cell, 1, Integer::sum));
        for (Step.Assign assign : program.all(Step.Assign.class)) {
            if (isPure(assign)) {
                Cell cell = assign.target().cell();
                reads.merge(cell, -Collections.frequency(Contents.of(assign).reads(), cell), Integer::sum);
            }
        }
        reads.values().removeIf(count -> count == 0);
        return reads.keySet();
    }

    private static boolean isPure(Step step) {
        Contents contents = Contents.of(step);
        return !contents.has(Value.NextRandom.class)
                && contents.reads().stream().noneMatch(Hardware::isPort)
                && contents.all(Step.class).size() == 1;
    }

    @Override
    public List<Step> steps(List<Step> steps) {
        List<Step> kept = new ArrayList<>();
        boolean reached = true;
        for (Step step : super.steps(steps)) {
            reached |= step instanceof Mark || (!reached && hasLabel(List.of(step)));
            if (step instanceof Mark mark
                    && !kept.isEmpty()
                    && kept.get(kept.size() - 1).equals(new Step.Jump(mark))) {
                kept.remove(kept.size() - 1);
            }
            if (reached) {
                kept.add(step);
                reached = !(step instanceof Step.Jump || step instanceof Step.Return);
            }
        }
        return kept;
    }

    @Override
    public List<Step> step(Step original) {
        Step step = original.map(this);
        if (step instanceof Step.If test) {
            return test(test);
        }
        if (step instanceof Step.Switch choice) {
            return cases(choice);
        }
        return isIdle(step) ? List.of() : List.of(step);
    }

    private boolean isIdle(Step step) {
        if (step instanceof Mark mark) {
            return !targets.contains(mark);
        }
        if (step instanceof Step.Call call) {
            return idleRoutines.contains(call.entry());
        }
        if (step instanceof Step.Section section) {
            return section.steps().isEmpty();
        }
        if (step instanceof Step.FromBlock from) {
            return from.steps().isEmpty();
        }
        if (step instanceof Step.Assign assign
                && assign.target() instanceof Cell
                && assign.target().equals(assign.value())) {
            return true;
        }
        return Contents.writtenBy(step)
                .filter(cell -> cell.owner() == Cell.Owner.WOODGRAIN && !lookedAt.contains(cell) && isPure(step))
                .isPresent();
    }

    private static List<Step> test(Step.If test) {
        if (test.condition() instanceof Truth.Constant known
                && !hasLabel(known.value() ? test.otherwise() : test.then())) {
            return known.value() ? test.then() : test.otherwise();
        }
        if (test.then().isEmpty() && !test.otherwise().isEmpty()) {
            return List.of(Steps.when(Truths.not(test.condition()), test.otherwise()));
        }
        // A function in the condition runs even if nothing hangs on its answer.
        return test.then().isEmpty() && !Contents.of(test).hasEffects() ? List.of() : List.of(test);
    }

    private static boolean hasLabel(List<Step> steps) {
        return Contents.of(steps).all(Mark.class).stream().anyMatch(Mark::isLabel);
    }

    private List<Step> cases(Step.Switch choice) {
        BitSet values = possible().of(choice.selector());
        List<Step.Switch.Case> kept = new ArrayList<>();
        for (int index = 0; index < choice.cases().size(); index++) {
            int first =
                    values.nextSetBit(index == 0 ? 0 : choice.cases().get(index).from());
            boolean isLast = index == choice.cases().size() - 1;
            if (isLast
                    ? first >= 0 || kept.isEmpty()
                    : first >= 0 && first < choice.cases().get(index + 1).from()) {
                kept.add(choice.cases().get(index));
            }
        }
        return kept.size() == 1 ? kept.get(0).steps() : List.of(new Step.Switch(choice.selector(), kept));
    }
}
