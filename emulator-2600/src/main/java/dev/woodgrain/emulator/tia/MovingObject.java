package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Screen;

/**
 * What players, missiles and the ball share. None has a position: each has a counter, which goes round once in a
 * line's 160 pixels and gives a start signal for each copy.
 *
 * <p>An object draws into a layer of its own, a bit for each pixel of the line, and only when it is about to change or
 * the layer is needed.
 */
abstract class MovingObject {
    /** The clocks that a start signal takes to pass through the counter's latches. */
    static final int START_DELAY = 4;

    /** An age at which the widest copy is over. */
    static final int FINISHED = 48;

    /** A real counter wakes anywhere. This is where Stella's do, which shows in games that never reset an object. */
    private static final int POWER_ON_COUNT = 3;

    /** For each NUSIZ, the counts at which copies start. The main one starts as the counter goes round. */
    private static final int[][] STARTS = {
        {160}, {16, 160}, {32, 160}, {16, 32, 160}, {64, 160}, {160}, {32, 64, 160}, {160}
    };

    /** The pixels of this line so far: bit {@code x % 64} of word {@code x / 64}. */
    final long[] layer = new long[3];

    /** Bit n is set if a copy is lit n clocks after its start signal. */
    long shape;

    int counter = POWER_ON_COUNT;

    /** The clocks since the last start signal. */
    int age = FINISHED;

    /** Whether to call {@link #copyStarts}. Most copies are like the one before, and need no call. */
    boolean awaitsStart;

    /** Whether HMOVE is sending pulses to this object. */
    boolean moving;

    /** The age whose pixel the object puts out in the blank. */
    int heldAge = FINISHED;

    private int copies;
    private int nextStart = Screen.WIDTH;
    private int drawnTo;

    /** Runs the counter along with the beam, and draws the pixels left of x. */
    final void drawTo(int x) {
        if (moving) {
            while (drawnTo < x) {
                meetPulses(drawnTo);
                drawSteadilyTo(drawnTo + 1);
            }
        } else {
            drawSteadilyTo(x);
        }
    }

    /** Called before each pixel while HMOVE's pulses are coming, for the objects that they upset. */
    void meetPulses(int x) {}

    private void drawSteadilyTo(int x) {
        while (drawnTo < x) {
            int clocks = Math.min(x - drawnTo, nextStart - counter);
            long pixels = shape >>> age;
            if (pixels != 0) {
                light(drawnTo, clocks < FINISHED ? pixels & ((1L << clocks) - 1) : pixels);
            }
            drawnTo += clocks;
            count(clocks);
        }
    }

    /** Runs the counter while the beam is blanked, which moves the object to the left. */
    void nudge(int clocks) {
        for (int left = clocks; left > 0; ) {
            int step = Math.min(left, nextStart - counter);
            heldAge = Math.min(age + step - 1, FINISHED);
            count(step);
            left -= step;
        }
    }

    /** Starts a line, on which the counter stands still until this pixel. */
    final void startAt(int x) {
        drawnTo = x;
    }

    /** The object's output while its counter stands still in the blank: 1 if it is lit, or else 0. */
    final long heldPixel() {
        return shape >>> heldAge & 1;
    }

    /** False if the object stays dark in the blank, even with this many nudges. */
    final boolean mayLightInBlank(int nudges) {
        return shape >>> heldAge != 0 || (shape != 0 && clocksToNextStart() <= nudges);
    }

    final void startLine() {
        heldAge = age;
        layer[0] = 0;
        layer[1] = 0;
        layer[2] = 0;
    }

    /** RESxx. The counter starts again from 0, 1 or 2. */
    void reset(int count) {
        setCounter(count);
        if (age < START_DELAY) {
            age = count;
        }
    }

    /** Called at a start signal, if {@link #awaitsStart}. */
    abstract void copyStarts();

    /** HMOVE begins or ends its pulses. */
    void setMoving(boolean isMoving) {
        moving = isMoving;
    }

    /** Whether the present NUSIZ gives a start signal at this count. */
    final boolean startsAt(int count) {
        for (int start : STARTS[copies]) {
            if (start % Screen.WIDTH == count) {
                return true;
            }
        }
        return false;
    }

    final void setCounter(int count) {
        counter = count;
        findNextStart();
    }

    final void setCopies(int nusiz) {
        copies = nusiz & 7;
        findNextStart();
    }

    final int clocksToNextStart() {
        return nextStart - counter;
    }

    final int copies() {
        return copies;
    }

    private void count(int clocks) {
        counter += clocks;
        if (counter == nextStart) {
            age = 0;
            if (awaitsStart) {
                copyStarts();
            }
            setCounter(counter == Screen.WIDTH ? 0 : counter);
        } else {
            age = Math.min(age + clocks, FINISHED);
        }
    }

    private void findNextStart() {
        int[] starts = STARTS[copies];
        int next = 0;
        while (starts[next] <= counter) {
            next++;
        }
        nextStart = starts[next];
    }

    private void light(int x, long pixels) {
        int word = x >> 6;
        layer[word] |= pixels << x;
        if (word < 2) {
            layer[word + 1] |= pixels >>> 1 >>> ~x;
        }
    }

    void keepIn(Archive archive) {
        archive.keepAll(layer);
        shape = archive.keep(shape);
        counter = archive.keep(counter);
        age = archive.keep(age);
        heldAge = archive.keep(heldAge);
        moving = archive.keep(moving);
        awaitsStart = archive.keep(awaitsStart);
        setCopies(archive.keep(copies));
        drawnTo = archive.keep(drawnTo);
    }
}
