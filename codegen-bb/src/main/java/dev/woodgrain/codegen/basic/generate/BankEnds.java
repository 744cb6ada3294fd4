package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.Paths;
import dev.woodgrain.codegen.basic.code.Step;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Catches control that would run off the end of a bank: it goes on in the next, or stops after the last. */
final class BankEnds {
    private final Output out;
    private final IdentityHashMap<Op, SourceSpan> guards = new IdentityHashMap<>();
    private @Nullable Op lastGuard;

    BankEnds(Output out) {
        this.out = out;
    }

    void startBank(Declaration.Bank bank) {
        if (bank.number() > out.bank() && !out.isInLastBank()) {
            String start = out.newMark("bank");
            guard(start, bank.span());
            out.startBank(bank.number());
            out.mark(start);
        }
    }

    void endProgram() {
        String stop = out.newMark("stop");
        out.mark(stop);
        lastGuard = guard(stop, out.source());
    }

    /** Drops the guards that control does not reach, and warns of the rest. */
    Code settle(Code code, Faults faults) {
        int[] reached = new Paths(code).spread(position -> position == 0 ? 1 : 0, new Paths.Rule() {
            @Override
            public int after(int position, int facts) {
                // Assembly with labels, or at the very end, is a library far more often than a step on the way.
                boolean library = code.op(position) instanceof Verbatim assembly
                        && (assembly.entered() || isLast(code, position));
                return library ? 0 : facts;
            }
        });
        List<Step> kept = new ArrayList<>();
        for (int i = 0; i < code.length(); i++) {
            Op op = code.op(i);
            SourceSpan span = guards.get(op);
            if (span == null || reached[i] != 0) {
                kept.add(code.steps().get(i));
            }
            if (span != null && reached[i] != 0 && span.line() > 0) {
                faults.warning(
                        span,
                        op.equals(lastGuard)
                                ? "The game can run past its last line, where it stops with a blank screen."
                                : "The game can run into this line from above, which crashes stock batari Basic.",
                        "End with \"goto\" or \"return\".");
            }
        }
        return code.with(kept);
    }

    private boolean isLast(Code code, int position) {
        int next = code.pastMarks(position + 1);
        return next == code.length() || guards.containsKey(code.op(next));
    }

    private Op guard(String target, SourceSpan span) {
        Op guard = new Jump(When.ALWAYS, target);
        guards.put(guard, span);
        out.add(guard);
        return guard;
    }
}
