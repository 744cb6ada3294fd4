package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PLA;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.When;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns calls into jumps: those that a return follows, and those to a subroutine that has no other caller. */
final class Calls {
    private static final int NOBODY = -1;
    private static final int SEVERAL = -2;
    /** A plain return takes one byte, the jump back three, and the call and its return only four. */
    private static final int MOST_PLAIN_RETURNS = 2;

    private static final Pattern PULL = Pattern.compile("(?i)[^;]*\\bpla\\b");

    private final Marks names;

    /** Whether the program may drop a return address. Without a call, that would be a different one. */
    private final boolean pops;

    private final Map<Integer, Integer> folded = new HashMap<>();

    Calls(Code code, Marks names) {
        this.names = names;
        this.pops = IntStream.range(0, code.length()).anyMatch(position -> pops(code, position));
    }

    /** For each line of a subroutine that is no longer called but run into, the line of its one call. */
    Map<Integer, Integer> folded() {
        return folded;
    }

    /** The return that follows is a near one, so the address under ours is in this bank just as ours would be. */
    Code shortenTails(Code code) {
        Edits edits = new Edits(code, names);
        for (int i = 0; i + 1 < code.length(); i++) {
            int next = code.pastMarks(i + 1);
            if (next < code.length() && code.op(next) instanceof Return end && !end.far()) {
                if (code.op(i) instanceof Call call && !pops && code.targetOf(i) != Code.FOREIGN && end.passes() == 0) {
                    edits.replace(i, new Jump(When.ALWAYS, call.target()));
                } else if (code.op(i) instanceof Library call && !call.last()) {
                    edits.replace(i, new Library(call.routine(), true));
                }
            }
        }
        return edits.done();
    }

    Code inline(Code code) {
        int[] callers = soleCallers(code);
        Map<Integer, List<Integer>> bodies = new TreeMap<>();
        for (int i = 0; i < code.length(); i++) {
            if (callers[i] > 0) {
                bodies.computeIfAbsent(callers[i], unused -> new ArrayList<>()).add(i);
            }
        }
        Edits edits = new Edits(code, names);
        bodies.forEach((call, body) -> {
            if (canInline(code, call, body, callers)) {
                String back = edits.markAt(call + 1, "back");
                edits.replace(call, new Jump(When.ALWAYS, ((Call) code.op(call)).target()));
                for (int position : body) {
                    if (code.op(position) instanceof Return) {
                        edits.replace(position, new Jump(When.ALWAYS, back));
                    }
                    if (lineAt(code, position) != lineAt(code, call)) {
                        folded.put(lineAt(code, position), lineAt(code, call));
                    }
                }
            }
        });
        return edits.done();
    }

    private static int lineAt(Code code, int position) {
        return code.steps().get(position).source().line();
    }

    private boolean canInline(Code code, int call, List<Integer> body, int[] callers) {
        int plainReturns = 0;
        for (int position : body) {
            Op op = code.op(position);
            boolean leaves = op instanceof Verbatim
                    || op instanceof BankStart
                    || (op instanceof Library routine && routine.last())
                    || Arrays.stream(successors(code, position))
                            .anyMatch(next -> next == Code.FOREIGN || callers[next] != call);
            boolean needsAddress = pops && (op instanceof Call || pops(code, position));
            if (leaves || needsAddress || !code.areInOneBank(position, call) || position == call) {
                return false;
            }
            boolean branchedOver = code.op(position - 1) instanceof Jump jump && !jump.isAlways();
            plainReturns += op instanceof Return && !branchedOver ? 1 : 0;
        }
        return plainReturns <= MOST_PLAIN_RETURNS && call + 1 < code.length();
    }

    private static boolean pops(Code code, int position) {
        if (code.op(position) instanceof Verbatim assembly) {
            return assembly.lines().stream()
                    .anyMatch(line -> PULL.matcher(line.text()).lookingAt());
        }
        return code.instructionAt(position).mnemonic() == PLA
                && code.instructionAt(position - 1).mnemonic() == PLA;
    }

    /** For each step, the position of the one call under which it runs; 0 stands for the main program. */
    private static int[] soleCallers(Code code) {
        int[] callers = new int[code.length()];
        Arrays.fill(callers, NOBODY);
        Deque<Integer> changed = new ArrayDeque<>();
        join(callers, 0, 0, changed);
        for (int i = 0; i < code.length(); i++) {
            if (code.isEntry(i)) {
                join(callers, i, SEVERAL, changed);
            } else if (code.op(i) instanceof Call) {
                join(callers, code.targetOf(i), i, changed);
            }
        }
        while (!changed.isEmpty()) {
            int position = changed.pop();
            for (int next : successors(code, position)) {
                join(callers, next, callers[position], changed);
            }
        }
        return callers;
    }

    private static void join(int[] callers, int position, int caller, Deque<Integer> changed) {
        if (position != Code.FOREIGN && callers[position] != caller && callers[position] != SEVERAL) {
            callers[position] = callers[position] == NOBODY ? caller : SEVERAL;
            changed.push(position);
        }
    }

    /** Where control goes next within a subroutine. */
    private static int[] successors(Code code, int position) {
        int[] targets = code.op(position) instanceof Call ? new int[0] : code.targetsOf(position);
        if (!code.op(position).runsOn() || position + 1 == code.length()) {
            return targets;
        }
        int[] all = Arrays.copyOf(targets, targets.length + 1);
        all[targets.length] = position + 1;
        return all;
    }
}
