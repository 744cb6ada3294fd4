package dev.woodgrain.emulator.controller;

import dev.woodgrain.emulator.state.Archive;

/** The capacitor behind a paddle pin. A game empties it, and times how long the paddle takes to fill it again. */
final class Capacitor {
    private static final double FARADS = 68e-9;
    private static final int SERIES_OHMS = 1800;

    // The TIA reads the pin as high at the voltage that a one-megohm paddle reaches in 379 scanlines.
    private static final double SLOWEST_CYCLES = 379 * 76;
    private static final double SLOWEST_OHMS = 1e6 + SERIES_OHMS;

    private final double cyclesPerOhm;
    private final double threshold;
    private double voltage; // As a share of the supply's.
    private long settledAt;

    Capacitor(int cyclesPerSecond) {
        cyclesPerOhm = FARADS * cyclesPerSecond;
        threshold = 1 - StrictMath.exp(-SLOWEST_CYCLES / (SLOWEST_OHMS * cyclesPerOhm));
    }

    /** Accounts for the time since the last call, during which the pin was joined as {@link Peripheral#ohms} says. */
    void settle(int ohms, long cycle) {
        if (ohms == Peripheral.GROUNDED) {
            voltage *= decay(0, cycle);
        } else if (ohms != Peripheral.OPEN) {
            voltage = 1 - (1 - voltage) * decay(ohms, cycle);
        }
        settledAt = cycle;
    }

    void empty(long cycle) {
        voltage = 0;
        settledAt = cycle;
    }

    boolean isHigh() {
        return voltage > threshold;
    }

    private double decay(int ohms, long cycle) {
        return StrictMath.exp((settledAt - cycle) / ((ohms + SERIES_OHMS) * cyclesPerOhm));
    }

    void keepIn(Archive archive) {
        voltage = archive.keep(voltage);
        settledAt = archive.keep(settledAt);
    }
}
