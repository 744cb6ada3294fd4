package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Screen;
import java.util.stream.IntStream;

/** Eight bits of graphics, each shown for one, two or four pixels. */
final class Player extends MovingObject {
    /**
     * For single, double and quadruple width, the ages at which the next bit of graphics comes. A player starts one
     * clock later than a missile would, and a stretched one two.
     */
    private static final long[] SCAN_CLOCKS = {-1L << 5, 0x5555555555555555L << 6, 0x1111111111111111L << 6};

    /** For each stretch, how many clocks a locked missile's counter is behind, which puts it near the middle. */
    private static final int[] MISSILE_OFFSETS = {5, 8, 12};

    private static final int STRETCHED_START = 6;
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
    private long scanClocks = SCAN_CLOCKS[0]; // Of the present copy.
    private long nextScanClocks = SCAN_CLOCKS[0];

    /** Like the other writes that return something, returns whether it changes a copy that is being drawn. */
    boolean writeGrp(int value) {
        graphics = value;
        return reshape();
    }

    /** The other player's GRP was written, which is when the delayed copy follows. */
    boolean passGraphicsOn() {
        delayedGraphics = graphics;
        return reshape();
    }

    boolean writeVdelp(int value) {
        delayed = (value & 1) != 0;
        return reshape();
    }

    boolean writeRefp(int value) {
        reflected = (value & 8) != 0;
        return reshape();
    }

    void writeNusiz(int value, boolean inBlank) {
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
            changeStretch(newStretch, inBlank);
        } else {
            nextScanClocks = SCAN_CLOCKS[stretch];
        }
    }

    /** The bits already shown keep their width, and so do those of the next few clocks. */
    private void changeStretch(int newStretch, boolean inBlank) {
        int latency = inBlank ? STRETCH_LATENCY - 1 : STRETCH_LATENCY;
        int end = endOfCopy();
        // If the copy ends, or the next one starts, before a return to single width is through, the rest of the wait
        // is served in the first pixels of the next copy.
        int owed = latency - Math.min(end + 1 - age, clocksToNextStart());
        boolean owes = owed > 0 && newStretch == 0 && age >= STRETCHED_START && age < end;
        nextScanClocks = owes ? spliced(SCAN_CLOCKS[stretch], STRETCHED_START + owed, 0) : SCAN_CLOCKS[newStretch];
        if (age + latency <= end) {
            scanClocks = spliced(scanClocks, age + latency, newStretch);
        }
        stretch = newStretch;
        awaitsStart = true;
        reshape();
    }

    /** The count that RESMP gives to this player's missile. */
    int missileCounter() {
        return Math.floorMod(counter - MISSILE_OFFSETS[stretch], Screen.WIDTH);
    }

    private boolean reshape() {
        long old = shape;
        int row = delayed ? delayedGraphics : graphics;
        int bits = reflected ? row : Integer.reverse(row) >>> 24;
        shape = awaitsStart ? scan(bits, scanClocks) : SHAPES[stretch][bits];
        boolean stirred = shape != old && age > START_DELAY && age < endOfCopy();
        heldAge = stirred ? age : heldAge;
        return stirred;
    }

    private int endOfCopy() {
        return Long.SIZE - Long.numberOfLeadingZeros(awaitsStart ? scan(0xFF, scanClocks) : SHAPES[stretch][0xFF]);
    }

    @Override
    void copyStarts() {
        scanClocks = nextScanClocks;
        nextScanClocks = SCAN_CLOCKS[stretch];
        awaitsStart = scanClocks != nextScanClocks;
        reshape();
    }

    /** Some scan clocks up to an age, and from there on those of another stretch. */
    private static long spliced(long clocks, int age, int newStretch) {
        long past = (1L << age) - 1;
        return (clocks & past) | (SCAN_CLOCKS[newStretch] & ~past);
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
        nextScanClocks = archive.keep(nextScanClocks);
    }
}
