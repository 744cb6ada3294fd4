package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Return;
import org.jspecify.annotations.Nullable;

/** Sends each jump straight to where it ends up, and drops or turns round those that only step over another. */
final class Threading {
    private static final int MOST_HOPS = 16;

    private final Code code;
    private final Edits edits;

    private Threading(Code code, Marks names) {
        this.code = code;
        this.edits = new Edits(code, names);
    }

    static Code thread(Code code, Marks names) {
        Threading threading = new Threading(code, names);
        for (int i = 0; i < code.length(); i++) {
            if (code.op(i) instanceof Jump jump && !threading.edits.isReplaced(i)) {
                threading.improve(i, jump);
            }
        }
        return threading.edits.done();
    }

    private void improve(int position, Jump jump) {
        int first = code.targetOf(position);
        if (first == Code.FOREIGN) {
            return;
        }
        int mark = destination(first, position);
        if (code.pastMarks(first) == code.pastMarks(position + 1)) {
            edits.remove(position);
        } else if (!jump.isAlways()
                && position + 1 < code.length()
                && code.op(position + 1) instanceof Jump next
                && next.isAlways()
                && code.pastMarks(first) == code.pastMarks(position + 2)) {
            edits.replace(position, new Jump(jump.when().opposite(), next.target()));
            edits.remove(position + 1);
        } else if (jump.isAlways() && nearOp(mark, position) instanceof Return end) {
            edits.replace(position, end);
        } else if (mark != first) {
            edits.replace(position, new Jump(jump.when(), ((Mark) code.op(mark)).name()));
        }
    }

    /** Follows plain jumps while they stay in the bank, since each new way out of it costs a gate. */
    private int destination(int first, int from) {
        int mark = first;
        for (int hops = 0; hops < MOST_HOPS; hops++) {
            if (!(nearOp(mark, from) instanceof Jump next)
                    || !next.isAlways()
                    || code.positionOf(next.target()) == Code.FOREIGN) {
                // Of several marks in one place, all use the first.
                while (code.op(mark - 1) instanceof Mark) {
                    mark--;
                }
                return mark;
            }
            mark = code.positionOf(next.target());
        }
        return first;
    }

    /** What follows a mark, if that is in the same bank as another position. */
    private @Nullable Op nearOp(int mark, int from) {
        int landing = code.pastMarks(mark);
        return landing < code.length() && code.areInOneBank(landing, from) ? code.op(landing) : null;
    }
}
