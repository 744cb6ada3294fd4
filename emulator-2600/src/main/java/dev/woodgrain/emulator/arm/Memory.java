package dev.woodgrain.emulator.arm;

import dev.woodgrain.emulator.state.Archive;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What the ARM can address: the cartridge's flash, its RAM, and the timer that games use to measure themselves. */
final class Memory {
    static final int RAM_START = 0x4000_0000;

    private static final int PERIPHERALS = 0xE000_0000;
    private static final int TIMER_CONTROL = 0xE000_8004;
    private static final int TIMER_COUNT = 0xE000_8008;

    /** The ARM's clock cycles since power-on. The core adds to it. */
    long cycles;

    private final byte[] flashBytes;
    private final byte[] ramBytes;
    private final ByteBuffer flash;
    private final ByteBuffer ram;
    private boolean timerRunning;
    private int timerCount;
    private long timerReadAt;

    Memory(byte[] flash, byte[] ram) {
        flashBytes = flash;
        ramBytes = ram;
        this.flash = ByteBuffer.wrap(flash).order(ByteOrder.LITTLE_ENDIAN);
        this.ram = ByteBuffer.wrap(ram).order(ByteOrder.LITTLE_ENDIAN);
    }

    int readByte(int address) {
        if (inRam(address)) {
            return ramBytes[address - RAM_START] & 0xFF;
        }
        return (inFlash(address) ? flashBytes[address] : readPeripheral(address)) & 0xFF;
    }

    int readHalf(int address) {
        if (inFlash(address)) {
            return flash.getChar(address & -2);
        }
        return inRam(address) ? ram.getChar((address & -2) - RAM_START) : readPeripheral(address) & 0xFFFF;
    }

    int readWord(int address) {
        if (inRam(address)) {
            return ram.getInt((address & -4) - RAM_START);
        }
        return inFlash(address) ? flash.getInt(address & -4) : readPeripheral(address);
    }

    void writeByte(int address, int value) {
        if (inRam(address)) {
            ramBytes[address - RAM_START] = (byte) value;
        } else {
            writePeripheral(address, value);
        }
    }

    void writeHalf(int address, int value) {
        if (inRam(address)) {
            ram.putShort((address & -2) - RAM_START, (short) value);
        } else {
            writePeripheral(address, value);
        }
    }

    void writeWord(int address, int value) {
        if (inRam(address)) {
            ram.putInt((address & -4) - RAM_START, value);
        } else {
            writePeripheral(address, value);
        }
    }

    private boolean inFlash(int address) {
        return address >= 0 && address < flashBytes.length;
    }

    private boolean inRam(int address) {
        return address >= RAM_START && address - RAM_START < ramBytes.length;
    }

    private int readPeripheral(int address) {
        if ((address & PERIPHERALS) != PERIPHERALS) {
            throw ArmFault.badAddress("read from", address);
        }
        runTimer();
        return switch (address) {
            case TIMER_CONTROL -> timerRunning ? 1 : 0;
            case TIMER_COUNT -> timerCount;
            default -> 0;
        };
    }

    private void writePeripheral(int address, int value) {
        if ((address & PERIPHERALS) != PERIPHERALS) {
            throw ArmFault.badAddress("write to", address);
        }
        runTimer();
        if (address == TIMER_CONTROL) {
            timerRunning = (value & 1) != 0;
        } else if (address == TIMER_COUNT) {
            timerCount = value;
        }
    }

    private void runTimer() {
        timerCount += timerRunning ? (int) (cycles - timerReadAt) : 0;
        timerReadAt = cycles;
    }

    void keepIn(Archive archive) {
        cycles = archive.keep(cycles);
        timerRunning = archive.keep(timerRunning);
        timerCount = archive.keep(timerCount);
        timerReadAt = archive.keep(timerReadAt);
    }
}
