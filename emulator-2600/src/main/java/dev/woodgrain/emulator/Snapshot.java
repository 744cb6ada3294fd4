package dev.woodgrain.emulator;

/**
 * The whole state of a console between two frames, controls and controllers included. Immutable. It fits any console
 * with the same image, cartridge type and television standard.
 */
public final class Snapshot {
    /** What a console is made from, and never changes. */
    record Model(long imageChecksum, CartridgeType cartridge, Tv tv) {}

    final Model model;
    final byte[] state;
    final Controls controls;
    final Controller left;
    final Controller right;

    Snapshot(Model model, byte[] state, Controls controls, Controller left, Controller right) {
        this.model = model;
        this.state = state;
        this.controls = controls;
        this.left = left;
        this.right = right;
    }
}
