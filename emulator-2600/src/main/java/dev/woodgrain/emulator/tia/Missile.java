package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** A bar of one to eight pixels, with as many copies as its player, to whose middle it can be locked. */
final class Missile extends Bar {
    private final Player player;
    private int widthAtStart = 1;
    private boolean enabled;
    private boolean locked;

    Missile(Player player) {
        this.player = player;
    }

    boolean writeEnam(int value) {
        boolean old = enabled;
        enabled = (value & 2) != 0;
        reshape();
        return enabled != old;
    }

    void writeNusiz(int value) {
        setCopies(value);
        if (writeWidth(value)) {
            widthAtStart = age < START_DELAY ? width() : widthAtStart;
            followWidth();
        }
    }

    boolean writeResmp(int value) {
        boolean lock = (value & 2) != 0;
        if (lock == locked) {
            return false;
        }
        if (locked) {
            setCounter(player.missileCounter());
            age = FINISHED;
        }
        locked = lock;
        reshape();
        return true;
    }

    /** A missile's pixels are timed by its counter's four-phase clock, which a reset restarts. */
    @Override
    void reset(int count) {
        setCounter(count);
        if (age < START_DELAY || (isUnderWay() && width() >= PHASES)) {
            age += count - age % PHASES;
        } else if (isUnderWay()) {
            age = count == 0 ? START_DELAY + length() - 1 : FINISHED;
        }
    }

    /** A pulse that meets a copy just before its first pixel swallows it, or smears a narrow one to the left. */
    @Override
    void meetPulses(int x) {
        if (age == START_DELAY - 1 && x % PHASES == 1) {
            distort(0);
        } else if (age == START_DELAY - 1 && x % PHASES == 2 && width() <= 2) {
            age++;
            distort(2);
        }
    }

    @Override
    void copyStarts() {
        awaitsStart = false;
        widthAtStart = width();
        setLength(width());
    }

    @Override
    void setMoving(boolean isMoving) {
        super.setMoving(isMoving);
        if (awaitsStart) {
            followWidth();
        }
    }

    /** While it is being moved, a copy keeps the width that it started with. */
    private void followWidth() {
        boolean over = !isUnderWay() || age >= START_DELAY + width();
        distort(over ? 0 : moving ? widthAtStart : width());
    }

    private void distort(int length) {
        setLength(length);
        awaitsStart = true;
    }

    private void reshape() {
        show(enabled && !locked);
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        widthAtStart = archive.keep(widthAtStart);
        enabled = archive.keep(enabled);
        locked = archive.keep(locked);
    }
}
