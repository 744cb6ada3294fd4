package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.AND;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ASR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CMP;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LSR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PLA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STX;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Registers;
import java.util.Collections;

/** Drops instructions whose result nobody uses, and shortens a few fixed patterns. */
final class Peephole {
    private static final int FARTHEST_OVERWRITE = 16;
    private static final Instruction COMPARE_WITH_ZERO = new Instruction(CMP, Operand.number(0));

    private final Code code;
    private final Liveness liveness;
    private final Edits edits;

    private Peephole(Code code, Marks names) {
        this.code = code;
        this.liveness = new Liveness(code);
        this.edits = new Edits(code, names);
    }

    static Code improve(Code code, Marks names) {
        Peephole peephole = new Peephole(code, names);
        for (int i = 0; i < code.length(); i++) {
            if (code.op(i) instanceof Instruction instruction && !peephole.edits.isReplaced(i)) {
                peephole.improve(i, instruction);
            }
        }
        return peephole.edits.done();
    }

    private void improve(int position, Instruction instruction) {
        if (isUnused(position, instruction) || isOverwritten(position, instruction)) {
            edits.remove(position);
            return;
        }
        Instruction next = code.instructionAt(position + 1);
        if (next.equals(COMPARE_WITH_ZERO)
                && setsFlagsByA(instruction)
                && liveness.areDeadAfter(position + 1, Registers.C)) {
            edits.remove(position + 1);
        } else if (next.mnemonic() == instruction.mnemonic()
                && instruction.operand().isKnownNumber()
                && next.operand().isKnownNumber()) {
            joinMasks(position, instruction, next.operand().value());
        } else if (instruction.mnemonic() == LDA && instruction.index() == Index.NONE) {
            countInX(position, instruction);
        } else if (instruction.mnemonic() == AND
                && next.equals(new Instruction(LSR))
                && instruction.operand().isNumber()) {
            edits.replace(position, instruction.as(ASR));
            edits.remove(position + 1);
        }
    }

    private static boolean setsFlagsByA(Instruction instruction) {
        return (Registers.writtenBy(instruction) & Registers.A) != 0;
    }

    private boolean isUnused(int position, Instruction instruction) {
        int written = Registers.writtenBy(instruction);
        return written != 0
                && liveness.areDeadAfter(position, written)
                && !Registers.writesMemory(instruction)
                && !instruction.operand().isVolatile()
                && instruction.mnemonic() != PLA;
    }

    private boolean isOverwritten(int position, Instruction store) {
        if (!isPlainStore(store)) {
            return false;
        }
        for (int i = position + 1; i < position + FARTHEST_OVERWRITE && i < code.length(); i++) {
            if (!(code.op(i) instanceof Instruction later)
                    || later.index() != Index.NONE
                    || !later.operand().isKnown()) {
                return false;
            }
            if (later.operand().equals(store.operand())) {
                return isPlainStore(later);
            }
        }
        return false;
    }

    private static boolean isPlainStore(Instruction instruction) {
        return Register.storedBy(instruction.mnemonic()).isPresent()
                && instruction.index() == Index.NONE
                && instruction.operand().kind() == Operand.Kind.RAM;
    }

    private void joinMasks(int position, Instruction first, int second) {
        int mask = first.operand().value();
        int joined = switch (first.mnemonic()) {
            case AND -> mask & second;
            case ORA -> mask | second;
            case EOR -> mask ^ second;
            default -> -1;
        };
        if (joined >= 0) {
            edits.replace(position, new Instruction(first.mnemonic(), Operand.mask(joined)));
            edits.merge(position + 1, position);
        }
    }

    /** {@code a = b + 1} is two bytes shorter by way of X. */
    private void countInX(int position, Instruction load) {
        Instruction carry = code.instructionAt(position + 1);
        Instruction sum = code.instructionAt(position + 2);
        Instruction store = code.instructionAt(position + 3);
        boolean adds = carry.mnemonic() == CLC && sum.mnemonic() == ADC;
        if (!(adds || (carry.mnemonic() == SEC && sum.mnemonic() == SBC))
                || !sum.operand().isKnownNumber()
                || store.mnemonic() != STA
                || store.index() != Index.NONE
                || !liveness.areDeadAfter(position + 3, Registers.A | Registers.X | Registers.C)) {
            return;
        }
        int amount = (byte) (adds ? sum.operand().value() : -sum.operand().value());
        if (Math.abs(amount) == 1 || Math.abs(amount) == 2) {
            Instruction count = new Instruction(amount > 0 ? INX : DEX);
            edits.replace(position, load.as(LDX));
            edits.remove(position + 1);
            edits.replace(
                    position + 2,
                    Collections.nCopies(
                            Math.abs(amount), code.steps().get(position + 2).with(count)));
            edits.replace(position + 3, store.as(STX));
        }
    }
}
