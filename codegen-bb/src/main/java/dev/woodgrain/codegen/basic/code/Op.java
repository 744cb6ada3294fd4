package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.assembler.cpu.AddressingMode;
import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.List;

/**
 * One operation. Jumps and calls name a {@link Mark} in any bank; the linker chooses the instructions that reach it.
 * No register holds anything at a call or a return, unless the operation says so.
 */
public sealed interface Op {
    /** The most bytes that it takes when its target is near. */
    int size();

    /** The names of the marks that control may go to from here, other than by running on. */
    default List<String> targets() {
        return List.of();
    }

    /** Whether control may run on into the next operation. */
    default boolean runsOn() {
        return true;
    }

    /** A 6502 instruction after which the next one runs. */
    record Instruction(Mnemonic mnemonic, Operand operand, Index index) implements Op {
        public Instruction(Mnemonic mnemonic) {
            this(mnemonic, Operand.NONE);
        }

        public Instruction(Mnemonic mnemonic, Operand operand) {
            this(mnemonic, operand, Index.NONE);
        }

        public AddressingMode mode() {
            if (operand.kind() == Operand.Kind.NONE) {
                return AddressingMode.IMPLIED;
            }
            return switch (index) {
                case NONE -> operand.isNumber() ? AddressingMode.IMMEDIATE : directMode();
                case X -> operand.isZeroPage() ? AddressingMode.ZERO_PAGE_X : AddressingMode.ABSOLUTE_X;
                case Y -> AddressingMode.ABSOLUTE_Y;
                case X_INDIRECT -> AddressingMode.INDIRECT_X;
            };
        }

        public Instruction as(Mnemonic other) {
            return new Instruction(other, operand, index);
        }

        @Override
        public int size() {
            return mode().size();
        }

        private AddressingMode directMode() {
            return operand.isZeroPage() ? AddressingMode.ZERO_PAGE : AddressingMode.ABSOLUTE;
        }
    }

    /** A label. */
    record Mark(String name) implements Op {
        @Override
        public int size() {
            return 0;
        }
    }

    /** {@code jmp}, or a branch that may reach any distance. */
    record Jump(When when, String target) implements Op {
        public boolean isAlways() {
            return when == When.ALWAYS;
        }

        @Override
        public int size() {
            return isAlways() ? 3 : 2;
        }

        @Override
        public List<String> targets() {
            return List.of(target);
        }

        @Override
        public boolean runsOn() {
            return !isAlways();
        }
    }

    /**
     * {@code jsr}
     *
     * @param passes the {@link Registers} that the subroutine reads
     */
    record Call(String target, int passes) implements Op {
        @Override
        public int size() {
            return 3;
        }

        @Override
        public List<String> targets() {
            return List.of(target);
        }
    }

    /**
     * A call to the kernel's library.
     *
     * @param last whether it is a {@code jmp}, after which control does not come back here
     */
    record Library(Routine routine, boolean last) implements Op {
        @Override
        public int size() {
            return 3;
        }

        @Override
        public boolean runsOn() {
            return !last;
        }
    }

    /**
     * The end of a subroutine.
     *
     * @param far whether the caller may be in another bank
     * @param passes the {@link Registers} that the caller reads
     */
    record Return(boolean far, int passes) implements Op {
        @Override
        public int size() {
            return far ? 3 : 1;
        }

        @Override
        public boolean runsOn() {
            return false;
        }
    }

    /** Goes to the target that X counts to, through a table of addresses. */
    record Dispatch(List<String> targets) implements Op {
        public static final int CODE_BYTES = 9;

        public Dispatch {
            targets = List.copyOf(targets);
        }

        @Override
        public int size() {
            return CODE_BYTES + 2 * targets.size();
        }

        @Override
        public boolean runsOn() {
            return false;
        }
    }

    /** A table under one name or several. Control never runs into it. */
    record Data(List<String> names, List<Operand> bytes) implements Op {
        public Data {
            names = List.copyOf(names);
            bytes = List.copyOf(bytes);
        }

        @Override
        public int size() {
            return bytes.size();
        }

        @Override
        public boolean runsOn() {
            return false;
        }
    }

    /**
     * The user's own assembly, which is never changed or moved, and may do anything.
     *
     * @param entered whether it defines labels, at which control may arrive from elsewhere
     */
    record Verbatim(List<AssemblyLine> lines, int size, boolean entered) implements Op {
        public Verbatim {
            lines = List.copyOf(lines);
        }
    }

    /** The start of a bank, counted from 1. Control never runs into it, and starts after that of bank 1. */
    record BankStart(int number) implements Op {
        @Override
        public int size() {
            return 0;
        }
    }
}
