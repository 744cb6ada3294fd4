package dev.woodgrain.emulator.riot;

import dev.woodgrain.emulator.controller.Socket;
import dev.woodgrain.emulator.state.Archive;

/** The RIOT's registers: port A, which is the two sockets; port B, which is the console's switches; and the timer. */
public final class Riot {
    private static final int SWCHA = 0;
    private static final int SWACNT = 1;
    private static final int SWCHB = 2;

    // Address lines that pick the timer over the ports, and a timer start over the edge detector.
    private static final int TIMER_LINE = 0x04;
    private static final int START_LINE = 0x10;
    private static final int[] INTERVAL_SHIFTS = {0, 3, 6, 10};

    private static final int TIMER_FLAG = 0x80;
    private static final int EDGE_FLAG = 0x40;

    private final Timer timer = new Timer();
    private final Socket left;
    private final Socket right;
    private int outputA;
    private int directionA;
    private int outputB;
    private int directionB;
    private int switches;
    private boolean detectsRisingEdge;
    private boolean edgeSeen;
    private boolean pa7 = true;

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
            return (address & 1) == 0 ? timer.read(cycle) : readFlags(cycle);
        }
        return switch (address & 3) {
            case SWCHA -> portA(cycle);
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
        } else {
            detectsRisingEdge = (address & 1) != 0;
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
        watchForEdge(cycle);
    }

    private int portA(long cycle) {
        return left.pins(cycle) << 4 | right.pins(cycle);
    }

    /** Looks at the top pin of port A, after something that may have changed it. */
    public void watchForEdge(long cycle) {
        boolean level = portA(cycle) >= 0x80;
        edgeSeen |= level != pa7 && level == detectsRisingEdge;
        pa7 = level;
    }

    private int readFlags(long cycle) {
        int flags = (timer.hasExpired(cycle) ? TIMER_FLAG : 0) | (edgeSeen ? EDGE_FLAG : 0);
        edgeSeen = false;
        return flags;
    }

    public void keepIn(Archive archive) {
        timer.keepIn(archive);
        outputA = archive.keep(outputA);
        directionA = archive.keep(directionA);
        outputB = archive.keep(outputB);
        directionB = archive.keep(directionB);
        detectsRisingEdge = archive.keep(detectsRisingEdge);
        edgeSeen = archive.keep(edgeSeen);
        pa7 = archive.keep(pa7);
    }
}
