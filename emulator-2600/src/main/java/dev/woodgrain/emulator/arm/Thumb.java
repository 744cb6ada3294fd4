package dev.woodgrain.emulator.arm;

import dev.woodgrain.emulator.state.Archive;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * An ARM7TDMI in Thumb state. It runs one routine at a time, to its end.
 *
 * <p>Cycles are counted as the data sheet gives them for memory with no wait states, so a real cartridge, whose flash
 * is slower, takes at least that long.
 */
public final class Thumb {
    private static final int SP = 13;
    private static final int LR = 14;
    private static final int PC = 15;

    /** Six frames of the cartridge's 70 MHz. A routine that takes longer is not coming back. */
    private static final int MOST_CYCLES = 7_000_000;

    // What these cost beyond the one cycle of every instruction.
    private static final int LOAD_CYCLES = 2;
    private static final int STORE_CYCLES = 1;
    private static final int JUMP_CYCLES = 2;
    private static final int MULTIPLY_CYCLES = 2;

    private final int[] r = new int[16];
    private final Alu alu = new Alu();
    private final Memory memory;
    private int next; // The address of the next instruction.
    private long deadline;

    public Thumb(byte[] flash, byte[] ram) {
        memory = new Memory(flash, ram);
    }

    /**
     * Runs from an address until the code leaves Thumb state, which is how it goes back to its caller.
     *
     * @return what went wrong, as a sentence
     */
    public Optional<String> call(int entry, int returnAddress, int stackOffset) {
        Arrays.fill(r, 0);
        alu.clear();
        r[SP] = Memory.RAM_START + stackOffset;
        r[LR] = returnAddress;
        next = entry;
        deadline = memory.cycles + MOST_CYCLES;
        int address = entry;
        try {
            while (memory.cycles < deadline) {
                address = next;
                next = address + 2;
                memory.cycles++;
                execute(memory.readHalf(address));
            }
        } catch (ArmFault fault) {
            return stoppedAt(address, String.valueOf(fault.getMessage()));
        }
        return deadline == 0 ? Optional.empty() : stoppedAt(address, "never returns");
    }

    /** An estimate of the clock cycles spent since power-on. */
    public long cycles() {
        return memory.cycles;
    }

    /** Registers do not outlast a call, so there is little to keep. */
    public void keepIn(Archive archive) {
        memory.keepIn(archive);
    }

    private void execute(int op) {
        int low = op & 7;
        int middle = op >> 3 & 7;
        int high = op >> 8 & 7;
        int five = op >> 6 & 0x1F;
        int eight = op & 0xFF;
        switch (op >> 11) {
            case 0x00 -> r[low] = alu.shiftLeft(r[middle], five);
            case 0x01 -> r[low] = alu.shiftRight(r[middle], five == 0 ? Integer.SIZE : five);
            case 0x02 -> r[low] = alu.shiftRightSigned(r[middle], five == 0 ? Integer.SIZE : five);
            case 0x03 -> {
                int operand = isSet(op, 10) ? five & 7 : r[five & 7];
                r[low] = isSet(op, 9) ? alu.subtract(r[middle], operand) : alu.add(r[middle], operand);
            }
            case 0x04 -> r[high] = alu.result(eight);
            case 0x05 -> alu.subtract(r[high], eight);
            case 0x06 -> r[high] = alu.add(r[high], eight);
            case 0x07 -> r[high] = alu.subtract(r[high], eight);
            case 0x08 -> {
                if (isSet(op, 10)) {
                    useHighRegisters(op);
                } else {
                    r[low] = calculate(five & 0x0F, r[low], r[middle]);
                }
            }
            case 0x09 -> r[high] = load(memory.readWord((register(PC) & -4) + 4 * eight));
            case 0x0A, 0x0B -> transfer(op >> 9 & 7, r[middle] + r[five & 7], low);
            case 0x0C -> memory.writeWord(r[middle] + 4 * five, store(low));
            case 0x0D -> r[low] = loadWord(r[middle] + 4 * five);
            case 0x0E -> memory.writeByte(r[middle] + five, store(low));
            case 0x0F -> r[low] = load(memory.readByte(r[middle] + five));
            case 0x10 -> memory.writeHalf(r[middle] + 2 * five, store(low));
            case 0x11 -> r[low] = load(memory.readHalf(r[middle] + 2 * five));
            case 0x12 -> memory.writeWord(r[SP] + 4 * eight, store(high));
            case 0x13 -> r[high] = loadWord(r[SP] + 4 * eight);
            case 0x14 -> r[high] = (register(PC) & -4) + 4 * eight;
            case 0x15 -> r[high] = r[SP] + 4 * eight;
            case 0x16, 0x17 -> useStack(op);
            case 0x18 -> storeMany(high, eight);
            case 0x19 -> loadMany(high, eight);
            case 0x1A, 0x1B -> branchIf(op);
            case 0x1C -> jump(register(PC) + 2 * signedEleven(op));
            // BL is two instructions, which pass the high part of the distance in LR.
            case 0x1E -> r[LR] = register(PC) + (signedEleven(op) << 12);
            case 0x1F -> {
                int target = r[LR] + 2 * (op & 0x7FF);
                r[LR] = next | 1;
                jump(target);
            }
            default -> throw ArmFault.unknownInstruction(op);
        }
    }

