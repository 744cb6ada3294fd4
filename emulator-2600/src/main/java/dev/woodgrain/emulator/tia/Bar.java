package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** What missiles and the ball share: they have no graphics, only a width of one, two, four or eight pixels. */
abstract class Bar extends MovingObject {
    private int width = 1;
    private int length = 1; // Of the copy being drawn.
    private boolean shown;

    final int width() {
        return width;
    }

    /** Whether a copy has started, and has pixels to come. */
    final boolean isUnderWay() {
        return age < START_DELAY + length;
    }

    final void show(boolean isShown) {
        shown = isShown;
        shape = shown ? ((1L << length) - 1) << START_DELAY : 0;
    }

    /** Takes the width from bits 4 and 5. A copy that is under way still gets the pixels that are already decided. */
    final void writeWidth(int value, int pixelsDecided) {
        int newWidth = 1 << (value >> 4 & 3);
        if (newWidth != width) {
            width = newWidth;
            distort(isUnderWay() ? Math.max(width, age - START_DELAY + pixelsDecided) : 0);
        }
    }

    final void distort(int newLength) {
        length = newLength;
        distorted = true;
        show(shown);
    }

    @Override
    final void restoreShape() {
        length = width;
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
