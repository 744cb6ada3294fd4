package dev.woodgrain.emulator.vox;

import dev.woodgrain.emulator.state.Archive;
import java.util.function.IntConsumer;

/**
 * Reads bytes off a wire at 19,200 baud: a low start bit, eight data bits with the lowest first, and a high stop bit.
 * Like the real receiver it looks at the middle of each bit, so a game with the wrong timing sends nonsense.
 */
final class SerialLine {
    private static final int BAUD = 19_200;
    private static final int STOP_BIT = 9;
    private static final int IDLE = -1;

    private final int cyclesPerSecond;
    private final IntConsumer receiver;
    private boolean high = true;
    private int nextBit = IDLE;
    private long startedAt;
    private int value;

    SerialLine(int cyclesPerSecond, IntConsumer receiver) {
        this.cyclesPerSecond = cyclesPerSecond;
        this.receiver = receiver;
    }

    void set(boolean nowHigh, long cycle) {
        catchUp(cycle);
        if (nextBit == IDLE && high && !nowHigh) {
            nextBit = 0;
            startedAt = cycle;
            value = 0;
        }
        high = nowHigh;
    }

    void catchUp(long cycle) {
        while (nextBit != IDLE && startedAt + (2L * nextBit + 1) * cyclesPerSecond / (2 * BAUD) <= cycle) {
            if (nextBit == STOP_BIT) {
                nextBit = IDLE;
                if (high) {
                    receiver.accept(value);
                }
            } else {
                value = value >> 1 | (high ? 0x80 : 0);
                // A dip that is over by the middle of the start bit was no start bit.
                nextBit = nextBit == 0 && high ? IDLE : nextBit + 1;
            }
        }
    }

    void keepIn(Archive archive) {
        high = archive.keep(high);
        nextBit = archive.keep(nextBit);
        startedAt = archive.keep(startedAt);
        value = archive.keep(value);
    }
}
