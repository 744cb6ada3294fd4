package dev.woodgrain.emulator.riot;

import dev.woodgrain.emulator.controller.Socket;
import dev.woodgrain.emulator.state.Archive;

/**
 * The RIOT's registers: port A, which is the two sockets; port B, which is the console's switches; and the timer. The
 * edge detector on port A's top pin is left out, so bit 6 of TIMINT is always 0, as in recordings from Stella.
 */
public final class Riot {
    private static final int SWCHA = 0;
    private static final int SWACNT = 1;
    private static final int SWCHB = 2;

    // Address lines that pick the timer over the ports, and a timer start over the edge detector.
    private static final int TIMER_LINE = 0x04;
    private static final int START_LINE = 0x10;
    private static final int[] INTERVAL_SHIFTS = {0, 3, 6, 10};

    private static final int TIMER_FLAG = 0x80;

    private final Timer timer = new Timer();
    private final Socket left;
    private final Socket right;
    private int outputA;
    private int directionA;
    private int outputB;
    private int directionB;
    private int switches;

    public Riot(Socket left, Socket right) {
        this.left = left;
        this.right = right;
    }

    /** Sets the levels that the console's switches put on port B. */
    public void setSwitches(int levels) {
        switches = levels;
    }

    public int read(int address, long cycle) {
        if ((address & TIMER_LINE) != 0) {
            return (address & 1) == 0 ? timer.read(cycle) : timer.hasExpired(cycle) ? TIMER_FLAG : 0;
        }
        return switch (address & 3) {
            case SWCHA -> left.pins(cycle) << 4 | right.pins(cycle);
            case SWACNT -> directionA;
            // Unlike port A, port B reads an output back as it was written, whatever pulls on the pin.
            case SWCHB -> (outputB & directionB) | (switches & ~directionB);
            default -> directionB;
        };
    }

    public void write(int address, int value, long cycle) {
        if ((address & TIMER_LINE) == 0) {
            writePort(address & 3, value, cycle);
        } else if ((address & START_LINE) != 0) {
            timer.start(value, INTERVAL_SHIFTS[address & 3], cycle);
        }
    }

    private void writePort(int register, int value, long cycle) {
        switch (register) {
            case SWCHA -> outputA = value;
            case SWACNT -> directionA = value;
            case SWCHB -> outputB = value;
            default -> directionB = value;
        }
        int levels = outputA | ~directionA;
        left.drive(levels >> 4 & 0x0F, cycle);
        right.drive(levels & 0x0F, cycle);
    }

    public void keepIn(Archive archive) {
        timer.keepIn(archive);
        outputA = archive.keep(outputA);
        directionA = archive.keep(directionA);
        outputB = archive.keep(outputB);
        directionB = archive.keep(directionB);
    }
}
