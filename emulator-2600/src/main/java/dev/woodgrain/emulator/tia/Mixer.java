package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Screen;

/**
 * Lays the six layers over each other, to give colours and collisions. It works a span at a time, and a span ends only
 * where a colour, the priority or the blanking changes, so most lines are a single one.
 */
final class Mixer {
    private static final int MIDDLE = Screen.WIDTH / 2;
    private static final long EVERY_BYTE = 0x0101010101010101L;

    /** For two playfield cells, the bytes of their eight pixels that are lit. */
    private static final long[] CELL_PAIRS = {0, 0xFFFFFFFFL, 0xFFFFFFFFL << 32, -1};

    // Indexes of the colours, in the order of their registers.
    private static final int PLAYER0 = 0;
    private static final int PLAYER1 = 1;
    private static final int PLAYFIELD = 2;
    private static final int BACKGROUND = 3;

    private final Screen screen;
    private final MovingObject[] objects;
    private final Playfield playfield;
    private final Collisions collisions;
    private final byte[] colours = new byte[4];
    private boolean playfieldInFront;
    private boolean scoreMode;
    private boolean blanked;
    private boolean syncing;
    private int mixedTo;

    /** The objects are in the order of their registers: the players, the missiles, the ball. */
    Mixer(Screen screen, MovingObject[] objects, Playfield playfield, Collisions collisions) {
        this.screen = screen;
        this.objects = objects;
        this.playfield = playfield;
        this.collisions = collisions;
    }

    void writeColour(int index, int value, int x) {
        byte colour = (byte) (value & 0xFE);
        if (colour != colours[index]) {
            mixTo(x);
            colours[index] = colour;
        }
    }

    void writeCtrlpf(int value, int x) {
        mixTo(x);
        playfieldInFront = (value & 4) != 0;
        scoreMode = (value & 6) == 2;
    }

    void writeVblank(int value, int x) {
        mixTo(x);
        blanked = (value & 2) != 0;
    }

    /** Returns true if this write ends the pulse. */
    boolean writeVsync(int value, int x) {
        mixTo(x);
        boolean was = syncing;
        syncing = (value & 2) != 0;
        if (syncing) {
            screen.clearLine();
        }
        return was && !syncing;
    }

    /** Starts a line, which is black up to this pixel. */
    void startAt(int x) {
        mixedTo = x;
    }

    void mixTo(int x) {
        if (x <= mixedTo) {
            return;
        }
        if (!blanked) {
            for (MovingObject object : objects) {
                object.drawTo(x);
            }
            mix(mixedTo, x);
        }
        mixedTo = x;
    }

    /**
     * Objects that straddle the screen's edge collide in the horizontal blank too, though only when something stirs
     * them. The playfield is there from pixel 0 on, under the HMOVE bar.
     */
    void collideInBlank(int x) {
        if (!blanked) {
            collisions.detect(
                    objects[0].heldPixel(),
                    objects[1].heldPixel(),
                    objects[2].heldPixel(),
                    objects[3].heldPixel(),
                    objects[4].heldPixel(),
                    x < 0 ? 0 : playfield.cells() >> (x >> 2) & 1);
        }
    }

    private void mix(int from, int to) {
        boolean seen = screen.showsLine() && !syncing;
        if (seen && scoreMode) {
            paintPlayfield(from, Math.min(to, MIDDLE), colours[PLAYER0]);
            paintPlayfield(Math.max(from, MIDDLE), to, colours[PLAYER1]);
        } else if (seen) {
            paintPlayfield(from, to, colours[PLAYFIELD]);
        }
        for (int word = from >> 6; word << 6 < to; word++) {
            mixObjects(word, pixelsFrom(from, word) & ~pixelsFrom(to, word), seen);
        }
    }

    private void paintPlayfield(int from, int to, byte colour) {
        if (from >= to) {
            return;
        }
        long background = (colours[BACKGROUND] & 0xFF) * EVERY_BYTE;
        long contrast = background ^ (colour & 0xFF) * EVERY_BYTE;
        int first = from & -8;
        int last = (to - 1) & -8;
        long before = screen.eightAt(first);
        long cells = playfield.cells() >>> (first >> 2);
        for (int x = first; x <= last; x += 8) {
            screen.setEight(x, background ^ (contrast & CELL_PAIRS[(int) cells & 3]));
            cells >>>= 2;
        }
        // Painting eight at a time spills over both ends: give the left its old pixels, and the right its black.
        long inSpan = -1L << (8 * (from - first));
        screen.setEight(first, (before & ~inSpan) | (screen.eightAt(first) & inSpan));
        screen.setEight(last, screen.eightAt(last) & -1L >>> (8 * (last + 8 - to)));
    }

    private void mixObjects(int word, long span, boolean seen) {
        long p0 = objects[0].layer[word] & span;
        long p1 = objects[1].layer[word] & span;
        long m0 = objects[2].layer[word] & span;
        long m1 = objects[3].layer[word] & span;
        long ball = objects[4].layer[word] & span;
        if ((p0 | p1 | m0 | m1 | ball) == 0) {
            return;
        }
        long field = playfield.layer(word);
        collisions.detect(p0, p1, m0, m1, ball, field);
        if (!seen) {
            return;
        }
        // In score mode each half of the playfield takes a player's rank along with its colour.
        long overPlayer0 = playfieldInFront ? field | ball : 0;
        long overPlayer1 = scoreMode ? field & ~pixelsFrom(MIDDLE, word) : overPlayer0;
        paint(word, ball & ~field, colours[PLAYFIELD]);
        paint(word, (p1 | m1) & ~overPlayer1, colours[PLAYER1]);
        paint(word, (p0 | m0) & ~overPlayer0, colours[PLAYER0]);
    }

    private void paint(int word, long pixels, byte colour) {
        for (long rest = pixels; rest != 0; rest &= rest - 1) {
            screen.set((word << 6) + Long.numberOfTrailingZeros(rest), colour);
        }
    }

    /** The bits of a layer's word that stand for pixel x and those to its right. */
    private static long pixelsFrom(int x, int word) {
        int bit = x - (word << 6);
        return bit >= Long.SIZE ? 0 : -1L << Math.max(bit, 0);
    }

    void keepIn(Archive archive) {
        archive.keepAll(colours);
        playfieldInFront = archive.keep(playfieldInFront);
        scoreMode = archive.keep(scoreMode);
        blanked = archive.keep(blanked);
        syncing = archive.keep(syncing);
        mixedTo = archive.keep(mixedTo);
    }
}
