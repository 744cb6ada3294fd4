package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Carries {@link Knowledge} down the code in one sweep. At a mark it keeps what every jump from above agrees on; where
 * control may also come from below, from another bank or by a call, nothing is known.
 */
final class Forwards {
    private final Knowledge.Numbering numbering = new Knowledge.Numbering();
    private final Set<String> opaque = new HashSet<>();
    private final Map<String, Knowledge> waiting = new HashMap<>();
    private Knowledge known = new Knowledge(numbering);
    private boolean reached = true;

    Forwards(Code code) {
        for (int i = 0; i < code.length(); i++) {
            for (int target : code.targetsOf(i)) {
                boolean followed = code.op(i) instanceof Jump && target > i && code.areInOneBank(target, i);
                if (!followed && target != Code.FOREIGN) {
                    opaque.add(((Mark) code.op(target)).name());
                }
            }
            if (code.op(i) instanceof Mark mark && code.isEntry(i)) {
                opaque.add(mark.name());
            }
        }
    }

    Knowledge known() {
        return known;
    }

    /** Moves on past an operation. */
    void pass(Op op) {
        if (op instanceof Instruction instruction) {
            known.apply(instruction);
        } else if (op instanceof Mark mark) {
            arrive(mark.name());
        } else if (op instanceof Jump jump) {
            leave(jump);
        } else {
            known = new Knowledge(numbering);
            reached = op.runsOn();
        }
    }

    private void arrive(String mark) {
        Knowledge byJumps = waiting.remove(mark);
        if (opaque.contains(mark)) {
            known = new Knowledge(numbering);
            reached = true;
        } else if (byJumps != null) {
            if (reached) {
                byJumps.meet(known);
            }
            known = byJumps;
            reached = true;
        }
    }

    private void leave(Jump jump) {
        if (!opaque.contains(jump.target())) {
            Knowledge taken = known.copy();
            if (!jump.isAlways()) {
                taken.assume(jump.when());
            }
            Knowledge earlier = waiting.put(jump.target(), taken);
            if (earlier != null) {
                taken.meet(earlier);
            }
        }
        if (jump.isAlways()) {
            known = new Knowledge(numbering);
            reached = false;
        } else {
            known.assume(jump.when().opposite());
        }
    }
}
