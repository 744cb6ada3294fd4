package dev.woodgrain.emulator.cpu;

import dev.woodgrain.emulator.state.Archive;

/** The processor's registers and flags, and the arithmetic that sets the flags. */
final class Registers {
    static final int BREAK = 0x10;
    private static final int ALWAYS_SET = 0x20;

    int a;
    int x;
    int y;
    int stack = 0xFD;
    int pc;
    boolean carry;
    boolean overflow;
    boolean decimal;
    boolean interruptsOff;

    // Nearly every instruction sets N and Z and few read them, so the result is kept and judged when asked for.
    private int signOf;
    private int zeroOf = 1;

    boolean negative() {
        return (signOf & 0x80) != 0;
    }

    boolean zero() {
        return zeroOf == 0;
    }

    int status() {
        return (signOf & 0x80)
                | (overflow ? 0x40 : 0)
                | ALWAYS_SET
                | (decimal ? 0x08 : 0)
                | (interruptsOff ? 0x04 : 0)
                | (zero() ? 0x02 : 0)
                | carryBit();
    }

    void setStatus(int status) {
        signOf = status;
        overflow = (status & 0x40) != 0;
        decimal = (status & 0x08) != 0;
        interruptsOff = (status & 0x04) != 0;
        zeroOf = ~status & 0x02;
        carry = (status & 0x01) != 0;
    }

    /** Cuts a value to a byte, and sets N and Z from it. */
    int result(int value) {
        int result = value & 0xFF;
        signOf = result;
        zeroOf = result;
        return result;
    }

    void ora(int value) {
        a = result(a | value);
    }

    void and(int value) {
        a = result(a & value);
    }

    void eor(int value) {
        a = result(a ^ value);
    }

    void bit(int value) {
        signOf = value;
        zeroOf = a & value;
        overflow = (value & 0x40) != 0;
    }

    int compare(int register, int value) {
        carry = register >= value;
        return result(register - value);
    }

    int asl(int value) {
        carry = value >= 0x80;
        return result(value << 1);
    }

    int lsr(int value) {
        carry = (value & 1) != 0;
        return result(value >> 1);
    }

    int rol(int value) {
        int shifted = value << 1 | carryBit();
        carry = value >= 0x80;
        return result(shifted);
    }

    int ror(int value) {
        int shifted = value >> 1 | carryBit() << 7;
        carry = (value & 1) != 0;
        return result(shifted);
    }

    void adc(int value) {
        a = decimal ? decimalSum(value) : binarySum(value);
    }

    void sbc(int value) {
        int borrow = 1 - carryBit();
        // Even in decimal mode, the flags are those of the binary subtraction.
        int difference = binarySum(value ^ 0xFF);
        a = decimal ? decimalDifference(value, borrow) : difference;
    }

    private int binarySum(int value) {
        int sum = a + value + carryBit();
        carry = sum > 0xFF;
        overflow = ((a ^ sum) & (value ^ sum) & 0x80) != 0;
        return result(sum);
    }

    private int decimalSum(int value) {
        // Z sees the binary sum; N and V see the sum after its low digit is corrected, but before its high one is.
        zeroOf = (a + value + carryBit()) & 0xFF;
        int low = (a & 0x0F) + (value & 0x0F) + carryBit();
        int sum = (a & 0xF0) + (value & 0xF0) + (low > 9 ? ((low + 6) & 0x0F) + 0x10 : low);
        signOf = sum;
        overflow = ((a ^ sum) & (value ^ sum) & 0x80) != 0;
        carry = sum >= 0xA0;
        return (carry ? sum + 0x60 : sum) & 0xFF;
    }

    private int decimalDifference(int value, int borrow) {
        int low = (a & 0x0F) - (value & 0x0F) - borrow;
        int difference = (a & 0xF0) - (value & 0xF0) + (low < 0 ? ((low - 6) & 0x0F) - 0x10 : low);
        return (difference < 0 ? difference - 0x60 : difference) & 0xFF;
    }

    private int carryBit() {
        return carry ? 1 : 0;
    }

    void keepIn(Archive archive) {
        a = archive.keep(a);
        x = archive.keep(x);
        y = archive.keep(y);
        stack = archive.keep(stack);
        pc = archive.keep(pc);
        setStatus(archive.keep(status()));
    }
}
