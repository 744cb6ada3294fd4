package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** A bar of one to eight pixels. Unlike a missile it has no copies, and shows on the very line of its reset. */
final class Ball extends Bar {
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
        writeWidth(value, 1);
    }

    @Override
    void reset(int count) {
        setCounter(count);
        age = count;
        restoreShape();
    }

    private void reshape() {
        show(delayed ? delayedEnabled : enabled);
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        enabled = archive.keep(enabled);
        delayedEnabled = archive.keep(delayedEnabled);
        delayed = archive.keep(delayed);
    }
}
