package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** Eight bits of graphics, each shown for one, two or four pixels. */
final class Player extends MovingObject {
    /** For each stretch (as a shift) and each row of graphics, the pixels; bit 0 comes first in both. */
    private static final long[][] SHAPES = {shapes(0), shapes(1), shapes(2)};

    private int graphics;
    private int delayedGraphics;
    private boolean delayed;
    private boolean reflected;
    private int stretch;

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

    void writeNusiz(int value) {
        setCopies(value);
        stretch = switch (copies()) {
            case 5 -> 1;
            case 7 -> 2;
            default -> 0;
        };
        reshape();
    }

    /** The count that RESMP gives to this player's missile. */
    int missileCounter() {
        int offset = stretch == 0 ? 5 : stretch == 1 ? 8 : 12;
        return (counter + 160 - offset) % 160;
    }

    private void reshape() {
        int row = delayed ? delayedGraphics : graphics;
        shape = SHAPES[stretch][reflected ? row : Integer.reverse(row) >>> 24];
    }

    /** A player comes one clock later than a missile would, and a stretched one two. */
    private static int firstPixel(int stretch) {
        return START_DELAY + (stretch == 0 ? 1 : 2);
    }

    private static long[] shapes(int stretch) {
        long[] shapes = new long[256];
        for (int row = 0; row < shapes.length; row++) {
            for (int pixel = 0; pixel < 8 << stretch; pixel++) {
                shapes[row] |= (row >> (pixel >> stretch) & 1L) << (firstPixel(stretch) + pixel);
            }
        }
        return shapes;
    }

    @Override
    void keepIn(Archive archive) {
        super.keepIn(archive);
        graphics = archive.keep(graphics);
        delayedGraphics = archive.keep(delayedGraphics);
        delayed = archive.keep(delayed);
        reflected = archive.keep(reflected);
        stretch = archive.keep(stretch);
    }
}
