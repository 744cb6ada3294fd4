package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Lookout;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Has the frames of title pages timed too, but only in a game that can draw while it shows one. Few do. */
final class Backstage {
    private Backstage() {}

    static Program timedIfNeeded(Program program, Lookout lookout) {
        return lookout.title()
                .filter(title -> lookout.isEverywhere() || drawsBehind(title, program, lookout))
                .map(title ->
                        program.withSetUp(Steps.inOrder(program.setUp(), List.of(Steps.set(title.isTimed(), true)))))
                .orElse(program);
    }

    /** A change of state takes the page away, so one state must do both. */
    private static boolean drawsBehind(Lookout.Title title, Program program, Lookout lookout) {
        Set<Mark> called = program.called();
        return program.routines().stream()
                .filter(routine -> !called.contains(routine.entry()))
                .map(state -> withCallees(state, program, lookout.frame()))
                .anyMatch(steps -> steps.writes().contains(lookout.allowance())
                        && steps.all(Step.Assign.class).stream()
                                .anyMatch(assign ->
                                        assign.target().equals(title.page()) && !Values.is(assign.value(), 0)));
    }

    private static Contents withCallees(Routine first, Program program, Mark frame) {
        Function<Contents, List<Mark>> calls = steps ->
                steps.callees().stream().filter(callee -> callee != frame).toList();
        return Contents.of(program.reachedFrom(first.entry(), calls).stream()
                .flatMap(routine -> routine.body().stream())
                .toList());
    }
}
