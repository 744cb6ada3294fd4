package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/**
 * What missiles and the ball share: they have no graphics, only a width of one, two, four or eight pixels. Their
 * writes return whether they changed anything.
 */
abstract class Bar extends MovingObject {
    /** The counter moves on through four phases, and HMOVE sends a pulse every four clocks. */
    static final int PHASES = 4;

    private int width = 1;
    private int length = 1; // Of the copy being drawn.
    private boolean shown;

    final int width() {
        return width;
    }

    final int length() {
        return length;
    }

    /** Whether a copy has started, and has pixels to come. */
    final boolean isUnderWay() {
        return age < START_DELAY + length;
    }

    final void show(boolean isShown) {
        shown = isShown;
        shape = shown ? ((1L << length) - 1) << START_DELAY : 0;
    }

    /** Takes the width from bits 4 and 5, and returns whether it changed. */
    final boolean writeWidth(int value) {
        int old = width;
        width = 1 << (value >> 4 & 3);
        return width != old;
    }

    /** Sets how long the present copy is. */
    final void setLength(int newLength) {
        length = newLength;
        show(shown);
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        width = archive.keep(width);
        length = archive.keep(length);
        shown = archive.keep(shown);
    }
}
