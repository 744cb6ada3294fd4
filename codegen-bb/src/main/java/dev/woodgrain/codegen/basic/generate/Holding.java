package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PHA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TSX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TXS;

import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Operand;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Keeps a value while another is worked out: in a temp that the program never names, or else on the stack. */
final class Holding {
    private static final Operand TOP_OF_STACK = new Operand(Operand.Kind.HARDWARE, "0", 0);

    private final Output out;
    private final Deque<Operand> spare;

    Holding(Output out, List<Operand> spareTemps) {
        this.out = out;
        this.spare = new ArrayDeque<>(spareTemps);
    }

    /**
     * Puts A aside, runs some code, and says where the value is. It stays there until anything else is held or pushed,
     * or X changes. A survives, but N and Z may not.
     *
     * @param callsFunction whether that code calls one of the program's functions, which may borrow the same temps
     */
    Argument holdDuring(boolean callsFunction, Runnable meanwhile) {
        if (spare.isEmpty() || callsFunction) {
            out.add(PHA);
            meanwhile.run();
            // The stack's page is a mirror of the first, so X can point at the byte just dropped from it.
            out.add(TSX);
            out.add(INX);
            out.add(TXS);
            return new Argument(TOP_OF_STACK, Index.X);
        }
        Operand temp = spare.pop();
        out.add(STA, temp);
        meanwhile.run();
        spare.push(temp);
        return new Argument(temp);
    }
}
