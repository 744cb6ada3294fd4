package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.AND;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ASL;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LSR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ORA;

import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.When;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the registers, the flags and RAM at one point. Values are numbered: 0 to 255 stand for those bytes,
 * and higher numbers for bytes that are not known, so that two places with one number hold the same.
 */
final class Knowledge {
    static final int UNKNOWN = -1;
    private static final int FIRST_RAM = 0x80;
    /** The stack's bytes change behind the program's back. */
    private static final int FIRST_STACK = 0xF6;

    private static final int A = 0;
    private static final int X = 1;
    private static final int Y = 2;
    /** The value that N and Z follow. */
    private static final int FLAGGED = 3;
    /** Two values, if Z says whether they are equal. */
    private static final int COMPARED = 4;

    private static final int COMPARED_WITH = 5;
    private static final int MEMORY = 6;

    private static final Set<When> BY_VALUE = EnumSet.of(When.ZERO, When.NOT_ZERO, When.MINUS, When.PLUS);
    private static final Set<When> BY_CARRY = EnumSet.of(When.CARRY, When.NO_CARRY);

    private final Numbering numbering;
    private final int[] values;
    private final EnumSet<When> holding;

    /** Hands out the numbers of values. */
    static final class Numbering {
        private final Map<Operand, Integer> constants = new HashMap<>();
        private int next = 0x100;

        int fresh() {
            return next++;
        }

        int of(Operand number) {
            return number.isKnown() ? number.value() : constants.computeIfAbsent(number, unused -> fresh());
        }
    }

    Knowledge(Numbering numbering) {
        this(numbering, new int[MEMORY + FIRST_STACK - FIRST_RAM], EnumSet.noneOf(When.class));
        Arrays.fill(values, UNKNOWN);
    }

    private Knowledge(Numbering numbering, int[] values, EnumSet<When> holding) {
        this.numbering = numbering;
        this.values = values;
        this.holding = holding;
    }

    static boolean isByte(int value) {
        return value >= 0 && value <= 0xFF;
    }

    Knowledge copy() {
        return new Knowledge(numbering, values.clone(), holding.clone());
    }

    int in(Register register) {
        return values[slotOf(register)];
    }

    /** The value that an instruction would fetch. */
    int fetchedBy(Instruction instruction) {
        if (instruction.operand().isNumber()) {
            return numbering.of(instruction.operand());
        }
        int slot = slotOf(instruction);
        return slot < 0 ? UNKNOWN : values[slot];
    }

    boolean flagsFollow(int value) {
        return value != UNKNOWN && values[FLAGGED] == value;
    }

    boolean holds(When condition) {
        return holding.contains(condition);
    }

    /** Any branch that is sure to be taken. */
    Optional<When> certainty() {
        return holding.stream().findFirst();
    }

