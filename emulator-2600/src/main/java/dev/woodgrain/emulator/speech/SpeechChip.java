package dev.woodgrain.emulator.speech;

import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Loudspeaker;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;

/** A SpeakJet: it carries out the codes that it is sent, one after another, and speaks. */
public final class SpeechChip {
    private static final int FAST = 7;
    private static final int SLOW = 8;
    private static final int VOLUME = 20;
    private static final int SPEED = 21;
    private static final int PITCH = 22;
    private static final int BEND = 23;
    private static final int REPEAT = 26;
    private static final int UNUSED = 27;
    private static final int DELAY = 30;
    private static final int RESET = 31;
    private static final int END_OF_PHRASE = 255;
    private static final int[] PAUSE_MILLIS = {0, 100, 200, 700, 30, 60, 90};

    private static final int USUAL_VOLUME = 96;
    private static final int USUAL_SPEED = 114;
    private static final int USUAL_PITCH = 88;
    private static final int USUAL_BEND = 5;
    private static final int LOWEST_PITCH = 10;
    private static final int HERTZ_A_BEND = 44;

    /** The chip is ready while no more than this many bytes wait or are being spoken. */
    private static final int HALF_FULL = 32;

    /** Makes a vowel at the usual volume about as loud as one of the console's channels. */
    private static final double GAIN = 2.4;

    private static final int SAMPLES_A_MILLISECOND = Loudspeaker.SAMPLE_RATE / 1000;
    private static final int LONGEST_RECITAL_MILLIS = 120_000;

    private final Inbox inbox = new Inbox();
    private final Mouth mouth = new Mouth();
    private final Oscillators oscillators = new Oscillators();
    private final IntConsumer onBegan;

    private int volume = USUAL_VOLUME;
    private int speed = USUAL_SPEED;
    private int pitch = USUAL_PITCH;
    private int bend = USUAL_BEND;
    private double nextStretch = 1;
    private int nextTimes = 1;

    private int sound;
    private double stretch = 1;
    private int timesLeft;
    private int pauseLeft;
    private int samplesLeftInMillisecond;

    /** It is told the code of each sound and pause as it begins. */
    public SpeechChip(IntConsumer onBegan) {
        this.onBegan = onBegan;
    }

    /** What a chip that has just been switched on makes of some codes, up to two minutes of it. */
    public static short[] recite(List<Integer> codes) {
        SpeechChip chip = new SpeechChip(code -> {});
        List<short[]> milliseconds = new ArrayList<>();
        Iterator<Integer> unsent = codes.iterator();
        while (milliseconds.size() < LONGEST_RECITAL_MILLIS && (unsent.hasNext() || !chip.isIdle())) {
            while (unsent.hasNext() && chip.isReady()) {
                chip.receive(unsent.next());
            }
            milliseconds.add(new short[SAMPLES_A_MILLISECOND]);
            chip.mixInto(milliseconds.get(milliseconds.size() - 1), SAMPLES_A_MILLISECOND);
        }
        ShortBuffer recital = ShortBuffer.allocate(milliseconds.size() * SAMPLES_A_MILLISECOND);
        milliseconds.forEach(recital::put);
        return recital.array();
    }

    static boolean takesValue(int code) {
        return code >= VOLUME && code <= DELAY && code != UNUSED;
    }

    public void receive(int value) {
        inbox.receive(value);
    }

    public boolean isReady() {
        return inbox.count() + (isPerforming() ? 1 : 0) <= HALF_FULL;
    }

    /** Speaks for this many samples, and adds them to those that are there. */
    public void mixInto(short[] samples, int count) {
        for (int i = 0; i < count && !isIdle(); i++) {
            if (samplesLeftInMillisecond-- == 0) {
                samplesLeftInMillisecond = SAMPLES_A_MILLISECOND - 1;
                nextMillisecond();
            }
            double voice = oscillators.next(
                    mouth.timbre(),
                    mouth.isVoiced(),
                    Math.max(LOWEST_PITCH, pitch),
                    (bend - USUAL_BEND) * HERTZ_A_BEND);
            int mixed = samples[i] + (int) (voice * volume * GAIN);
            samples[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, mixed));
        }
    }

    private boolean isPerforming() {
        return mouth.isBusy() || timesLeft > 0 || pauseLeft > 0;
    }

    private boolean isIdle() {
        return mouth.isQuiet() && !isPerforming() && !inbox.hasCommand();
    }

    private void nextMillisecond() {
        while (!isPerforming() && inbox.hasCommand()) {
            int code = inbox.take();
            obey(code, takesValue(code) ? inbox.take() : 0);
        }
        if (!mouth.isBusy() && timesLeft > 0) {
            timesLeft--;
            mouth.begin(sound, stretch);
            onBegan.accept(sound);
        }
        pauseLeft = Math.max(0, pauseLeft - 1);
        mouth.advance();
    }

    private void obey(int code, int value) {
        switch (code) {
            case FAST -> nextStretch = 2.0 / 3;
            case SLOW -> nextStretch = 4.0 / 3;
            case VOLUME -> volume = Math.min(value, 127);
            case SPEED -> speed = Math.min(value, 127);
            case PITCH -> pitch = value;
            case BEND -> bend = Math.min(value, 15);
            case REPEAT -> nextTimes = Math.max(value, 1);
            case DELAY -> pause(code, 10 * value);
            case RESET -> {
                volume = USUAL_VOLUME;
                speed = USUAL_SPEED;
                pitch = USUAL_PITCH;
                bend = USUAL_BEND;
            }
            default -> {
                if (code < PAUSE_MILLIS.length) {
                    pause(code, PAUSE_MILLIS[code]);
                } else if (code >= Allophones.FIRST_CODE && code != END_OF_PHRASE) {
                    play(code);
                }
            }
        }
    }

    private void pause(int code, int millis) {
        pauseLeft = millis;
        onBegan.accept(code);
    }

    private void play(int code) {
        sound = code;
        // Speech and effects follow the speed by different laws. Both are 1 at the usual speed.
        stretch = nextStretch * (code < Effects.FIRST_CODE ? (162 - speed) / 48.0 : (147 - speed) / 33.0);
        timesLeft = nextTimes;
        nextStretch = 1;
        nextTimes = 1;
    }

    public void keepIn(Archive archive) {
        inbox.keepIn(archive);
        mouth.keepIn(archive);
        oscillators.keepIn(archive);
        volume = archive.keep(volume);
        speed = archive.keep(speed);
        pitch = archive.keep(pitch);
        bend = archive.keep(bend);
        nextStretch = archive.keep(nextStretch);
        nextTimes = archive.keep(nextTimes);
        sound = archive.keep(sound);
        stretch = archive.keep(stretch);
        timesLeft = archive.keep(timesLeft);
        pauseLeft = archive.keep(pauseLeft);
        samplesLeftInMillisecond = archive.keep(samplesLeftInMillisecond);
    }
}
