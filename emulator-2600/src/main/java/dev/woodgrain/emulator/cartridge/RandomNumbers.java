package dev.woodgrain.emulator.cartridge;

import dev.woodgrain.emulator.state.Archive;

/** DPC+'s 32-bit shift register, which can be stepped both ways. */
final class RandomNumbers {
    private static final int SEED = 0x2B435044;
    private static final int TAPS = 0x10ADAB1E;
    private static final int ROTATION = 11;

    private int bits = SEED;

    void reset() {
        bits = SEED;
    }

    int next() {
        // The rotation brings the feedback bit to the top, where the taps leave it for the way back.
        int rotated = Integer.rotateRight(bits, ROTATION);
        bits = rotated < 0 ? rotated ^ TAPS : rotated;
        return byteAt(0);
    }

    int prior() {
        bits = Integer.rotateLeft(bits < 0 ? bits ^ TAPS : bits, ROTATION);
        return byteAt(0);
    }

    int byteAt(int index) {
        return bits >>> (8 * index) & 0xFF;
    }

    void setByte(int index, int value) {
        bits ^= (byteAt(index) ^ value) << (8 * index);
    }

    void keepIn(Archive archive) {
        bits = archive.keep(bits);
    }
}
