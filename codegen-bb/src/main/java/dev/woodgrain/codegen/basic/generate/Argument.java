package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Operand;

/** Where an instruction finds its second value. */
record Argument(Operand operand, Index index) {
    Argument(Operand operand) {
        this(operand, Index.NONE);
    }

    Instruction with(Mnemonic mnemonic) {
        return new Instruction(mnemonic, operand, index);
    }
}
