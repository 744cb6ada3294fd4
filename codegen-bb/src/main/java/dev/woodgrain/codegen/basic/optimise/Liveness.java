package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Dispatch;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.Registers;
import java.util.Arrays;

/** Which registers and flags still matter after each step. */
final class Liveness {
    /** Real programs settle in three or four. One that takes longer is left as it is, to keep the time linear. */
    private static final int MOST_ROUNDS = 32;

    /** The language promises assembly nothing, but people count on A, and keep their own values in X and Y. */
    private static final int READ_BY_ASSEMBLY = Registers.A | Registers.X | Registers.Y;

    private final int[] before;
    private final int[] after;

    Liveness(Code code) {
        before = new int[code.length() + 1];
        after = new int[code.length()];
        int[] read = new int[code.length()];
        int[] written = new int[code.length()];
        for (int i = 0; i < code.length(); i++) {
            read[i] = readBy(code.op(i));
            written[i] = writtenBy(code.op(i));
        }
        for (int round = 0; sweep(code, read, written); round++) {
            if (round == MOST_ROUNDS) {
                Arrays.fill(before, Registers.ALL);
                Arrays.fill(after, Registers.ALL);
                return;
            }
        }
    }

    /** Goes once from the last step to the first, and says whether a jump upwards has more to learn. */
    private boolean sweep(Code code, int[] read, int[] written) {
        boolean changed = false;
        for (int i = code.length() - 1; i >= 0; i--) {
            Op op = code.op(i);
            int live = op.runsOn() ? before[i + 1] : 0;
            if (!(op instanceof Call)) {
                for (int target : code.targetsOf(i)) {
                    live |= target == Code.FOREIGN ? READ_BY_ASSEMBLY : before[target];
                }
            }
            after[i] = live;
            live = (live & ~written[i]) | read[i];
            changed |= op instanceof Mark && live != before[i];
            before[i] = live;
        }
        return changed;
    }

    int before(int position) {
        return before[position];
    }

    int after(int position) {
        return after[position];
    }

    boolean areDeadAfter(int position, int registers) {
        return (after[position] & registers) == 0;
    }

    static int readBy(Op op) {
        if (op instanceof Instruction instruction) {
            return Registers.readBy(instruction);
        } else if (op instanceof Jump jump) {
            return jump.when().flag();
        } else if (op instanceof Call call) {
            return call.passes();
        } else if (op instanceof Library call) {
            return Registers.passedTo(call.routine());
        } else if (op instanceof Return end) {
            return end.passes();
        } else if (op instanceof Dispatch) {
            return Registers.X;
        }
        return op instanceof Verbatim ? READ_BY_ASSEMBLY : 0;
    }

    static int writtenBy(Op op) {
        if (op instanceof Instruction instruction) {
            return Registers.writtenBy(instruction);
        }
        return op instanceof Jump || op instanceof Mark ? 0 : Registers.ALL;
    }
}
