package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;
import java.util.stream.IntStream;

/** Eight bits of graphics, each shown for one, two or four pixels. */
final class Player extends MovingObject {
    /**
     * For single, double and quadruple width, the ages at which the next bit of graphics comes. A player starts one
     * clock later than a missile would, and a stretched one two.
     */
    private static final long[] SCAN_CLOCKS = {-1L << 5, 0x5555555555555555L << 6, 0x1111111111111111L << 6};

    private static final int STRETCH_LATENCY = 3;

    /** For this long, a start signal still depends on NUSIZ asking for that copy. */
    private static final int DECODE_CLOCKS = 2;

    /** For each stretch and each row of graphics, the pixels; bit 0 comes first in both. */
    private static final long[][] SHAPES = {shapes(0), shapes(1), shapes(2)};

    private int graphics;
    private int delayedGraphics;
    private boolean delayed;
    private boolean reflected;
    private int stretch;
    private long scanClocks; // Of a distorted copy.

    void writeGrp(int value) {
        graphics = value;
        reshape();
    }

    /** The other player's GRP was written, which is when the delayed copy follows. */
    void passGraphicsOn() {
        delayedGraphics = graphics;
        reshape();
    }

    void writeVdelp(int value) {
        delayed = (value & 1) != 0;
        reshape();
    }

    void writeRefp(int value) {
        reflected = (value & 8) != 0;
        reshape();
    }

    /** {@code blankClocks} is how many colour clocks will pass before the counter next runs. */
    void writeNusiz(int value, int blankClocks) {
        int clocksToWait = Math.max(0, STRETCH_LATENCY - blankClocks);
        setCopies(value);
        if (age < DECODE_CLOCKS && !startsAt(counter - age)) {
            age = FINISHED;
        }
        int newStretch = switch (copies()) {
            case 5 -> 1;
            case 7 -> 2;
            default -> 0;
        };
        if (newStretch != stretch) {
            long past = (1L << (age + clocksToWait)) - 1;
            long before = (distorted ? scanClocks : SCAN_CLOCKS[stretch]) & past;
            boolean over = Long.bitCount(before) > Byte.SIZE;
            scanClocks = over ? before : before | (SCAN_CLOCKS[newStretch] & ~past);
            distorted = true;
            stretch = newStretch;
            reshape();
        }
    }

    /** The count that RESMP gives to this player's missile. */
    int missileCounter() {
        int offset = stretch == 0 ? 5 : stretch == 1 ? 8 : 12;
        return (counter + 160 - offset) % 160;
    }

    private void reshape() {
        int row = delayed ? delayedGraphics : graphics;
        int bits = reflected ? row : Integer.reverse(row) >>> 24;
        shape = distorted ? scan(bits, scanClocks) : SHAPES[stretch][bits];
    }

    @Override
    void restoreShape() {
        reshape();
    }

    /** Shows each bit from one scan clock until the next. */
    private static long scan(int bits, long clocks) {
        long pixels = 0;
        long rest = clocks;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            long from = Long.lowestOneBit(rest);
            rest -= from;
            pixels |= (bits >> bit & 1) * (Long.lowestOneBit(rest) - from);
        }
        return pixels;
    }

    private static long[] shapes(int stretch) {
        return IntStream.range(0, 256)
                .mapToLong(bits -> scan(bits, SCAN_CLOCKS[stretch]))
                .toArray();
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        graphics = archive.keep(graphics);
        delayedGraphics = archive.keep(delayedGraphics);
        delayed = archive.keep(delayed);
        reflected = archive.keep(reflected);
        stretch = archive.keep(stretch);
        scanClocks = archive.keep(scanClocks);
    }
}
