package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Reach;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/** The last word on jumps, once distances are known: uses a branch wherever one will reach. */
final class Shortening {
    /** No branch reaches past this many steps, apart from marks. */
    private static final int FARTHEST = 160;

    private Shortening() {}

    /** Sends a branch that cannot reach its target by way of a nearer jump to the same place. */
    static Code relay(Code code, Marks names) {
        Reach reach = new Reach(code);
        Edits edits = new Edits(code, names);
        for (int i = 0; i < code.length(); i++) {
            if (!(code.op(i) instanceof Jump jump) || jump.isAlways() || !edits.areUntouched(i, i + 1)) {
                continue;
            }
            int position = i;
            int target = code.targetOf(i);
            if (reach.isLong(i)) {
                nearest(code, reach, edits, i, other -> leadsOn(code.op(other), jump))
                        .ifPresent(relay -> edits.replace(position, new Jump(jump.when(), edits.markAt(relay, "via"))));
            } else if (target > i && code.pastMarks(i + 2) > target && edits.areUntouched(i + 1, i + 2)) {
                // A branch over a return becomes a branch to another.
                Op over = code.op(i + 1);
                if (over instanceof Return) {
                    nearest(
                                    code,
                                    reach,
                                    edits,
                                    i,
                                    other -> other != position + 1
                                            && code.op(other).equals(over))
                            .ifPresent(other -> {
                                edits.replace(
                                        position, new Jump(jump.when().opposite(), edits.markAt(other, "return")));
                                edits.merge(position + 1, other);
                            });
                }
            }
        }
        return edits.done();
    }

    /** A {@code jmp} takes three bytes, and a branch on a flag whose state is known only two. */
    static Code branch(Code code, Marks names) {
        Reach reach = new Reach(code);
        Forwards forwards = new Forwards(code);
        Edits edits = new Edits(code, names);
        for (int i = 0; i < code.length(); i++) {
            if (code.op(i) instanceof Jump jump && jump.isAlways() && reach.reaches(i, code.targetOf(i))) {
                int position = i;
                forwards.known().certainty().ifPresent(when -> edits.replace(position, new Jump(when, jump.target())));
            }
            forwards.pass(code.op(i));
        }
        return edits.done();
    }

    private static boolean leadsOn(Op op, Jump branch) {
        return op instanceof Jump other
                && other.target().equals(branch.target())
                && (other.isAlways() || other.when() == branch.when());
    }

    private static OptionalInt nearest(Code code, Reach reach, Edits edits, int from, IntPredicate suits) {
        for (int n = 2; n <= 2 * FARTHEST; n++) {
            int other = from + (n % 2 == 0 ? n / 2 : -n / 2);
            if (other > 0
                    && other < code.length()
                    && suits.test(other)
                    && reach.reaches(from, other)
                    && !edits.isReplaced(other)) {
                return OptionalInt.of(other);
            }
        }
        return OptionalInt.empty();
    }
}
