package dev.woodgrain.codegen.basic.code;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BCC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BCS;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BEQ;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BMI;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BNE;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BPL;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BVC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BVS;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.JMP;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;

/** The condition of a jump. */
public enum When {
    ALWAYS(JMP, 0),
    ZERO(BEQ, Registers.NZ),
    NOT_ZERO(BNE, Registers.NZ),
    MINUS(BMI, Registers.NZ),
    PLUS(BPL, Registers.NZ),
    CARRY(BCS, Registers.C),
    NO_CARRY(BCC, Registers.C),
    OVERFLOW(BVS, Registers.V),
    NO_OVERFLOW(BVC, Registers.V);

    private final Mnemonic mnemonic;
    private final int flag;

    When(Mnemonic mnemonic, int flag) {
        this.mnemonic = mnemonic;
        this.flag = flag;
    }

    public Mnemonic mnemonic() {
        return mnemonic;
    }

    /** The flag that it tests, as in {@link Registers}. */
    public int flag() {
        return flag;
    }

    public When opposite() {
        return switch (this) {
            case ZERO -> NOT_ZERO;
            case NOT_ZERO -> ZERO;
            case MINUS -> PLUS;
            case PLUS -> MINUS;
            case CARRY -> NO_CARRY;
            case NO_CARRY -> CARRY;
            case OVERFLOW -> NO_OVERFLOW;
            case NO_OVERFLOW -> OVERFLOW;
            case ALWAYS -> throw new IllegalStateException("A plain jump has no opposite.");
        };
    }

    /** This condition, or its opposite. */
    public When is(boolean wanted) {
        return wanted ? this : opposite();
    }
}
