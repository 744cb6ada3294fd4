package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.source.SourceText;

/** Looks over a program that has no errors. The traps that need its values are found where those are worked out. */
public final class Traps {
    static final String IN_A_VARIABLE = "Put it in a variable first.";

    private Traps() {}

    /** Adds warnings to the program's faults, given its code as it is before the optimiser. */
    public static void find(CheckedProgram program, SourceText source, Code code) {
        Written written = new Written(program, source);
        ArithmeticTraps arithmetic = new ArithmeticTraps(written);
        new StatementTraps(written, arithmetic, new ConditionTraps(written, arithmetic)).find();
        new LineTraps(written).find();
        new NameTraps(written).find();
        new BlockTraps(written).find();
        new DistanceTraps(written, code).find();
        if (program.settings().isDpcPlus()) {
            DpcPlusTraps.find(written, code);
        }
        StackTraps.warn(program, code);
    }
}
