package dev.woodgrain.recording;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import java.util.stream.IntStream;

/** Plays a console by a script, and records the frames asked for. */
public final class Playback {
    // A game that has not reached a frame in this many cycles is taken to have stopped.
    private static final long CYCLES_TO_START = 2_000_000;
    private static final long CYCLES_PER_FRAME = 50_000;

    private final Console console;
    private final InputScript script;

    public Playback(Console console, InputScript script) {
        this.console = console;
        this.script = script;
    }

    /** Plays on to the end of a frame that has not yet been run. */
    public RecordedFrame record(long number) throws GameStoppedException {
        if (number < console.frameNumber()) {
            throw new IllegalArgumentException("Frame " + number + " is already over.");
        }
        while (console.frameNumber() < number) {
            runPiece();
        }
        // A very long frame comes in pieces. The first has the picture, and all count towards the scanlines.
        Frame picture = runPiece().copy();
        int scanlines = picture.scanlines();
        while (console.frameNumber() == number) {
            scanlines += runPiece().scanlines();
        }
        return new RecordedFrame(
                number, IntStream.range(0x80, 0x100).map(console::peek).boxed().toList(), scanlines, picture);
    }

    private Frame runPiece() throws GameStoppedException {
        long next = console.frameNumber() + 1;
        console.setControls(script.during(console.frameNumber()));
        Frame piece = console.runFrame();
        if (console.fault().isPresent() || console.cycles() >= CYCLES_TO_START + CYCLES_PER_FRAME * next) {
            throw new GameStoppedException(console.fault()
                    .orElse("The game stops making VSYNC before frame " + next
                            + ". Look for a loop that never draws."));
        }
        return piece;
    }
}
