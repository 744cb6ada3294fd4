package dev.woodgrain.emulator.riot;

import dev.woodgrain.emulator.state.Archive;

/**
 * The interval timer. It counts down once an interval; on passing zero it raises its flag and counts every cycle, until
 * a read or a write lowers the flag. Nothing ticks: the count is worked out from the cycle at which it passes zero.
 */
final class Timer {
    private static final int POWER_ON_COUNT = 0x40;
    private static final int POWER_ON_SHIFT = 10;

    private int intervalShift = POWER_ON_SHIFT;
    private long expiry = (POWER_ON_COUNT + 1L) << POWER_ON_SHIFT;

    /** Sets the count, and an interval of {@code 1 << shift} cycles. The first step comes in the very next cycle. */
    void start(int count, int shift, long cycle) {
        intervalShift = shift;
        expiry = cycle + 1 + ((long) count << shift);
    }

    int read(long cycle) {
        if (cycle < expiry) {
            return (int) ((expiry - 1 - cycle) >> intervalShift);
        }
        long late = cycle - expiry;
        int count = (int) ~late & 0xFF;
        // A read in the very cycle of passing zero comes too early to lower the flag.
        if (count != 0xFF) {
            // The divider has run on meanwhile, so the slow count takes up its old rhythm.
            long intoInterval = late & ((1 << intervalShift) - 1);
            expiry = cycle - intoInterval + ((count + 1L) << intervalShift);
        }
        return count;
    }

    boolean hasExpired(long cycle) {
        return cycle >= expiry;
    }

    void keepIn(Archive archive) {
        intervalShift = archive.keep(intervalShift);
        expiry = archive.keep(expiry);
    }
}
