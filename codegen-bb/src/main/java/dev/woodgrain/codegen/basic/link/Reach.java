package dev.woodgrain.codegen.basic.link;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import java.util.BitSet;
import java.util.Map;

/**
 * Finds the branches that cannot be one instruction, because their target is too far away or in another bank. Each of
 * those becomes the opposite branch over a {@code jmp}.
 */
final class Reach {
    private static final int JUMP_BYTES = 3;

    private Reach() {}

    /** @param alreadyLong positions that must be long for some other reason */
    static BitSet longBranches(Code code, BitSet alreadyLong) {
        BitSet isLong = (BitSet) alreadyLong.clone();
        Map<String, Integer> marks = code.marks();
        int[] banks = code.banks();
        int[] offsets = new int[code.length() + 1];
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = 0; i < code.length(); i++) {
                offsets[i + 1] = offsets[i] + code.op(i).size() + (isLong.get(i) ? JUMP_BYTES : 0);
            }
            for (int i = 0; i < code.length(); i++) {
                if (code.op(i) instanceof Jump jump && !jump.isAlways() && !isLong.get(i)) {
                    Integer target = marks.get(jump.target());
                    if (target == null || banks[target] != banks[i] || !isByte(offsets[target] - offsets[i + 1])) {
                        isLong.set(i);
                        changed = true;
                    }
                }
            }
        }
        return isLong;
    }

    private static boolean isByte(int distance) {
        return distance >= Byte.MIN_VALUE && distance <= Byte.MAX_VALUE;
    }
}
