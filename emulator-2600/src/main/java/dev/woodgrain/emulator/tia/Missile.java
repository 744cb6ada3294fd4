package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** A bar of one to eight pixels, with as many copies as its player, to whose middle it can be locked. */
final class Missile extends Bar {
    private static final int PHASES = 4;

    private final Player player;
    private boolean enabled;
    private boolean locked;

    Missile(Player player) {
        this.player = player;
    }

    void writeEnam(int value) {
        enabled = (value & 2) != 0;
        reshape();
    }

    void writeNusiz(int value) {
        setCopies(value);
        writeWidth(value, 0);
    }

    void writeResmp(int value) {
        boolean lock = (value & 2) != 0;
        if (locked && !lock) {
            setCounter(player.missileCounter());
        }
        locked = lock;
        reshape();
    }

    /** A missile's pixels are timed by its counter's four-phase clock, which a reset restarts. */
    @Override
    void reset(int count) {
        setCounter(count);
        if (age < START_DELAY || (isUnderWay() && width() >= PHASES)) {
            age += count - age % PHASES;
        } else if (isUnderWay()) {
            age = count == 0 ? START_DELAY + width() - 1 : FINISHED;
        }
    }

    private void reshape() {
        show(enabled && !locked);
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        enabled = archive.keep(enabled);
        locked = archive.keep(locked);
    }
}
