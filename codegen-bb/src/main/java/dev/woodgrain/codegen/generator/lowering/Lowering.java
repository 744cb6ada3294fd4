package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Lookout;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Runs the passes in their order. */
public final class Lowering {
    /** The DPC+ kernel parks these players below the screen at power on. */
    private static final Pattern NOT_CLEARED = Pattern.compile("player[1-9]y");

    private Lowering() {}

    /** What the game can reach and looks at, in bytes. */
    public static Program simplify(Program whole, Optional<Lookout> lookout) {
        Program inBytes = BigNumbers.inBytes(PalColours.translated(Silence.imposed(whole)));
        Program program =
                Trimmer.trim(lookout.map(timer -> paced(inBytes, timer)).orElse(inBytes));
        return RepeatedCells.asLists(program.withSetUp(program.setUp().stream()
                .filter(step -> !isDoneAtPowerOn(step, program.target()))
                .toList()));
    }

    /** The routines of a simplified program as lines, the one that it starts in first. */
    public static List<Listing> flatten(Program program) {
        List<Routine> routines = new ArrayList<>(program.routines());
        Routine first = routines.get(0);
        routines.set(0, first.withBody(Steps.inOrder(program.setUp(), first.body())));
        Optional<OwnArithmetic> arithmetic = OwnArithmetic.ifNeededBy(program);
        arithmetic.ifPresent(own -> routines.addAll(own.routines()));
        return Tidier.tidy(routines.stream()
                .map(routine -> Legaliser.legalise(routine, arithmetic))
                .toList());
    }

    /** Only a trimmed program tells how long its blocks take. */
    private static Program paced(Program program, Lookout lookout) {
        Program timed = Backstage.timedIfNeeded(program, lookout);
        return Pacer.paced(Trimmer.trim(timed, List.of(lookout.look().apply(0))), lookout);
    }

    /** The console's RAM and registers are all cleared then. */
    private static boolean isDoneAtPowerOn(Step step, Target target) {
        if (step instanceof Step.Assign assign) {
            Cell cell = assign.target().cell();
            return Values.is(assign.value(), 0)
                    && !Hardware.isPort(cell)
                    && !(target.isDpcPlus() && NOT_CLEARED.matcher(cell.name()).matches());
        }
        return step instanceof Step.SetFlag set && set.truth().equals(Truths.FALSE);
    }
}
