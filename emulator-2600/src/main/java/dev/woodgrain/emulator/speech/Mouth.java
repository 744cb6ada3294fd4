package dev.woodgrain.emulator.speech;

import dev.woodgrain.emulator.state.Archive;
import java.util.List;

/** Moves through the parts of one sound after another, a millisecond at a time, sliding from each to the next. */
final class Mouth {
    private static final int FADE_MILLIS = 30;

    /** After a silence this long, the next sound starts on its own frequencies. */
    private static final int FORGET_MILLIS = 70;

    private static final int RESTING = 0;
    private static final Timbre SILENCE = new Timbre();

    private final Timbre now = new Timbre();
    private final Timbre before = new Timbre();
    private int code = RESTING;
    private int part;
    private int millisIn = FORGET_MILLIS;
    private double stretch = 1;
    private boolean voiced;

    /** Starts an allophone or an effect, with its length multiplied by the stretch. */
    void begin(int soundCode, double newStretch) {
        if (isQuiet()) {
            now.clear();
        }
        code = soundCode;
        stretch = newStretch;
        enter(0);
    }

    boolean isBusy() {
        return code != RESTING;
    }

    /** Whether the last sound has died away altogether. */
    boolean isQuiet() {
        return !isBusy() && millisIn >= FORGET_MILLIS;
    }

    Timbre timbre() {
        return now;
    }

    boolean isVoiced() {
        return voiced;
    }

    void advance() {
        if (!isBusy()) {
            millisIn = Math.min(millisIn + 1, FORGET_MILLIS);
            slideTo(SILENCE, FADE_MILLIS);
            return;
        }
        List<Part> parts = code < Effects.FIRST_CODE
                ? Allophones.ALL.get(code - Allophones.FIRST_CODE)
                : Effects.ALL.get(code - Effects.FIRST_CODE);
        Part playing = parts.get(part);
        double millis = playing.millis() * stretch;
        millisIn++;
        voiced = playing.voiced();
        now.blend(playing.from(), playing.to(), Math.min(1, millisIn / millis));
        slideTo(now, playing.slideMillis());
        if (millisIn >= millis) {
            code = part + 1 < parts.size() ? code : RESTING;
            enter(part + 1);
        }
    }

    private void enter(int next) {
        part = next;
        millisIn = 0;
        before.blend(now, now, 0);
    }

    private void slideTo(Timbre target, int millis) {
        now.blend(before, target, Math.min(1, millisIn / (double) millis));
    }

    void keepIn(Archive archive) {
        now.keepIn(archive);
        before.keepIn(archive);
        code = archive.keep(code);
        part = archive.keep(part);
        millisIn = archive.keep(millisIn);
        stretch = archive.keep(stretch);
        voiced = archive.keep(voiced);
    }
}
