package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ASL;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LSR;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Registers;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Chooses how to load a value. One that is only stored or compared can go in any free register, so the choice falls on
 * one that has it already, or nearly, or that will keep it until it is wanted again.
 */
final class Loads {
    private static final int LOOK_AHEAD = 32;
    /** Costs are in these parts of a byte, so that a saving further off can count for less. */
    private static final int BYTE = 2 * LOOK_AHEAD;

    private final Code code;
    private final Liveness liveness;
    /** For each load, how many instructions after it are all that use it; -1 if its register is fixed. */
    private final int[] uses;

    /** The instruction that loads, if one is needed, and those after it in the chosen register. */
    record Choice(Optional<Instruction> loading, List<Instruction> uses) {}

    Loads(Code code, Liveness liveness) {
        this.code = code;
        this.liveness = liveness;
        this.uses = IntStream.range(0, code.length()).map(this::countUses).toArray();
    }

    Choice choose(int position, Knowledge known) {
        Instruction load = code.instructionAt(position);
        Register own = Register.loadedBy(load.mnemonic()).orElseThrow();
        if (uses[position] == 0 && known.flagsFollow(known.fetchedBy(load))) {
            return new Choice(Optional.empty(), List.of());
        }
        int last = position + Math.max(0, uses[position]);
        Register best = own;
        int leastCost = Integer.MAX_VALUE;
        for (Register register : uses[position] < 0 ? List.<Register>of() : Register.ALL) {
            if (liveness.areDeadAfter(last, register.bit)) {
                Optional<Instruction> loading = loading(position, register, known);
                int cost = loading.map(instruction -> BYTE * instruction.size() + lossOf(register, last, known))
                                .orElse(0)
                        - (loading.isPresent() ? worth(register, last, later -> isSame(later, load, known)) : 0);
                if (cost < leastCost) {
                    leastCost = cost;
                    best = register;
                }
            }
        }
        Register chosen = best;
        return new Choice(
                loading(position, chosen, known),
                IntStream.rangeClosed(position + 1, last)
                        .mapToObj(code::instructionAt)
                        .map(use -> use.as(use.mnemonic() == own.store ? chosen.store : chosen.compare))
                        .toList());
    }

    private int countUses(int position) {
        Instruction load = code.instructionAt(position);
        Optional<Register> register = Register.loadedBy(load.mnemonic());
        if (register.isEmpty() || load.index() != Index.NONE) {
            return -1;
        }
        int last = position;
        while (isUse(code.instructionAt(last + 1), register.get())) {
            last++;
        }
        return liveness.areDeadAfter(last, register.get().bit) ? last - position : -1;
    }

    private static boolean isUse(Instruction instruction, Register register) {
        return instruction.index() == Index.NONE
                && (instruction.mnemonic() == register.store || instruction.mnemonic() == register.compare);
    }

    /** The shortest way to get the value of the load at a position into a register. */
    private Optional<Instruction> loading(int position, Register register, Knowledge known) {
        Instruction load = code.instructionAt(position);
        int value = known.fetchedBy(load);
        if (value == Knowledge.UNKNOWN) {
            return Optional.of(load.as(register.load));
        }
        int old = known.in(register);
        if (old == value && (liveness.areDeadAfter(position, Registers.NZ) || known.flagsFollow(value))) {
            return Optional.empty();
        }
        Optional<Mnemonic> oneByte = Register.ALL.stream()
                .filter(other -> known.in(other) == value)
                .flatMap(other -> register.copyFrom(other).stream())
                .findFirst()
                .or(() -> step(register, old, value, liveness.areDeadAfter(position, Registers.C)));
        if (oneByte.isEmpty()
                && old == value
                && register != Register.A
                && liveness.areDeadAfter(position, Registers.A)) {
            // Only the flags are wanted.
            oneByte = Register.A.copyFrom(register);
        }
        return Optional.of(oneByte.map(Instruction::new).orElse(load.as(register.load)));
    }

    private static Optional<Mnemonic> step(Register register, int from, int to, boolean carryIsFree) {
        if (!Knowledge.isByte(from) || !Knowledge.isByte(to)) {
            return Optional.empty();
        }
        if (register == Register.A) {
            return Optional.ofNullable(
                    !carryIsFree ? null : to == from >> 1 ? LSR : to == (from << 1 & 0xFF) ? ASL : null);
        }
        boolean inX = register == Register.X;
        int difference = (byte) (to - from);
        return Optional.ofNullable(difference == 1 ? (inX ? INX : INY) : difference == -1 ? (inX ? DEX : DEY) : null);
    }

    /** What it costs to forget the value that a register has now. */
    private int lossOf(Register register, int after, Knowledge known) {
        int old = known.in(register);
        if (old == Knowledge.UNKNOWN) {
            return 0;
        }
        return worth(register, after, later -> nearness(known.fetchedBy(later), old));
    }

    private static int isSame(Instruction later, Instruction load, Knowledge known) {
        if (load.operand().isVolatile()) {
            return 0;
        }
        return later.operand().equals(load.operand()) ? 2 : nearness(known.fetchedBy(later), known.fetchedBy(load));
    }

    /** 2 for the same value, 1 for a neighbouring number. */
    private static int nearness(int first, int second) {
        if (first == second) {
            return first == Knowledge.UNKNOWN ? 0 : 2;
        }
        return Knowledge.isByte(first) && Knowledge.isByte(second) && Math.abs((byte) (first - second)) == 1 ? 1 : 0;
    }

    /** What a value in a register will save at the next load that wants it, unless something overwrites it first. */
    private int worth(Register register, int after, ToIntFunction<Instruction> nearness) {
        for (int distance = 1; distance < LOOK_AHEAD && after + distance < code.length(); distance++) {
            int position = after + distance;
            Op op = code.op(position);
            if (op instanceof Instruction later && later.index() == Index.NONE) {
                Register loaded = Register.loadedBy(later.mnemonic()).orElse(null);
                int near = loaded == null ? 0 : nearness.applyAsInt(later);
                boolean usable = uses[position] >= 0 || loaded == register;
                int bytesSaved = near == 2 ? (usable ? 2 : 1) : near == 1 && usable && register != Register.A ? 1 : 0;
                if (bytesSaved > 0) {
                    return bytesSaved * (BYTE - distance) / 2;
                }
            }
            if (uses[position] < 0 && (Liveness.writtenBy(op) & register.bit) != 0) {
                return 0;
            }
        }
        return 0;
    }
}
