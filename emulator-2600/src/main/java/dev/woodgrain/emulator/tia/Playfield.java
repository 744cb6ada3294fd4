package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/**
 * The 40 cells across a scanline, each four pixels wide: 20 bits, shown once and then again or mirrored. A write
 * changes only the cells that the beam has not yet entered.
 */
final class Playfield {
    private static final int CELLS_PER_HALF = 20;
    private static final int MIDDLE = 80;

    private int half; // Bit 0 is the leftmost cell.
    private boolean mirrorRequested;
    private boolean mirrored;
    private long cells;

    void writePf0(int value, int x) {
        replace(0x0000F, value >> 4, x);
    }

    void writePf1(int value, int x) {
        // The chip shows PF1 high bit first, but PF0 and PF2 low bit first.
        replace(0x00FF0, Integer.reverse(value) >>> 20, x);
    }

    void writePf2(int value, int x) {
        replace(0xFF000, value << 12, x);
    }

    void writeCtrlpf(int value, int x) {
        mirrorRequested = (value & 1) != 0;
        // The direction of the right half is settled just before the beam enters it.
        if (x < MIDDLE) {
            mirrored = mirrorRequested;
            layOutFrom(x);
        }
    }

    void startLine() {
        mirrored = mirrorRequested;
        layOutFrom(0);
    }

    /** The cells of this line, as they will be if nothing more is written. Bit 0 is the leftmost. */
    long cells() {
        return cells;
    }

    /** The same as one word of a layer, a bit for each pixel. */
    long layer(int word) {
        long spread = cells >>> (16 * word) & 0xFFFF;
        spread = (spread | spread << 24) & 0x000000FF000000FFL;
        spread = (spread | spread << 12) & 0x000F000F000F000FL;
        spread = (spread | spread << 6) & 0x0303030303030303L;
        spread = (spread | spread << 3) & 0x1111111111111111L;
        return spread * 0xF;
    }

    private void replace(int mask, int bits, int x) {
        half = (half & ~mask) | (bits & mask);
        layOutFrom(x);
    }

    private void layOutFrom(int x) {
        long right = mirrored ? Integer.reverse(half) >>> (Integer.SIZE - CELLS_PER_HALF) : half;
        long ahead = -1L << ((x + 3) >> 2);
        cells = (cells & ~ahead) | ((half | right << CELLS_PER_HALF) & ahead);
    }

    void keepIn(Archive archive) {
        half = archive.keep(half);
        mirrorRequested = archive.keep(mirrorRequested);
        mirrored = archive.keep(mirrored);
        cells = archive.keep(cells);
    }
}
