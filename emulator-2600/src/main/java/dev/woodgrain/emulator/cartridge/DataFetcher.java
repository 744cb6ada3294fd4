package dev.woodgrain.emulator.cartridge;

import dev.woodgrain.emulator.state.Archive;

/**
 * One of DPC+'s eight readers of display RAM. It has two pointers: one that steps a byte at a time, and one that steps
 * by a fraction, so that a row of data lasts for several scanlines.
 */
final class DataFetcher {
    private static final int POINTER_MASK = 0xFFF;
    private static final int FRACTIONAL_MASK = 0xFFFFF;

    private int pointer;
    private int top;
    private int bottom;
    private int fractional; // 12 bits of address, then 8 of fraction.
    private int increment;

    int pointer() {
        return pointer;
    }

    /** The pointer, which then rises. */
    int next() {
        int address = pointer;
        pointer = (pointer + 1) & POINTER_MASK;
        return address;
    }

    /** The pointer, once it has been lowered. */
    int previous() {
        pointer = (pointer - 1) & POINTER_MASK;
        return pointer;
    }

    int nextFractional() {
        int address = fractional >> 8;
        fractional = (fractional + increment) & FRACTIONAL_MASK;
        return address;
    }

    /** $FF while the pointer's low byte is inside the window, and 0 outside it. */
    int flag() {
        return ((top - pointer) & 0xFF) > ((top - bottom) & 0xFF) ? 0xFF : 0;
    }

    void writeLow(int value) {
        pointer = (pointer & 0xF00) | value;
    }

    void writeHigh(int value) {
        pointer = (value << 8 | (pointer & 0xFF)) & POINTER_MASK;
    }

    void writeTop(int value) {
        top = value;
    }

    void writeBottom(int value) {
        bottom = value;
    }

    void writeFractionalLow(int value, boolean clearFraction) {
        fractional = (fractional & (clearFraction ? 0xF0000 : 0xF00FF)) | value << 8;
    }

    void writeFractionalHigh(int value) {
        fractional = (value << 16 | (fractional & 0xFFFF)) & FRACTIONAL_MASK;
    }

    void writeIncrement(int value) {
        increment = value;
        fractional &= ~0xFF;
    }

    void keepIn(Archive archive) {
        pointer = archive.keep(pointer);
        top = archive.keep(top);
        bottom = archive.keep(bottom);
        fractional = archive.keep(fractional);
        increment = archive.keep(increment);
    }
}
