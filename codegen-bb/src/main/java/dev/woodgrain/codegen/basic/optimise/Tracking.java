package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LAX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SED;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STX;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.Step;
import dev.woodgrain.codegen.basic.code.When;
import java.util.ArrayList;
import java.util.List;

/** Follows what the registers and flags hold, and leaves out or shortens whatever would only put it there again. */
final class Tracking {
    private final Code code;
    private final Liveness liveness;
    private final Forwards forwards;
    private final Loads loads;
    private final List<Step> steps = new ArrayList<>();
    private int position;

    private Tracking(Code code) {
        this.code = code;
        this.liveness = new Liveness(code);
        this.forwards = new Forwards(code);
        this.loads = new Loads(code, liveness);
    }

    static Code track(Code code) {
        Tracking tracking = new Tracking(code);
        for (; tracking.position < code.length(); tracking.position++) {
            tracking.visit(code.op(tracking.position));
        }
        return code.with(tracking.steps);
    }

    private void visit(Op op) {
        Knowledge known = forwards.known();
        if (op instanceof Instruction instruction) {
            visit(instruction, known);
        } else if (op instanceof Jump jump && !jump.isAlways() && known.holds(jump.when())) {
            keep(new Jump(When.ALWAYS, jump.target()));
        } else if (!(op instanceof Jump jump)
                || jump.isAlways()
                || !known.holds(jump.when().opposite())) {
            keep(op);
        }
    }

    private void visit(Instruction instruction, Knowledge known) {
        switch (instruction.mnemonic()) {
            case LDA, LDX, LDY -> load(instruction, known);
            case CLC -> setCarry(instruction, When.NO_CARRY, ADC, known);
            case SEC -> setCarry(instruction, When.CARRY, SBC, known);
            default -> keepUnlessIdle(instruction);
        }
    }

    private void load(Instruction load, Knowledge known) {
        if (addInX(load, known)) {
            return;
        }
        Loads.Choice choice = loads.choose(position, known);
        choice.loading().ifPresent(this::keep);
        for (Instruction use : choice.uses()) {
            position++;
            keepUnlessIdle(use);
        }
    }

    private void keepUnlessIdle(Instruction instruction) {
        Knowledge known = forwards.known();
        int there = known.fetchedBy(instruction);
        boolean storesSame = there != Knowledge.UNKNOWN
                && Register.storedBy(instruction.mnemonic())
                        .filter(register -> known.in(register) == there)
                        .isPresent();
        boolean testsAgain = there == 0
                && liveness.areDeadAfter(position, Registers.C)
                && Register.ALL.stream()
                        .anyMatch(register ->
                                register.compare == instruction.mnemonic() && known.flagsFollow(known.in(register)));
        if (!storesSame && !testsAgain) {
            keep(instruction);
        }
    }

    /** If the carry is known to be the wrong way, a number that is one smaller makes up for it. */
    private void setCarry(Instruction setting, When wanted, Mnemonic sum, Knowledge known) {
        if (code.instructionAt(position - 1).mnemonic() == SED) {
            // Decimal sums are left alike, so that they can share a tail.
            keep(setting);
            return;
        }
        if (known.holds(wanted)) {
            return;
        }
        Instruction next = code.instructionAt(position + 1);
        if (known.holds(wanted.opposite())
                && next.mnemonic() == sum
                && next.operand().isKnownNumber()
                && next.operand().value() > 0) {
            position++;
            keep(new Instruction(sum, Operand.number(next.operand().value() - 1)));
        } else {
            keep(setting);
        }
    }

    /** LAX and SBX add a number without the carry, which saves setting it. */
    private boolean addInX(Instruction load, Knowledge known) {
        Mnemonic carry = code.instructionAt(position + 1).mnemonic();
        Instruction sum = code.instructionAt(position + 2);
        Instruction store = code.instructionAt(position + 3);
        int value = known.fetchedBy(load);
        boolean fits = load.mnemonic() == LDA
                && load.operand().kind() == Operand.Kind.RAM
                && load.index() == Index.NONE
                && ((carry == CLC && sum.mnemonic() == ADC) || (carry == SEC && sum.mnemonic() == SBC))
                && sum.operand().isKnownNumber()
                && store.mnemonic() == STA
                && store.index() == Index.NONE
                && liveness.areDeadAfter(position + 3, Registers.A | Registers.X | Registers.C);
        if (!fits
                || known.holds(When.CARRY)
                || known.holds(When.NO_CARRY)
                || (value != Knowledge.UNKNOWN && Register.ALL.stream().anyMatch(r -> known.in(r) == value))) {
            return false;
        }
        keep(load.as(LAX));
        keep(new Instruction(
                SBX,
                carry == SEC ? sum.operand() : Operand.number(-sum.operand().value())));
        position += 3;
        keep(store.as(STX));
        return true;
    }

    private void keep(Op op) {
        steps.add(code.steps().get(position).with(op));
        forwards.pass(op);
    }
}