    /** Keeps only what is also true where another path comes from. */
    void meet(Knowledge other) {
        Map<Long, Integer> pairs = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            if (values[i] == UNKNOWN || other.values[i] == UNKNOWN) {
                values[i] = UNKNOWN;
            } else if (values[i] != other.values[i]) {
                values[i] = pairs.computeIfAbsent((long) values[i] << 32 | other.values[i], pair -> numbering.fresh());
            }
        }
        holding.retainAll(other.holding);
    }

    /** Learns from the way that a branch went. */
    void assume(When condition) {
        holding.add(condition);
        if (condition != When.ZERO) {
            return;
        }
        if (values[FLAGGED] != UNKNOWN) {
            equate(values[FLAGGED], 0);
        } else if (values[COMPARED] != UNKNOWN && values[COMPARED_WITH] != UNKNOWN) {
            equate(values[COMPARED], values[COMPARED_WITH]);
            holding.add(When.PLUS);
        }
    }

    /** Moves on past an instruction. */
    void apply(Instruction instruction) {
        switch (instruction.mnemonic()) {
            case LDA -> set(A, fetch(instruction));
            case LDX -> set(X, fetch(instruction));
            case LDY -> set(Y, fetch(instruction));
            case LAX -> {
                set(A, fetch(instruction));
                set(X, values[A]);
            }
            case STA -> write(instruction, named(A));
            case STX -> write(instruction, named(X));
            case STY -> write(instruction, named(Y));
            case TAX -> set(X, named(A));
            case TAY -> set(Y, named(A));
            case TXA -> set(A, named(X));
            case TYA -> set(A, named(Y));
            case INX -> set(X, stepped(values[X], 1));
            case DEX -> set(X, stepped(values[X], -1));
            case INY -> set(Y, stepped(values[Y], 1));
            case DEY -> set(Y, stepped(values[Y], -1));
            case CMP -> compare(named(A), fetch(instruction));
            case CPX -> compare(named(X), fetch(instruction));
            case CPY -> compare(named(Y), fetch(instruction));
            case CLC -> setCarry(When.NO_CARRY);
            case SEC -> setCarry(When.CARRY);
            // After a decimal sum, N and Z do not follow A.
            case CLD -> flag(UNKNOWN);
            default -> applyOther(instruction);
        }
    }

    private void applyOther(Instruction instruction) {
        int written = Registers.writtenBy(instruction);
        int old = values[A];
        if ((written & Registers.C) != 0) {
            setCarry(null);
        }
        if ((written & Registers.V) != 0) {
            holding.removeAll(List.of(When.OVERFLOW, When.NO_OVERFLOW));
        }
        if ((written & Registers.A) != 0) {
            boolean known = isByte(old) && (instruction.mnemonic() == ASL || instruction.mnemonic() == LSR);
            set(A, known ? (instruction.mnemonic() == ASL ? old << 1 : old >> 1) & 0xFF : numbering.fresh());
        } else if ((written & Registers.X) != 0) {
            set(X, numbering.fresh());
        } else if (Registers.writesMemory(instruction)) {
            int result = numbering.fresh();
            write(instruction, result);
            flag(result);
        } else if ((written & Registers.NZ) != 0) {
            flag(UNKNOWN);
        }
        if (instruction.mnemonic() == ORA
                && instruction.operand().isKnownNumber()
                && instruction.operand().value() != 0) {
            holding.add(When.NOT_ZERO);
        } else if (instruction.mnemonic() == LSR
                || (instruction.mnemonic() == AND && isPositive(instruction.operand()))) {
            holding.add(When.PLUS);
        }
    }

    private static boolean isPositive(Operand mask) {
        return mask.isKnownNumber() && mask.value() < 0x80;
    }

    private int stepped(int value, int step) {
        return isByte(value) ? (value + step) & 0xFF : numbering.fresh();
    }

    private void compare(int left, int right) {
        boolean known = isByte(left) && isByte(right);
        flag(known ? (left - right) & 0xFF : right == 0 ? left : UNKNOWN);
        setCarry(known || right == 0 ? When.CARRY.is(left >= right) : null);
        values[COMPARED] = left;
        values[COMPARED_WITH] = right;
    }

    private void set(int register, int value) {
        values[register] = value;
        flag(value);
    }

    private void flag(int value) {
        values[FLAGGED] = value;
        values[COMPARED] = UNKNOWN;
        holding.removeAll(BY_VALUE);
        if (isByte(value)) {
            holding.add(When.ZERO.is(value == 0));
            holding.add(When.PLUS.is(value < 0x80));
        }
    }

    private void setCarry(@Nullable When carry) {
        holding.removeAll(BY_CARRY);
        if (carry != null) {
            holding.add(carry);
        }
    }

    private void equate(int first, int second) {
        int kept = Math.min(first, second);
        int dropped = Math.max(first, second);
        for (int i = 0; i < values.length && !isByte(dropped); i++) {
            values[i] = values[i] == dropped ? kept : values[i];
        }
    }

    private int fetch(Instruction instruction) {
        if (instruction.operand().isNumber()) {
            return numbering.of(instruction.operand());
        }
        int slot = slotOf(instruction);
        return slot < 0 ? numbering.fresh() : named(slot);
    }

    /** The number of what is in a place, which gets one now if it has none. */
    private int named(int slot) {
        if (values[slot] == UNKNOWN) {
            values[slot] = numbering.fresh();
        }
        return values[slot];
    }

    private void write(Instruction instruction, int value) {
        int slot = slotOf(instruction);
        if (slot >= 0) {
            values[slot] = value;
        } else if (instruction.index() != Index.NONE || !instruction.operand().isKnown()) {
            Arrays.fill(values, MEMORY, values.length, UNKNOWN);
        }
    }

    private static int slotOf(Register register) {
        return switch (register) {
            case A -> A;
            case X -> X;
            case Y -> Y;
        };
    }

    private static int slotOf(Instruction instruction) {
        Operand address = instruction.operand();
        boolean tracked = instruction.index() == Index.NONE
                && address.kind() == Operand.Kind.RAM
                && address.value() < FIRST_STACK;
        return tracked ? MEMORY + address.value() - FIRST_RAM : -1;
    }
}
