package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLD;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SED;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TXS;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Paths;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.StackDepths;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.BitSet;

/** Says where a call of the optimiser's own may stand: where the stack has room, and its time is seldom spent. */
final class CallSites {
    private static final int ONCE_A_FRAME = 1;
    private static final int IN_A_LOOP = 2;

    /** In steps. A frame has no time to go often round a longer one. */
    private static final int LONGEST_LOOP = 1000;

    private CallSites() {}

    static BitSet in(Code code, int stackBytes) {
        StackDepths depths = new StackDepths(code);
        BitSet inLoop = innerLoops(code);
        BitSet everyFrame = everyFrame(code);
        int[] runs = new Paths(code).spread(position -> ONCE_A_FRAME, new Paths.Rule() {
            @Override
            public int called(int position, int facts) {
                return inLoop.get(position) ? facts | IN_A_LOOP : facts;
            }
        });
        BitSet allowed = new BitSet();
        // From a TXS until X changes, a value may lie just below the stack, where a call would overwrite it.
        boolean holding = false;
        boolean decimal = false;
        for (int i = 0; i < code.length(); i++) {
            boolean seldom = !inLoop.get(i) && !everyFrame.get(i) && runs[i] == ONCE_A_FRAME;
            allowed.set(i, seldom && !holding && !decimal && depths.hasRoomForCall(i, stackBytes));
            decimal = code.instructionAt(i).mnemonic() == SED
                    || (decimal && code.instructionAt(i).mnemonic() != CLD);
            holding = code.instructionAt(i).mnemonic() == TXS
                    || (holding && (Liveness.writtenBy(code.op(i)) & Registers.X) == 0);
        }
        return allowed;
    }

    /** The steps of the nearest loop round each {@code drawscreen} that no jump within it goes past. */
    private static BitSet everyFrame(Code code) {
        BitSet always = new BitSet();
        int drawscreen = -1;
        for (int bottom = 0; bottom < code.length(); bottom++) {
            if (draws(code.op(bottom))) {
                drawscreen = bottom;
            } else if (isJumpBack(code, bottom) && code.targetOf(bottom) < drawscreen) {
                int skippedTo = 0;
                for (int i = code.targetOf(bottom); i < bottom; i++) {
                    always.set(i, always.get(i) || i >= skippedTo);
                    if (code.op(i) instanceof Jump && code.targetOf(i) <= bottom) {
                        skippedTo = Math.max(skippedTo, code.targetOf(i));
                    }
                }
                drawscreen = -1;
            }
        }
        return always;
    }

    /**
     * The stretches from a mark to a jump back to it that control can get through without a {@code drawscreen}. One
     * that holds the top of a loop which ends further down is a way to start the game afresh, and does not count.
     */
    private static BitSet innerLoops(Code code) {
        int[] lastJumpBack = new int[code.length()];
        for (int i = 0; i < code.length(); i++) {
            if (isJumpBack(code, i)) {
                lastJumpBack[code.targetOf(i)] = i;
            }
        }
        BitSet inLoop = new BitSet();
        for (int i = 0; i < code.length(); i++) {
            if (isJumpBack(code, i)
                    && i - code.targetOf(i) <= LONGEST_LOOP
                    && goesRound(code, code.targetOf(i), i, lastJumpBack)) {
                inLoop.set(code.targetOf(i), i);
            }
        }
        return inLoop;
    }

    private static boolean goesRound(Code code, int top, int bottom, int[] lastJumpBack) {
        BitSet reached = new BitSet();
        reached.set(0);
        for (int i = top; i < bottom; i++) {
            if (i > top && lastJumpBack[i] > bottom) {
                return false;
            }
            Op op = code.op(i);
            if (!reached.get(i - top) || draws(op)) {
                continue;
            }
            reached.set(i + 1 - top, reached.get(i + 1 - top) || op.runsOn());
            for (int target : code.targetsOf(i)) {
                if (target > i && target <= bottom && !(op instanceof Op.Call)) {
                    reached.set(target - top);
                }
            }
        }
        return reached.get(bottom - top);
    }

    private static boolean isJumpBack(Code code, int position) {
        return code.op(position) instanceof Jump
                && code.areInOneBank(code.targetOf(position), position)
                && code.targetOf(position) < position;
    }

    private static boolean draws(Op op) {
        return op instanceof Library call && call.routine() == Routine.DRAWSCREEN;
    }
}
