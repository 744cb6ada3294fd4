package dev.woodgrain.emulator.controller;

/** Two variable resistors, each with a button. The buttons use the joystick's right and left pins. */
public final class Paddles implements Peripheral {
    private static final int FIRST_BUTTON_PIN = 0x08;

    private final int[] ohms = new int[2];
    private int lowPins;

    public void hold(int paddle, int kilohms, boolean fire) {
        ohms[paddle] = kilohms * 1000;
        int pin = FIRST_BUTTON_PIN >> paddle;
        lowPins = fire ? lowPins | pin : lowPins & ~pin;
    }

    @Override
    public int pins(long cycle) {
        return ~lowPins & ALL_PINS_HIGH;
    }

    @Override
    public int ohms(int paddlePin) {
        return ohms[paddlePin];
    }
}
