package dev.woodgrain.emulator.vox;

import dev.woodgrain.emulator.state.Archive;
import java.util.Arrays;

/** A 24LC256: 32K of memory that a game reads and writes over two wires, a clock and a data line. */
public final class Eeprom {
    public static final int BYTES = 32 * 1024;

    /** What a byte holds until it is first written. */
    public static final int BLANK = 0xFF;

    private static final int PAGE = 64;
    private static final int WRITE_COMMAND = 0xA0;
    private static final int READ_COMMAND = 0xA1;
    private static final int BITS = 8;

    /** A write takes 5 ms, in which the chip answers nothing. */
    private static final int WRITES_A_SECOND = 200;

    /** Is told each byte that a finished write has stored. */
    @FunctionalInterface
    public interface Witness {
        void stored(int address, int value);
    }

    /** What the byte on the wires is. */
    private enum Phase {
        IGNORED,
        COMMAND,
        ADDRESS_HIGH,
        ADDRESS_LOW,
        WRITTEN,
        READ
    }

    private final int cyclesToWrite;
    private final Witness witness;

    /** The bytes of a write wait here for its stop, so one that is broken off changes nothing. */
    private final byte[] page = new byte[PAGE];

    /** Each write replaces the array, so snapshots can share it. */
    private byte[] contents;

    private long filledInPage;
    private Phase phase = Phase.IGNORED;
    private int clocks;
    private int shifter;
    private int address;
    private long busyUntil;
    private boolean clockHigh = true;
    private boolean dataHigh = true;
    private boolean pullsDataLow;

    Eeprom(byte[] contents, int cyclesPerSecond, Witness witness) {
        this.contents = contents;
        this.witness = witness;
        cyclesToWrite = cyclesPerSecond / WRITES_A_SECOND;
    }

    /** The contents of a chip that has never been written. */
    public static byte[] blank() {
        byte[] bytes = new byte[BYTES];
        Arrays.fill(bytes, (byte) BLANK);
        return bytes;
    }

    byte[] contents() {
        return contents;
    }

    boolean pullsDataLow() {
        return pullsDataLow;
    }

    /** Takes the levels that the console puts on the wires. */
    void drive(boolean clock, boolean data, long cycle) {
        if (clock && !clockHigh) {
            takeBit(data && !pullsDataLow);
        } else if (!clock && clockHigh) {
            offerBit(cycle);
        } else if (clock && data != dataHigh && !pullsDataLow) {
            // Data that falls under a high clock is a start, and data that rises is a stop.
            if (data && filledInPage != 0) {
                storePage(cycle);
            }
            phase = data ? Phase.IGNORED : Phase.COMMAND;
            filledInPage = 0;
            clocks = 0;
        }
        clockHigh = clock;
        dataHigh = data;
    }

    private void takeBit(boolean high) {
        if (clocks < BITS) {
            shifter = (shifter << 1 | (high ? 1 : 0)) & 0xFF;
        } else if (phase == Phase.READ && high) {
            // No acknowledge: the game has read enough.
            phase = Phase.IGNORED;
        }
        clocks++;
    }

    private void offerBit(long cycle) {
        if (clocks == BITS) {
            pullsDataLow = phase != Phase.READ && accept(shifter, cycle);
            return;
        }
        clocks %= BITS + 1;
        if (phase == Phase.READ && clocks == 0) {
            shifter = contents[address] & 0xFF;
            address = (address + 1) % BYTES;
        }
        pullsDataLow = phase == Phase.READ && shifter < 0x80;
    }

    /** Returns whether the chip acknowledges the byte. */
    private boolean accept(int value, long cycle) {
        switch (phase) {
            case COMMAND -> {
                Phase asked = value == WRITE_COMMAND
                        ? Phase.ADDRESS_HIGH
                        : value == READ_COMMAND ? Phase.READ : Phase.IGNORED;
                phase = cycle < busyUntil ? Phase.IGNORED : asked;
            }
            case ADDRESS_HIGH -> {
                address = (value << BITS) % BYTES;
                phase = Phase.ADDRESS_LOW;
            }
            case ADDRESS_LOW -> {
                address |= value;
                phase = Phase.WRITTEN;
            }
            case WRITTEN -> {
                page[address % PAGE] = (byte) value;
                filledInPage |= 1L << (address % PAGE);
                // A write stays in its page, and wraps round to its start.
                address = pageStart() + (address + 1) % PAGE;
            }
            case IGNORED, READ -> {}
        }
        return phase != Phase.IGNORED;
    }

    private void storePage(long cycle) {
        contents = contents.clone();
        for (int offset = 0; offset < PAGE; offset++) {
            if ((filledInPage >> offset & 1) != 0) {
                contents[pageStart() + offset] = page[offset];
                witness.stored(pageStart() + offset, page[offset] & 0xFF);
            }
        }
        busyUntil = cycle + cyclesToWrite;
    }

    private int pageStart() {
        return address - address % PAGE;
    }

    /** All but the contents. */
    void keepIn(Archive archive) {
        archive.keepAll(page);
        filledInPage = archive.keep(filledInPage);
        phase = Phase.valueOf(archive.keep(phase.name()));
        clocks = archive.keep(clocks);
        shifter = archive.keep(shifter);
        address = archive.keep(address);
        busyUntil = archive.keep(busyUntil);
        clockHigh = archive.keep(clockHigh);
        dataHigh = archive.keep(dataHigh);
        pullsDataLow = archive.keep(pullsDataLow);
    }
}
