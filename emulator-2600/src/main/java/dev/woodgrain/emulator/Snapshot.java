package dev.woodgrain.emulator;

import java.util.Optional;

/**
 * The whole state of a console between two frames, controls, controllers and AtariVox included. Immutable. It fits
 * any console with the same image, cartridge type and television standard.
 */
public final class Snapshot {
    /** What a console is made from, and never changes. */
    record Model(long imageChecksum, CartridgeType cartridge, Tv tv) {}

    final Model model;
    final byte[] state;
    final Controls controls;
    final Controller left;
    final Controller right;

    /** Shared with the console and with other snapshots, since it is large and seldom changes. */
    final Optional<byte[]> atariVoxMemory;

    Snapshot(
            Model model,
            byte[] state,
            Controls controls,
            Controller left,
            Controller right,
            Optional<byte[]> atariVoxMemory) {
        this.model = model;
        this.state = state;
        this.controls = controls;
        this.left = left;
        this.right = right;
        this.atariVoxMemory = atariVoxMemory;
    }
}
