package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** What goes with every {@code drawscreen}: the routines that the kernel calls, and on DPC+ the heights of rows. */
final class KernelCalls extends Rewriter {
    private static final int ELEVEN_ROWS = 16;

    private final SortedMap<Integer, Value> rowSteps = new TreeMap<>();
    private final List<Step> hookCalls = new ArrayList<>();
    private final List<Step> before = new ArrayList<>();
    private final List<Step> after = new ArrayList<>();

    KernelCalls() {
        List.of(0, 1, 2, 3).forEach(column -> setRowStep(column, literal(ELEVEN_ROWS)));
        List.of(4, 6).forEach(colours -> setRowStep(colours, literal(0)));
    }

    void setRowStep(int fetcher, Value step) {
        rowSteps.put(fetcher, step);
    }

    Program complete(Program program, List<Step> vblank, List<Step> minikernel) {
        List<Routine> routines = new ArrayList<>(program.routines());
        routines.addAll(hook("before picture", "What the kernel runs before the picture", Routine.Site.VBLANK, vblank));
        routines.addAll(hook(
                "below playfield", "What the kernel draws below the playfield", Routine.Site.MINIKERNEL, minikernel));
        if (program.target().isDpcPlus()) {
            // Writing a step also clears its fraction, without which the rows would jitter.
            rowSteps.forEach((fetcher, step) -> before.add(assign(Hardware.fetcher(fetcher, "FRACINC"), step)));
        }
        if (program.target().isDpcPlus() && !minikernel.isEmpty()) {
            before.add(assembly(
                    "  tsx ; The minikernel returns from drawscreen by itself.", "  dex", "  dex", "  stx aux4"));
            after.add(
                    assembly("  nop ; Keeps an optimiser from making drawscreen a jump, with no way back of its own."));
        }
        return before.isEmpty() && hookCalls.isEmpty()
                ? program
                : program.withRoutines(routines).rewrittenBy(this);
    }

    @Override
    public List<Step> step(Step step) {
        return step instanceof KernelStep.DrawScreen
                ? inOrder(before, hookCalls, List.of(step), hookCalls, after)
                : super.step(step);
    }

    private static Step assembly(String... lines) {
        return Assembly.ofLines(List.of(lines)).step();
    }

    private List<Routine> hook(String name, String heading, Routine.Site site, List<Step> steps) {
        if (steps.isEmpty()) {
            return List.of();
        }
        Mark entry = new Mark(name);
        hookCalls.add(new Step.Call(entry));
        return List.of(Routine.returning(entry, heading, true, steps).at(site));
    }
}
