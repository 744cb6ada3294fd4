package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Plays a game for a while, always in the same way, to see whether its picture holds. */
final class TrialPlay {
    private static final int MOST_FRAMES = 1800;

    /** A small game has soon done all that it can. */
    private static final int FRAMES_FOR_A_BLOCK = 8;

    private static final int FRAMES_OF_A_MOVE = 12;
    /** A game sets itself up in its first frames, which may take any time. */
    private static final int FIRST_FRAMES = 3;

    private static final List<Control> PLAYED =
            List.of(Control.P0_UP, Control.P0_DOWN, Control.P0_LEFT, Control.P0_RIGHT, Control.P0_FIRE);

    private TrialPlay() {}

    /** A game that does not build has none. */
    static int lateFrames(Project project) {
        Optional<byte[]> rom = Builder.build(project).rom();
        Tv tv = Tv.valueOf(project.options().builtFor().name());
        int frames =
                Math.min(MOST_FRAMES, FRAMES_FOR_A_BLOCK * project.allBlocks().size());
        try {
            return rom.isEmpty() ? 0 : lateFrames(Console.of(rom.get()), frames, tv.scanlines());
        } catch (UnknownCartridgeException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int lateFrames(Console console, int frames, int lines) {
        Random random = new Random(MOST_FRAMES);
        int late = 0;
        for (int frame = 0; frame < frames; frame++) {
            if (frame % FRAMES_OF_A_MOVE == 0) {
                Controls controls = Controls.AT_REST;
                for (Control control : PLAYED) {
                    controls = controls.with(control, random.nextBoolean());
                }
                console.setControls(controls);
            }
            late += console.runFrame().scanlines() > lines && frame >= FIRST_FRAMES ? 1 : 0;
        }
        return late;
    }
}
