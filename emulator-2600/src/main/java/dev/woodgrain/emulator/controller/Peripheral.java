package dev.woodgrain.emulator.controller;

/**
 * Something plugged into a socket, as the console's pins see it. Pins 1 to 4 go to the RIOT and carry signals both
 * ways, with the processor's cycle attached, which is all that a serial device needs. They are bits 0 to 3 here.
 */
public interface Peripheral {
    int ALL_PINS_HIGH = 0x0F;

    /** For {@link #ohms}: the pin leads nowhere. */
    int OPEN = -1;

    /** For {@link #ohms}: the pin is joined to ground. */
    int GROUNDED = -2;

    /** Pins 1 to 4, with 0 for each that the device pulls low. */
    default int pins(long cycle) {
        return ALL_PINS_HIGH;
    }

    /** Tells the device that the console has set pins 1 to 4. Those that are inputs count as high. */
    default void drive(int levels, long cycle) {}

    /** Whether pin 6, which goes to INPT4 or INPT5, is pulled low. */
    default boolean groundsTrigger() {
        return false;
    }

    /** The resistance between the supply and the socket's first (0) or second (1) paddle pin. */
    default int ohms(int paddlePin) {
        return OPEN;
    }
}
