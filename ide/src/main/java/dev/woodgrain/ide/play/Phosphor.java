package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Tv;

/**
 * Turns TIA colours into light. A television's phosphor still glows from the frame before, so objects that take
 * turns look steady on it; mixing each frame with the one before does the same on a monitor.
 */
final class Phosphor {
    private static final int COLOURS = 128;
    private static final int OPAQUE = 0xFF000000;

    private final int[] mixtures = new int[COLOURS * COLOURS];
    private byte[] current = new byte[0];
    private byte[] previous = new byte[0];

    Phosphor(Tv tv) {
        for (int pair = 0; pair < mixtures.length; pair++) {
            mixtures[pair] = mix(tv.rgb(pair / COLOURS * 2), tv.rgb(pair % COLOURS * 2));
        }
    }

    void receive(Frame frame) {
        int size = Frame.WIDTH * frame.height();
        byte[] next = previous.length == size ? previous : new byte[size];
        frame.copyPicture(next);
        previous = current.length == size ? current : next.clone();
        current = next;
    }

    int[] light(boolean blended) {
        byte[] before = blended ? previous : current;
        int[] argb = new int[current.length];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = mixtures[(current[i] & 0xFF) / 2 * COLOURS + (before[i] & 0xFF) / 2];
        }
        return argb;
    }

    /** Light goes with about the square of a channel's value; a plain average would dim what flickers. */
    private static int mix(int first, int second) {
        int mixed = OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            int a = (first >> shift) & 0xFF;
            int b = (second >> shift) & 0xFF;
            mixed |= (int) Math.sqrt((a * a + b * b) / 2.0) << shift;
        }
        return mixed;
    }
}
