package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.syntax.Table;

/** What a name stands for. */
public sealed interface Meaning {
    /** A byte of RAM or a register. */
    record Variable(Operand address) implements Meaning {}

    /** A number, and the line that declares it: 0 for one of the kernel's. */
    record Constant(int line) implements Meaning {}

    /** An 8.8 number. */
    record Wide(Operand whole, Operand fraction) implements Meaning {}

    /** A 4.4 number: one signed byte of sixteenths. */
    record Narrow(Operand address) implements Meaning {}

    /** The bytes of a {@code data} block. */
    record Bytes(Table.Data table, int bank) implements Meaning {}

    /** An {@code sdata} block, read through a pointer. */
    record Sequence(Table.SequentialData table, int bank) implements Meaning {}

    /** A {@code function}. */
    record Subroutine() implements Meaning {}
}
