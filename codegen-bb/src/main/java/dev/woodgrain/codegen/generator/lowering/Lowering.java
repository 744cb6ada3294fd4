package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.ArrayList;
import java.util.List;

/** Runs the passes in their order. */
public final class Lowering {
    private Lowering() {}

    /** The routines that the game can reach, the one that it starts in first. */
    public static List<Listing> lower(Program whole) {
        Program program = Trimmer.trim(BigNumbers.inBytes(whole));
        List<Routine> routines = new ArrayList<>(program.routines());
        List<Step> setUp = withoutZeros(program.setUp());
        Routine first = routines.get(0);
        routines.set(0, first.withBody(Steps.inOrder(setUp, first.body())));
        return Tidier.tidy(routines.stream().map(Legaliser::legalise).toList());
    }

    /** The console's RAM and registers are all cleared at power on. */
    private static List<Step> withoutZeros(List<Step> setUp) {
        return setUp.stream()
                .filter(step -> !(step instanceof Step.Assign assign && Values.is(assign.value(), 0)))
                .filter(step ->
                        !(step instanceof Step.SetFlag set && set.truth().equals(Truths.FALSE)))
                .toList();
    }
}
