package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** A bar of one to eight pixels. Unlike a missile it has no copies, and shows on the very line of its reset. */
final class Ball extends Bar {
    private boolean enabled;
    private boolean delayedEnabled;
    private boolean delayed;
    private int counterAtPulse;
    private int lengthWhileMoving = 1;

    Ball() {
        awaitsStart = true;
    }

    boolean writeEnabl(int value) {
        boolean old = enabled;
        enabled = (value & 2) != 0;
        reshape();
        return enabled != old;
    }

    /** GRP1 was written, which is when the delayed copy of ENABL follows. */
    boolean passEnableOn() {
        boolean old = delayedEnabled;
        delayedEnabled = enabled;
        reshape();
        return delayedEnabled != old;
    }

    boolean writeVdelbl(int value) {
        boolean old = delayed;
        delayed = (value & 1) != 0;
        reshape();
        return delayed != old;
    }

    void writeCtrlpf(int value) {
        if (writeWidth(value)) {
            changeLength(width());
        }
    }

    @Override
    void reset(int count) {
        setCounter(count);
        age = count;
        setLength(width());
    }

    @Override
    void meetPulses(int x) {
        if (x % PHASES == 0) {
            counterAtPulse = counter;
        }
        changeLength(lengthWhileMoving);
    }

    @Override
    void nudge(int clocks) {
        for (int i = 0; i < clocks; i++) {
            counterAtPulse = counter;
            changeLength(width());
            super.nudge(1);
        }
    }

    @Override
    void setMoving(boolean isMoving) {
        super.setMoving(isMoving);
        if (!isMoving) {
            changeLength(width());
        }
    }

    /** Pulses that are only for other objects still set the rhythm that a later HMOVE finds the ball in. */
    void overhearPulse(int x) {
        if (!moving) {
            drawTo(x);
            counterAtPulse = counter;
        }
    }

    /** Depending on how long before the start signal it came, a pulse swallows the ball or smears a narrow one. */
    @Override
    void copyStarts() {
        int sincePulse = (counter - 1 - counterAtPulse) & (PHASES - 1);
        boolean smeared = sincePulse == 3 && width() <= 2;
        lengthWhileMoving = sincePulse == 2 ? 0 : smeared ? 2 : width();
        age = smeared && moving ? 1 : 0;
        setLength(width());
    }

    /** Unlike a missile, the ball decides each pixel a clock ahead, so the next one stays as it was. */
    private void changeLength(int wanted) {
        if (isUnderWay()) {
            setLength(Math.max(wanted, age + 1 - START_DELAY));
        }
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
        counterAtPulse = archive.keep(counterAtPulse);
        lengthWhileMoving = archive.keep(lengthWhileMoving);
    }
}
