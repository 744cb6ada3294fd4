package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.Paths;

/** Drops the code that control never reaches, and the marks that nothing names. */
final class Unreachable {
    private Unreachable() {}

    static Code drop(Code code, Marks names) {
        boolean[] reached = new Paths(code).reachable();
        boolean[] named = new boolean[code.length()];
        for (int i = 0; i < code.length(); i++) {
            for (int target : code.targetsOf(i)) {
                if (reached[i] && target != Code.FOREIGN) {
                    named[target] = true;
                }
            }
        }
        Edits edits = new Edits(code, names);
        for (int i = 0; i < code.length(); i++) {
            Op op = code.op(i);
            boolean wanted = op instanceof Mark
                    ? named[i] || code.isEntry(i)
                    : reached[i] || op instanceof BankStart || op instanceof Data || op instanceof Verbatim;
            if (!wanted) {
                edits.remove(i);
            }
        }
        return edits.done();
    }
}
