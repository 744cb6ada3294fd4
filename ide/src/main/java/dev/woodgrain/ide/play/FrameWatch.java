package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;

/** Notices a game that has jammed, hangs, or would make a television's picture roll. */
final class FrameWatch {
    /** Nearly every game begins with a few uneven frames, while it clears memory. */
    private static final int FRAMES_TO_SETTLE = 4;

    private static final int FRAMES_UNTIL_STUCK = 20;
    private static final int FRAMES_TO_READ_A_MESSAGE = 180;

    private final boolean hasDebugger;
    private int framesWithoutVsync;
    private int framesLeftToReport;
    private int wrongScanlines;

    /** A debugger can name what is to blame for all but a frame that is too short, so the rest is left to it. */
    FrameWatch(boolean hasDebugger) {
        this.hasDebugger = hasDebugger;
    }

    Optional<String> troubleAfter(Frame frame, Console console) {
        framesWithoutVsync = frame.endedWithVsync() ? 0 : framesWithoutVsync + 1;
        framesLeftToReport = Math.max(0, framesLeftToReport - 1);
        if (frame.scanlines() != console.tv().scanlines() && console.frameNumber() > FRAMES_TO_SETTLE) {
            wrongScanlines = frame.scanlines();
            framesLeftToReport = frame.endedWithVsync() ? FRAMES_TO_READ_A_MESSAGE : 0;
        }
        Optional<String> trouble = console.fault().or(() -> message(console.tv().scanlines()));
        return trouble.filter(any -> !hasDebugger
                || (frame.endedWithVsync() && wrongScanlines < console.tv().scanlines()));
    }

    private Optional<String> message(int rightScanlines) {
        if (framesWithoutVsync >= FRAMES_UNTIL_STUCK) {
            return Optional.of(Words.of("play.stuck"));
        }
        String key = wrongScanlines > rightScanlines ? "play.long-frame" : "play.short-frame";
        return framesLeftToReport > 0 ? Optional.of(Words.of(key, wrongScanlines, rightScanlines)) : Optional.empty();
    }
}
