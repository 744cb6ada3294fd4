package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** A bar of one to eight pixels. Unlike a missile it has no copies, and shows on the very line of its reset. */
final class Ball extends MovingObject {
    private int width = 1;
    private boolean enabled;
    private boolean delayedEnabled;
    private boolean delayed;

    void writeEnabl(int value) {
        enabled = (value & 2) != 0;
        reshape();
    }

    /** GRP1 was written, which is when the delayed copy of ENABL follows. */
    void passEnableOn() {
        delayedEnabled = enabled;
        reshape();
    }

    void writeVdelbl(int value) {
        delayed = (value & 1) != 0;
        reshape();
    }

    void writeCtrlpf(int value) {
        width = 1 << (value >> 4 & 3);
        reshape();
    }

    @Override
    void reset(int count) {
        setCounter(count);
        age = count;
    }

    private void reshape() {
        shape = (delayed ? delayedEnabled : enabled) ? ((1L << width) - 1) << START_DELAY : 0;
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        width = archive.keep(width);
        enabled = archive.keep(enabled);
        delayedEnabled = archive.keep(delayedEnabled);
        delayed = archive.keep(delayed);
    }
}
