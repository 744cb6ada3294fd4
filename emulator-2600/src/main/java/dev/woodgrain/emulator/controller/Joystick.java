package dev.woodgrain.emulator.controller;

/** Five switches to ground. */
public final class Joystick implements Peripheral {
    public static final int SWITCHES = 5;
    private static final int FIRE = 0x10;

    private int closed;

    /** From bit 0 on: up, down, left, right, fire. */
    public void hold(int switches) {
        closed = switches;
    }

    @Override
    public int pins(long cycle) {
        return ~closed & ALL_PINS_HIGH;
    }

    @Override
    public boolean groundsTrigger() {
        return (closed & FIRE) != 0;
    }
}
