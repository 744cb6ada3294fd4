package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TXS;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Paths;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.StackDepths;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.BitSet;

/** Says where a call of the optimiser's own may stand: where the stack has room, and no loop multiplies its cost. */
final class CallSites {
    private static final int ONCE_A_FRAME = 1;
    private static final int IN_A_LOOP = 2;

    private CallSites() {}

    static BitSet in(Code code, int stackBytes) {
        StackDepths depths = new StackDepths(code);
        BitSet inLoop = innerLoops(code);
        int[] runs = new Paths(code).spread(position -> ONCE_A_FRAME, new Paths.Rule() {
            @Override
            public int called(int position, int facts) {
                return inLoop.get(position) ? facts | IN_A_LOOP : facts;
            }
        });
        BitSet allowed = new BitSet();
        // From a TXS until X changes, a value may lie just below the stack, where a call would overwrite it.
        boolean holding = false;
        for (int i = 0; i < code.length(); i++) {
            boolean seldom = !inLoop.get(i) && runs[i] == ONCE_A_FRAME;
            allowed.set(i, seldom && !holding && depths.hasRoomForCall(i, stackBytes));
            holding = code.instructionAt(i).mnemonic() == TXS
                    || (holding && (Liveness.writtenBy(code.op(i)) & Registers.X) == 0);
        }
        return allowed;
    }

    /** The stretches from a mark to a branch back to it that hold no {@code drawscreen}. */
    private static BitSet innerLoops(Code code) {
        BitSet inLoop = new BitSet();
        int lastFrame = 0;
        for (int i = 0; i < code.length(); i++) {
            Op op = code.op(i);
            if (op instanceof Return || (op instanceof Library call && call.routine() == Routine.DRAWSCREEN)) {
                lastFrame = i;
            } else if (op instanceof Jump jump && !jump.isAlways()) {
                int top = code.targetOf(i);
                if (top > lastFrame && top < i) {
                    inLoop.set(top, i);
                }
            }
        }
        return inLoop;
    }
}
