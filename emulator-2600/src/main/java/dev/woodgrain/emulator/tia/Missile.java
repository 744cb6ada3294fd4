package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** A bar of one to eight pixels, with as many copies as its player, to whose middle it can be locked. */
final class Missile extends MovingObject {
    private final Player player;
    private int width = 1;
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
        width = 1 << (value >> 4 & 3);
        reshape();
    }

    void writeResmp(int value) {
        boolean lock = (value & 2) != 0;
        if (locked && !lock) {
            setCounter(player.missileCounter());
        }
        locked = lock;
        reshape();
    }

    private void reshape() {
        shape = enabled && !locked ? ((1L << width) - 1) << START_DELAY : 0;
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        width = archive.keep(width);
        enabled = archive.keep(enabled);
        locked = archive.keep(locked);
    }
}
