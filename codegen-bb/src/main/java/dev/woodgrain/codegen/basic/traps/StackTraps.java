package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Scratchpad;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.StackDepths;
import dev.woodgrain.codegen.basic.kernel.Routine;

/** Finds the calls that take the stack below its ten bytes. */
public final class StackTraps {
    private static final int STACK_BYTES = 10;
    private static final int RETURN_ADDRESS = 2;

    /** The standard kernel's {@code drawscreen} keeps two values in the deepest bytes of the stack. */
    private static final int KERNEL_SCRATCH = 2;

    /** What stock batari Basic pushes, beyond the return address, to call another bank. */
    private static final int FAR_CALL = 4;

    private static final String CAUSE = "Subroutines are nested too deep here for the console's small stack";
    private static final String REMEDY = "Turn one \"gosub\" on the way here into a \"goto\".";

    private StackTraps() {}

    /** Warns by stock's needs, given the code as it is before the optimiser. */
    static void warn(CheckedProgram program, Code code) {
        StackDepths depths = new StackDepths(code);
        for (int i = 0; i < code.length(); i++) {
            int needed = needed(program, code.op(i));
            boolean far = StockBytes.isFar(program, code, i);
            if (needed > 0 && depths.least(i) + Math.max(needed, far ? RETURN_ADDRESS + FAR_CALL : 0) > STACK_BYTES) {
                program.faults().warning(code.steps().get(i).source(), CAUSE + " in stock batari Basic.", REMEDY);
            }
        }
    }

    /** Refuses the finished code if it is sure to overwrite the kernel's values or the program's variables. */
    public static void check(CheckedProgram program, Code code) {
        // Assembly may set the stack as it likes.
        if (code.steps().stream().anyMatch(step -> step.op() instanceof Verbatim)) {
            return;
        }
        StackDepths depths = new StackDepths(code);
        int room = Scratchpad.deepestStack(program.names());
        for (int i = 0; i < code.length(); i++) {
            int needed = needed(program, code.op(i));
            if (needed > 0 && depths.least(i) + needed > (needed > RETURN_ADDRESS ? STACK_BYTES : room)) {
                program.faults().error(code.steps().get(i).source(), CAUSE + ".", REMEDY);
            }
        }
    }

    private static int needed(CheckedProgram program, Op op) {
        if (op instanceof Library call && !call.last()) {
            boolean scratch =
                    call.routine() == Routine.DRAWSCREEN && !program.settings().isDpcPlus();
            return RETURN_ADDRESS + (scratch ? KERNEL_SCRATCH : 0);
        }
        return op instanceof Call ? RETURN_ADDRESS : 0;
    }
}
