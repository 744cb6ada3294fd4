package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CPX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PLA;

import dev.woodgrain.codegen.basic.check.Labels;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Dispatch;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Label;
import java.util.List;

/** {@code goto}, {@code gosub}, {@code on}, {@code return} and their kin. */
final class Jumps {
    /** Up to here, counting down past each target is smaller than a table, and no slower. */
    private static final int LONGEST_CHAIN = 5;

    private static final int MOST_TARGETS = 256;

    private final Context context;
    private final Output out;
    private final Labels labels;

    Jumps(Context context) {
        this.context = context;
        this.out = context.out();
        this.labels = context.program().labels();
    }

    void compile(Flow flow) {
        if (flow instanceof Flow.Goto jump) {
            jump(jump);
        } else if (flow instanceof Flow.Gosub call) {
            out.add(new Call(labels.nameOf(call.target()), 0));
        } else if (flow instanceof Flow.Return end) {
            out.add(new Return(end.caller() != Flow.Caller.THIS_BANK, 0));
        } else if (flow instanceof Flow.ReturnValue end) {
            context.expressions().load(context.values().of(end.value()));
            out.add(new Return(true, Registers.A));
        } else if (flow instanceof Flow.OnGoto choice) {
            choose(choice.index(), choice.targets());
        } else if (flow instanceof Flow.OnGosub choice) {
            String chooser = out.newMark("on");
            out.add(new Call(chooser, 0));
            out.inAppendix(out.bank(), () -> {
                out.mark(chooser);
                choose(choice.index(), choice.targets());
                out.add(new Return(false, 0));
            });
        } else if (flow instanceof Flow.Pop) {
            out.repeat(2, PLA);
        } else {
            out.add(new Library(Routine.REBOOT, true));
        }
    }

    /** Stock batari Basic makes nothing of {@code then label bank2}, and where that is no crash games rely on it. */
    private void jump(Flow.Goto jump) {
        if (jump.isBare() && jump.bank().isPresent() && labels.bankOf(jump.target()) == out.bank()) {
            context.faults()
                    .warning(
                            jump.span(),
                            "As in stock batari Basic, this does not jump.",
                            "To jump, put \"goto\" before the label.");
        } else {
            out.jump(labels.nameOf(jump.target()));
        }
    }

    /** Runs on if the index is past the last target. */
    private void choose(Expression index, List<Label> listed) {
        List<String> targets = listed.stream().map(labels::nameOf).toList();
        if (targets.size() > MOST_TARGETS) {
            context.faults()
                    .error(listed.get(MOST_TARGETS).span(), "A byte cannot count this far.", "List 256 at most.");
        }
        context.expressions().loadX(context.values().of(index));
        if (targets.size() <= LONGEST_CHAIN) {
            for (int i = 0; i < targets.size(); i++) {
                if (i > 0) {
                    out.add(DEX);
                }
                out.jump(When.ZERO, targets.get(i));
            }
            return;
        }
        String past = out.newMark("past");
        if (targets.size() < MOST_TARGETS) {
            out.add(CPX, targets.size());
            out.jump(When.CARRY, past);
        }
        out.add(new Dispatch(targets));
        out.mark(past);
    }
}