    /** The new value of the destination register. */
    private int calculate(int operation, int a, int b) {
        return switch (operation) {
            case 0x0 -> alu.result(a & b);
            case 0x1 -> alu.result(a ^ b);
            case 0x2 -> alu.shiftLeft(a, b & 0xFF);
            case 0x3 -> alu.shiftRight(a, b & 0xFF);
            case 0x4 -> alu.shiftRightSigned(a, b & 0xFF);
            case 0x5 -> alu.addWithCarry(a, b);
            case 0x6 -> alu.addWithCarry(a, ~b); // SBC
            case 0x7 -> alu.rotateRight(a, b & 0xFF);
            case 0x8 -> { // TST
                alu.result(a & b);
                yield a;
            }
            case 0x9 -> alu.subtract(0, b);
            case 0xA -> { // CMP
                alu.subtract(a, b);
                yield a;
            }
            case 0xB -> { // CMN
                alu.add(a, b);
                yield a;
            }
            case 0xC -> alu.result(a | b);
            case 0xD -> {
                memory.cycles += MULTIPLY_CYCLES;
                yield alu.result(a * b);
            }
            case 0xE -> alu.result(a & ~b);
            default -> alu.result(~b);
        };
    }

    private void useHighRegisters(int op) {
        int target = (op & 7) | (op >> 4 & 8);
        int source = register(op >> 3 & 0x0F);
        switch (op >> 8 & 3) {
            case 0 -> setRegister(target, register(target) + source);
            case 1 -> alu.subtract(register(target), source);
            case 2 -> setRegister(target, source);
            default -> { // BX
                jump(source);
                if (!isSet(source, 0)) {
                    deadline = 0;
                }
            }
        }
    }

    private void transfer(int kind, int address, int register) {
        switch (kind) {
            case 0 -> memory.writeWord(address, store(register));
            case 1 -> memory.writeHalf(address, store(register));
            case 2 -> memory.writeByte(address, store(register));
            case 3 -> r[register] = load((byte) memory.readByte(address));
            case 4 -> r[register] = loadWord(address);
            case 5 -> r[register] = load(memory.readHalf(address));
            case 6 -> r[register] = load(memory.readByte(address));
            default -> r[register] = load((short) memory.readHalf(address));
        }
    }

    private void useStack(int op) {
        int list = op & 0xFF;
        switch (op >> 8 & 0x0F) {
            case 0x0 -> r[SP] += 4 * (isSet(op, 7) ? -(op & 0x7F) : list);
            case 0x4 -> push(list);
            case 0x5 -> push(list | 1 << LR);
            case 0xC -> loadMany(SP, list);
            case 0xD -> loadMany(SP, list | 1 << PC);
            default -> throw ArmFault.unknownInstruction(op);
        }
    }

    private void push(int list) {
        int bottom = r[SP] - 4 * Integer.bitCount(list);
        r[SP] = bottom;
        storeMany(SP, list);
        r[SP] = bottom;
    }

    private void storeMany(int base, int list) {
        int address = r[base];
        for (int rest = list; rest != 0; rest &= rest - 1) {
            memory.writeWord(address, store(Integer.numberOfTrailingZeros(rest)));
            address += 4;
        }
        r[base] = address;
    }

    private void loadMany(int base, int list) {
        int address = r[base];
        r[base] = address + 4 * Integer.bitCount(list);
        memory.cycles += Integer.bitCount(list) + 1L;
        for (int rest = list; rest != 0; rest &= rest - 1) {
            setRegister(Integer.numberOfTrailingZeros(rest), memory.readWord(address));
            address += 4;
        }
    }

    private void branchIf(int op) {
        int condition = op >> 8 & 0x0F;
        if (condition >= 0x0E) {
            throw ArmFault.unknownInstruction(op);
        }
        if (alu.holds(condition)) {
            jump(register(PC) + 2 * (byte) op);
        }
    }

    /** The chip answers an address between words with the whole word, turned to bring that byte to the bottom. */
    private int loadWord(int address) {
        return load(Integer.rotateRight(memory.readWord(address), 8 * address));
    }

    private int load(int value) {
        memory.cycles += LOAD_CYCLES;
        return value;
    }

    private int store(int register) {
        memory.cycles += STORE_CYCLES;
        return r[register];
    }

    /** The PC reads as two instructions ahead, because of the pipeline. */
    private int register(int number) {
        return number == PC ? next + 2 : r[number];
    }

    private void setRegister(int number, int value) {
        if (number == PC) {
            jump(value);
        } else {
            r[number] = value;
        }
    }

    private void jump(int target) {
        memory.cycles += JUMP_CYCLES;
        next = target & -2;
    }

    private static int signedEleven(int op) {
        return op << 21 >> 21;
    }

    private static boolean isSet(int value, int bit) {
        return (value >> bit & 1) != 0;
    }

    private static Optional<String> stoppedAt(int address, String cause) {
        return Optional.of(
                String.format(Locale.ROOT, "The game stopped at $%08X in its ARM code, which %s.", address, cause));
    }
}
