package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.basic.code.Op.Jump;
import java.util.BitSet;

/**
 * Which branches cannot be one instruction, because their target is too far away or in another bank. Each of those
 * becomes the opposite branch over a {@code jmp}. Unknown sizes are overestimated, so a short branch is safe.
 */
public final class Reach {
    private static final int JUMP_BYTES = 3;
    private static final int BRANCH_BYTES = 2;

    private final Code code;
    private final BitSet longBranches;
    private final int[] offsets;

    public Reach(Code code) {
        this(code, new BitSet());
    }

    /** Starts from the positions of branches that must be long for some other reason. */
    public Reach(Code code, BitSet alreadyLong) {
        this.code = code;
        this.longBranches = (BitSet) alreadyLong.clone();
        this.offsets = new int[code.length() + 1];
        boolean changed = true;
        while (changed) {
            changed = lengthen();
        }
    }

    public boolean isLong(int position) {
        return longBranches.get(position);
    }

    /** Whether a branch at one position would reach another. */
    public boolean reaches(int from, int to) {
        return code.areInOneBank(from, to) && isByte(offsets[to] - offsets[from] - BRANCH_BYTES);
    }

    private static boolean isByte(int distance) {
        return distance == (byte) distance;
    }

    private boolean lengthen() {
        for (int i = 0; i < code.length(); i++) {
            offsets[i + 1] = offsets[i] + code.op(i).size() + (isLong(i) ? JUMP_BYTES : 0);
        }
        boolean changed = false;
        for (int i = 0; i < code.length(); i++) {
            if (code.op(i) instanceof Jump jump && !jump.isAlways() && !isLong(i) && !reaches(i, code.targetOf(i))) {
                longBranches.set(i);
                changed = true;
            }
        }
        return changed;
    }
}
