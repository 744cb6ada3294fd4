package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.Step;
import java.util.ArrayList;
import java.util.List;

/** Within a run of statements that only store numbers, brings those with the same number together. */
final class Grouping {
    private static final int LONGEST_RUN = 64;

    private Grouping() {}

    static Code group(Code code) {
        Liveness liveness = new Liveness(code);
        List<Step> steps = new ArrayList<>(code.length());
        int position = 0;
        while (position < code.length()) {
            List<List<Step>> run = new ArrayList<>();
            while (run.size() < LONGEST_RUN && isStoreOfNumber(code, position, liveness)) {
                insert(code.steps().subList(position, position + 2), run);
                position += 2;
            }
            run.forEach(steps::addAll);
            if (run.isEmpty()) {
                steps.add(code.steps().get(position++));
            }
        }
        return code.with(steps);
    }

    private static boolean isStoreOfNumber(Code code, int position, Liveness liveness) {
        Instruction load = code.instructionAt(position);
        Instruction store = code.instructionAt(position + 1);
        return load.mnemonic() == LDA
                && load.operand().isNumber()
                && store.mnemonic() == STA
                && store.index() == Index.NONE
                && store.operand().isKnown()
                && liveness.areDeadAfter(position + 1, Registers.A | Registers.NZ);
    }

    /** Just after the last store of the same number, or else of the one below it, if it may move up so far. */
    private static void insert(List<Step> store, List<List<Step>> run) {
        Operand number = operand(store, 0);
        Operand address = operand(store, 1);
        int place = run.size();
        for (int i = run.size() - 1; i >= 0; i--) {
            Operand other = operand(run.get(i), 0);
            if (other.equals(number)) {
                place = i + 1;
                break;
            }
            if (place == run.size() && number.isKnown() && other.isKnown() && other.value() == number.value() - 1) {
                place = i + 1;
            }
            Operand passed = operand(run.get(i), 1);
            if (passed.equals(address) || (passed.isVolatile() && address.isVolatile())) {
                break;
            }
        }
        run.add(place, store);
    }

    private static Operand operand(List<Step> store, int index) {
        return ((Instruction) store.get(index).op()).operand();
    }
}
