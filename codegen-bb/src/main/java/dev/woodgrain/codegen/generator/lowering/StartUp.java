package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows the straight run of steps at the start of the game, to find the defaults that the user's blocks replace
 * before anything has looked at them. Without its default, such a cell is often a constant.
 */
final class StartUp {
    private final Map<Mark, Routine> unvisited = new HashMap<>();
    private final Map<Cell, Step> unseenDefaults = new HashMap<>();
    private final Set<Step> overwritten = Collections.newSetFromMap(new IdentityHashMap<>());

    private StartUp() {}

    static Program withoutOverwrittenDefaults(Program program) {
        StartUp start = new StartUp();
        program.routines().forEach(routine -> start.unvisited.put(routine.entry(), routine));
        for (Step step : program.setUp()) {
            if (!start.follow(step)) {
                start.unseenDefaults.clear();
            }
            if (!(step instanceof Step.Assign assign
                    && (assign.target() instanceof Place.Item
                            || Hardware.isPort(assign.target().cell())))) {
                Contents.writtenBy(step).ifPresent(cell -> start.unseenDefaults.put(cell, step));
            }
        }
        start.enter(program.routines().get(0).entry());
        List<Step> kept = program.setUp().stream()
                .filter(step -> !start.overwritten.contains(step))
                .toList();
        return program.withSetUp(kept);
    }

    /** Each of these says whether the run goes straight on afterwards. */
    private boolean enter(Mark entry) {
        Routine routine = unvisited.remove(entry);
        if (routine == null) {
            return false;
        }
        List<Step> body = routine.body();
        boolean returns = body.get(body.size() - 1) instanceof Step.Return;
        return follow(returns ? body.subList(0, body.size() - 1) : body);
    }

    private boolean follow(List<Step> steps) {
        return steps.stream().allMatch(this::follow);
    }

    private boolean follow(Step step) {
        if (step instanceof Step.FromBlock from) {
            return follow(from.steps());
        }
        if (step instanceof Step.Section section) {
            return follow(section.steps());
        }
        if (step instanceof Step.Call call) {
            return enter(call.entry());
        }
        if (step instanceof Step.Jump jump) {
            enter(jump.target());
            return false;
        }
        Contents contents = Contents.of(step);
        if (!contents.targets().isEmpty()
                || contents.has(Step.Return.class)
                || contents.has(Verbatim.class)
                || contents.has(KernelStep.DrawScreen.class)) {
            return false;
        }
        contents.reads().forEach(unseenDefaults::remove);
        if (contents.has(Value.NextRandom.class)) {
            unseenDefaults.keySet().removeAll(List.of(Hardware.named("rand"), Hardware.RAND16));
        }
        Contents.writtenBy(step).map(unseenDefaults::remove).ifPresent(overwritten::add);
        return true;
    }
}
