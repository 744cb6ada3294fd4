package dev.woodgrain.ide.pixel;

import java.util.List;

/** One drawing of a moving picture, and for how many television frames it stays. */
public record Frame(Drawing drawing, int duration) {
    public static final int USUAL_DURATION = 8;
    public static final int LONGEST = 255;

    public Frame withDrawing(Drawing changed) {
        return new Frame(changed, duration);
    }

    public Frame withDuration(int changed) {
        return new Frame(drawing, changed);
    }

    /** Which of some frames that play in a loop is shown, so many television frames after the start. */
    public static int shownAt(long time, List<Frame> frames) {
        long left = time % frames.stream().mapToInt(Frame::duration).sum();
        int shown = 0;
        while (left >= frames.get(shown).duration) {
            left -= frames.get(shown++).duration;
        }
        return shown;
    }
}
