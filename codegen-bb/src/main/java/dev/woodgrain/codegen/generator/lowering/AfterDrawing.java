package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Lookout;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Finds the blocks that can be reached from long drawing without a picture in between. */
final class AfterDrawing {
    private final Lookout lookout;
    private final Set<Id> blocks = new HashSet<>();
    private final Set<Mark> marks = new HashSet<>();

    /** The entries of the routines that can return after drawing, and of those that can draw. */
    private final Set<Mark> returning = new HashSet<>();

    private final Set<Mark> drawing = new HashSet<>();

    /** The frame's own routine, and all that it calls. */
    private final Set<Mark> ofThePicture = new HashSet<>();

    AfterDrawing(Program program, Lookout lookout) {
        this.lookout = lookout;
        if (lookout.isEverywhere()) {
            program.reachedFrom(lookout.frame(), Contents::callees)
                    .forEach(routine -> ofThePicture.add(routine.entry()));
        }
        IdentityHashMap<Routine, Contents> routines = new IdentityHashMap<>();
        program.routines().stream()
                .filter(routine -> routine.entry() != lookout.frame())
                .forEach(routine -> routines.put(routine, Contents.of(routine.body())));
        int before;
        do {
            before = found();
            routines.forEach((routine, contents) -> {
                if (draws(contents)) {
                    drawing.add(routine.entry());
                }
                follow(routine.body(), marks.contains(routine.entry()), routine.entry());
            });
        } while (found() > before);
    }

    boolean includes(Id block) {
        return lookout.isEverywhere() || blocks.contains(block);
    }

    /** Whether a routine can be entered after drawing, or draws. Those that a picture calls never are. */
    boolean includes(Mark entry) {
        return lookout.isEverywhere()
                ? !ofThePicture.contains(entry)
                : marks.contains(entry) || drawing.contains(entry);
    }

    /** Whether they draw, or call what does. */
    boolean draws(Contents steps) {
        return steps.writes().contains(lookout.allowance())
                || steps.all(Step.Call.class).stream().anyMatch(call -> drawing.contains(call.entry()));
    }

    private int found() {
        return marks.size() + returning.size() + drawing.size();
    }

    /** These say whether there can have been drawing since the last picture, given whether there can before them. */
    private boolean follow(List<Step> steps, boolean before, Mark routine) {
        boolean hasDrawn = before;
        for (Step step : steps) {
            hasDrawn = follow(step, hasDrawn, routine);
        }
        return hasDrawn;
    }

    private boolean follow(Step step, boolean before, Mark routine) {
        if (step instanceof Step.FromBlock from) {
            if (before) {
                blocks.add(from.block());
            }
            return follow(from.steps(), before, routine);
        }
        if (step instanceof Step.Section section) {
            return follow(section.steps(), before, routine);
        }
        if (step instanceof Step.If test) {
            boolean tested = followAnyOf(Contents.of(test.condition()), before);
            boolean afterThen = follow(test.then(), tested, routine);
            return follow(test.otherwise(), tested, routine) || afterThen;
        }
        if (step instanceof Step.Switch choice) {
            return follow(choice.asTests(), before, routine);
        }
        if (step instanceof Step.Return && before) {
            returning.add(routine);
        }
        return followSimple(step, before);
    }

    private boolean followSimple(Step step, boolean before) {
        if (step instanceof Mark mark) {
            return before || marks.contains(mark);
        }
        boolean after = followAnyOf(Contents.of(step), before);
        return step instanceof Step.Call call
                ? after && returning.contains(call.entry())
                : after && !(step instanceof Step.Jump || step instanceof Step.Return);
    }

    /** For steps of which it is not known which run, or in what order. */
    private boolean followAnyOf(Contents steps, boolean before) {
        if (!before && !draws(steps)) {
            return false;
        }
        if (before || steps.targets().size() > 1) {
            steps.targets().stream().filter(target -> target != lookout.frame()).forEach(marks::add);
        }
        return true;
    }
}
