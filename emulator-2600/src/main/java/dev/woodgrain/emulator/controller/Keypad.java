package dev.woodgrain.emulator.controller;

/**
 * Twelve keys in four rows. The game pulls a row low through pins 1 to 4, and a pressed key passes that on to its
 * column: one of the two paddle pins, or the trigger.
 */
public final class Keypad implements Peripheral {
    public static final int KEYS = 12;
    private static final int COLUMNS = 3;
    private static final int PULL_UP_OHMS = 4700;

    private int pressed;
    private int rowLevels = ALL_PINS_HIGH;

    /** From bit 0 on: the keys in reading order. */
    public void hold(int keys) {
        pressed = keys;
    }

    @Override
    public void drive(int levels, long cycle) {
        rowLevels = levels;
    }

    @Override
    public boolean groundsTrigger() {
        return isLow(2);
    }

    @Override
    public int ohms(int paddlePin) {
        return isLow(paddlePin) ? GROUNDED : PULL_UP_OHMS;
    }

    private boolean isLow(int column) {
        for (int row = 0; row < KEYS / COLUMNS; row++) {
            if ((rowLevels >> row & 1) == 0 && (pressed >> (row * COLUMNS + column) & 1) != 0) {
                return true;
            }
        }
        return false;
    }
}
