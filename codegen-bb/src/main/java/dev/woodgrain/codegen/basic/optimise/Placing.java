package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;

/** Moves a stretch of code that nothing runs into to the place of a jump to it, which then goes. */
final class Placing {
    private Placing() {}

    static Code place(Code code, Marks names) {
        Edits edits = new Edits(code, names);
        for (int i = 0; i < code.length(); i++) {
            if (!(code.op(i) instanceof Jump jump) || !jump.isAlways() || edits.isReplaced(i)) {
                continue;
            }
            int start = code.targetOf(i);
            if (!code.areInOneBank(start, i) || isRunInto(code, start)) {
                continue;
            }
            int end = endOfStretch(code, start);
            if (end > start && (i < start || i >= end) && edits.areUntouched(start, end)) {
                edits.replace(i, code.steps().subList(start, end));
                edits.remove(start, end);
            }
        }
        return edits.done();
    }

    private static boolean isRunInto(Code code, int position) {
        Op before = code.op(position - 1);
        return before instanceof BankStart start ? start.number() == 1 : before.runsOn();
    }

    /** Just past the first step that does not run on; or the start again, if the stretch must stay where it is. */
    private static int endOfStretch(Code code, int start) {
        for (int i = start; i < code.length(); i++) {
            Op op = code.op(i);
            if (op instanceof Verbatim || op instanceof Data || op instanceof BankStart) {
                return start;
            }
            if (!op.runsOn()) {
                return i + 1;
            }
        }
        return start;
    }
}
