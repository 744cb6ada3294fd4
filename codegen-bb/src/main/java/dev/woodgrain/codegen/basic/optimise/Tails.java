package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SED;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.When;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where two stretches of code end alike and go on to the same place, makes one jump into the other. */
final class Tails {
    private static final int LONGEST_TAIL = 64;
    private static final int MOST_RIVALS = 24;
    private static final int JUMP_BYTES = 3;

    private final Code code;
    private final Edits edits;

    private record Exit(int bank, Op op) {}

    private Tails(Code code, Marks names) {
        this.code = code;
        this.edits = new Edits(code, names);
    }

    static Code merge(Code code, Marks names) {
        return new Tails(code, names).merge();
    }

    private Code merge() {
        Map<Exit, Deque<Integer>> exits = new HashMap<>();
        for (int end = code.length() - 1; end > 0; end--) {
            Op op = code.op(end);
            if (op.runsOn() || op instanceof Data || edits.isReplaced(end)) {
                continue;
            }
            Deque<Integer> rivals = exits.computeIfAbsent(new Exit(code.bankAt(end), op), unused -> new ArrayDeque<>());
            int runningIn = op instanceof Jump ? code.targetOf(end) : Code.FOREIGN;
            if (!mergeWithBest(end, code.areInOneBank(runningIn, end) ? runningIn : 0, rivals)) {
                rivals.addFirst(end);
                if (rivals.size() > MOST_RIVALS) {
                    rivals.removeLast();
                }
            }
        }
        return edits.done();
    }

    /** A tail that runs into the jump's target is free to share; any other costs the time of one more jump. */
    private boolean mergeWithBest(int end, int runningIn, Deque<Integer> rivals) {
        int best = runningIn;
        int bestLength = runningIn > 0 ? commonLength(end, runningIn) : 0;
        int bestSaving = bytes(end - bestLength, end);
        for (int rival : rivals) {
            int length = commonLength(end, rival);
            int saving = bytes(end - length, end + 1) - JUMP_BYTES;
            if (saving > bestSaving) {
                best = rival;
                bestLength = length;
                bestSaving = saving;
            }
        }
        if (bestLength == 0 || !edits.areUntouched(end - bestLength, end + 1)) {
            return false;
        }
        for (int back = 1; back <= bestLength; back++) {
            edits.merge(end - back, best - back);
        }
        if (best != runningIn) {
            edits.merge(end, best);
        }
        // The jump counts as the first statement of the tail, which is where that statement now starts.
        Jump jump = new Jump(When.ALWAYS, edits.markAt(best - bestLength, "tail"));
        edits.replace(end, List.of(code.steps().get(end - bestLength).with(jump)));
        return true;
    }

    private int commonLength(int end, int otherEnd) {
        int length = 0;
        int limit = Math.min(LONGEST_TAIL, Math.abs(end - otherEnd) - 1);
        while (length < limit
                && isShareable(code.op(end - length - 1))
                && code.op(end - length - 1).equals(code.op(otherEnd - length - 1))
                && !edits.isReplaced(otherEnd - length - 1)) {
            length++;
        }
        // Decimal mode must stay in sight of the sum that it governs.
        boolean cutsDecimal = code.instructionAt(otherEnd - length - 1).mnemonic() == SED;
        return cutsDecimal ? 0 : length;
    }

    private static boolean isShareable(Op op) {
        return op.runsOn()
                && (op instanceof Instruction || op instanceof Call || op instanceof Library || op instanceof Jump);
    }

    private int bytes(int from, int to) {
        int bytes = 0;
        for (int i = from; i < to; i++) {
            bytes += code.op(i).size();
        }
        return bytes;
    }
}
