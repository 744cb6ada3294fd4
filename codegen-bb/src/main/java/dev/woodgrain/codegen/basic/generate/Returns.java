package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PLA;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Paths;
import dev.woodgrain.codegen.basic.code.Step;
import java.util.ArrayList;
import java.util.List;

/** Settles which returns may have to change bank, by following control from every call. */
final class Returns {
    /** Bit n stands for a caller in bank n; this one for a caller that could be anywhere. */
    private static final int UNKNOWN_CALLER = 1;

    private static final int MAIN_PROGRAM = 1 << 16;

    private Returns() {}

    /** Until now, a return is far unless the program wrote {@code return thisbank}. */
    static Code settle(Code code, CheckedProgram program) {
        int[] callers = new Paths(code)
                .spread(position -> callersFromOutside(code, position, program), new Paths.Rule() {
                    @Override
                    public int after(int position, int facts) {
                        // After "pop", the address on the stack is that of an earlier call.
                        return code.op(position).equals(new Instruction(PLA)) ? facts | UNKNOWN_CALLER : facts;
                    }

                    @Override
                    public int called(int position, int facts) {
                        return 1 << code.bankAt(position);
                    }
                });
        List<Step> steps = new ArrayList<>(code.steps());
        for (int i = 0; i < steps.size(); i++) {
            if (code.op(i) instanceof Return end) {
                int others = callers[i] & ~(1 << code.bankAt(i)) & ~MAIN_PROGRAM;
                boolean far = program.settings().banks() > 1 && (end.far() ? others : others & ~UNKNOWN_CALLER) != 0;
                if (far && !end.far()) {
                    program.faults()
                            .warning(
                                    steps.get(i).source(),
                                    "A call from another bank can reach this line, which crashes stock batari Basic.",
                                    "Write a plain \"return\".");
                }
                steps.set(i, steps.get(i).with(new Return(far, end.passes())));
            }
        }
        return code.with(steps);
    }

    private static int callersFromOutside(Code code, int position, CheckedProgram program) {
        if (code.op(position).equals(new Mark(Code.VBLANK))) {
            return 1 << program.kernel().kernelBank();
        }
        return code.isCalledFromOutside(position) ? UNKNOWN_CALLER : position == 0 ? MAIN_PROGRAM : 0;
    }
}
