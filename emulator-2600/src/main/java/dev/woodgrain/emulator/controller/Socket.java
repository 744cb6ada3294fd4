package dev.woodgrain.emulator.controller;

import dev.woodgrain.emulator.state.Archive;

/** A controller socket, with the capacitors and the trigger latch that lie between it and the chips. */
public final class Socket {
    private final Capacitor[] capacitors;
    private Peripheral peripheral = new Joystick();
    private int drivenLevels = Peripheral.ALL_PINS_HIGH;
    private boolean dumping;
    private boolean latching;
    private boolean triggerLatched;

    public Socket(int cyclesPerSecond) {
        capacitors = new Capacitor[] {new Capacitor(cyclesPerSecond), new Capacitor(cyclesPerSecond)};
    }

    public void plug(Peripheral device, long cycle) {
        peripheral = device;
        device.drive(drivenLevels, cycle);
    }

    /** The levels of pins 1 to 4, which either side can pull low. */
    public int pins(long cycle) {
        return peripheral.pins(cycle) & drivenLevels;
    }

    public void drive(int levels, long cycle) {
        if (levels != drivenLevels) {
            settle(0, cycle);
            settle(1, cycle);
            drivenLevels = levels;
            peripheral.drive(levels, cycle);
        }
    }

    /** Sets what VBLANK controls: whether the capacitors are held empty, and whether a press of fire is remembered. */
    public void configure(boolean dump, boolean latch, long cycle) {
        if (dump || dumping) {
            capacitors[0].empty(cycle);
            capacitors[1].empty(cycle);
        }
        dumping = dump;
        latching = latch;
        triggerLatched &= latch;
    }

    public boolean isPaddlePinHigh(int paddlePin, long cycle) {
        settle(paddlePin, cycle);
        return capacitors[paddlePin].isHigh();
    }

    public boolean isTriggerHigh() {
        boolean low = triggerLatched || peripheral.groundsTrigger();
        triggerLatched = low && latching;
        return !low;
    }

    private void settle(int paddlePin, long cycle) {
        if (!dumping) {
            capacitors[paddlePin].settle(peripheral.ohms(paddlePin), cycle);
        }
    }

    public void keepIn(Archive archive) {
        capacitors[0].keepIn(archive);
        capacitors[1].keepIn(archive);
        drivenLevels = archive.keep(drivenLevels);
        dumping = archive.keep(dumping);
        latching = archive.keep(latching);
        triggerLatched = archive.keep(triggerLatched);
    }
}
