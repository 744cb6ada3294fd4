package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ASL;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LSR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SEC;

import dev.woodgrain.codegen.basic.check.Value;

/** Multiplies and divides A by a known number, with shifts and sums. */
final class Products {
    private final Output out;
    private final Holding holding;

    Products(Output out, Holding holding) {
        this.out = out;
        this.holding = holding;
    }

    /** @param source what A was loaded from, which saves holding a copy if it is a plain variable */
    void multiply(int factor, Value source) {
        if (factor == 0) {
            out.add(LDA, 0);
            return;
        }
        int doublings = Integer.numberOfTrailingZeros(factor);
        int odd = factor >> doublings;
        if (odd > 1) {
            boolean readAgain =
                    source instanceof Value.Plain plain && !plain.operand().isVolatile();
            Argument copy =
                    readAgain ? new Argument(((Value.Plain) source).operand()) : holding.holdDuring(false, () -> {});
            multiplyByOdd(odd, copy);
        }
        out.repeat(doublings, ASL);
    }

    void divide(int powerOfTwo) {
        out.repeat(Integer.numberOfTrailingZeros(powerOfTwo), LSR);
    }

    /** A run of ones in the factor costs one subtraction: 15 is 16 less 1. */
    private void multiplyByOdd(int factor, Argument copy) {
        if (factor == 1) {
            return;
        }
        boolean subtract = factor % 4 == 3 && factor != 3;
        int even = subtract ? factor + 1 : factor - 1;
        int doublings = Integer.numberOfTrailingZeros(even);
        multiplyByOdd(even >> doublings, copy);
        out.repeat(doublings, ASL);
        out.add(subtract ? SEC : CLC);
        out.add(copy.with(subtract ? SBC : ADC));
    }
}
