package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CMP;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CPX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CPY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TAX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TAY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TXA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TYA;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Registers;
import java.util.List;
import java.util.Optional;

/** A, X or Y, with the instructions that all three have. */
enum Register {
    A(Registers.A, LDA, STA, CMP),
    X(Registers.X, LDX, STX, CPX),
    Y(Registers.Y, LDY, STY, CPY);

    static final List<Register> ALL = List.of(A, X, Y);

    final int bit;
    final Mnemonic load;
    final Mnemonic store;
    final Mnemonic compare;

    Register(int bit, Mnemonic load, Mnemonic store, Mnemonic compare) {
        this.bit = bit;
        this.load = load;
        this.store = store;
        this.compare = compare;
    }

    static Optional<Register> loadedBy(Mnemonic mnemonic) {
        return Optional.ofNullable(mnemonic == LDA ? A : mnemonic == LDX ? X : mnemonic == LDY ? Y : null);
    }

    static Optional<Register> storedBy(Mnemonic mnemonic) {
        return Optional.ofNullable(mnemonic == STA ? A : mnemonic == STX ? X : mnemonic == STY ? Y : null);
    }

    /** The instruction that copies another register to this one. X and Y have none between them. */
    Optional<Mnemonic> copyFrom(Register other) {
        if (this == other || (this != A && other != A)) {
            return Optional.empty();
        }
        return Optional.of(this == X ? TAX : this == Y ? TAY : other == X ? TXA : TYA);
    }
}
