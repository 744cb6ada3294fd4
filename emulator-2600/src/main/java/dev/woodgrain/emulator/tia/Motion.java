package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;
import java.util.Arrays;

/**
 * HMOVE. It sends an extra clock pulse to every object each fourth colour clock, and counts the pulses; an object drops
 * out when the count equals its HM register. Only pulses in the horizontal blank move anything, since the others
 * coincide with the ordinary clock.
 */
final class Motion {
    private static final int PULSE_PERIOD = 4;
    private static final int COUNTS = 16;

    /** An HM register of 0 asks for eight pulses, to make up for the eight clocks that the longer blank takes. */
    private static final int STANDING_STILL = 8;

    private final MovingObject[] objects;
    private final Ball ball;
    private final Mixer mixer;
    private final int[] wanted;
    private int moving; // A bit for each object.
    private int count;
    private int nextPulse; // A colour clock of this line.

    Motion(MovingObject[] objects, Ball ball, Mixer mixer) {
        this.ball = ball;
        this.mixer = mixer;
        this.objects = objects;
        // Until its register is written an object wants no pulses, as in Stella.
        wanted = new int[objects.length];
    }

    void writeHm(int object, int value) {
        wanted[object] = (value >> 4) ^ STANDING_STILL;
    }

    void clear() {
        Arrays.fill(wanted, STANDING_STILL);
    }

    void start(int clock) {
        for (MovingObject object : objects) {
            object.drawTo(clock - Tia.BLANK_CLOCKS);
            object.setMoving(true);
        }
        moving = (1 << objects.length) - 1;
        count = 0;
        nextPulse = (clock + PULSE_PERIOD - 1) & -PULSE_PERIOD;
    }

    /** Sends the pulses that come before a colour clock of this line. */
    void runTo(int clock, int endOfBlank) {
        if (moving != 0) {
            sendInBlank(pulsesBefore(Math.min(clock, endOfBlank)));
            send(pulsesBefore(clock), false);
        }
    }

    void startLine() {
        nextPulse = 0;
    }

    private int pulsesBefore(int clock) {
        return (clock - nextPulse + PULSE_PERIOD - 1) / PULSE_PERIOD;
    }

    private void sendInBlank(int pulses) {
        if (pulses <= 0) {
            return;
        }
        boolean mayCollide = false;
        for (MovingObject object : objects) {
            mayCollide |= object.mayLightInBlank(pulses);
        }
        if (!mayCollide) {
            send(pulses, true);
            return;
        }
        for (int i = 0; i < pulses && moving != 0; i++) {
            int x = nextPulse - Tia.BLANK_CLOCKS;
            send(1, true);
            mixer.collideInBlank(x);
        }
    }

    private void send(int pulses, boolean inBlank) {
        if (pulses <= 0 || moving == 0) {
            return;
        }
        int last = 0;
        for (int rest = moving; rest != 0; rest &= rest - 1) {
            int object = Integer.numberOfTrailingZeros(rest);
            int untilMatch = pulsesUntil(wanted[object]);
            last = Math.max(last, Math.min(pulses - 1, untilMatch));
            if (inBlank) {
                objects[object].nudge(Math.min(pulses, untilMatch));
            }
            if (untilMatch < pulses) {
                moving &= ~(1 << object);
                objects[object].drawTo(nextPulse + untilMatch * PULSE_PERIOD - Tia.BLANK_CLOCKS);
                objects[object].setMoving(false);
            }
        }
        ball.overhearPulse(nextPulse + last * PULSE_PERIOD - Tia.BLANK_CLOCKS);
        count = Math.min(count + pulses, COUNTS);
        nextPulse += pulses * PULSE_PERIOD;
    }

    /**
     * The count wraps to 0 and stays there. So an object whose register was changed to a count already passed goes on
     * moving, line after line: the starfield of Cosmic Ark.
     */
    private int pulsesUntil(int match) {
        if (match >= count) {
            return match - count;
        }
        return match == 0 ? COUNTS - count : Integer.MAX_VALUE;
    }

    void keepIn(Archive archive) {
        archive.keepAll(wanted);
        moving = archive.keep(moving);
        count = archive.keep(count);
        nextPulse = archive.keep(nextPulse);
    }
}
