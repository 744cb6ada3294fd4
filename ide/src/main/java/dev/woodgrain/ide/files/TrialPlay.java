package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Plays a game for a while, always in the same way, to see whether its picture holds. */
final class TrialPlay {
    private static final int FRAMES = 1800;
    private static final int FRAMES_OF_A_MOVE = 12;
    /** A game sets itself up in its first frames, which may take any time. */
    private static final int FIRST_FRAMES = 3;

    private static final int LINES = 262;
    private static final List<Control> PLAYED =
            List.of(Control.P0_UP, Control.P0_DOWN, Control.P0_LEFT, Control.P0_RIGHT, Control.P0_FIRE);

    private TrialPlay() {}

    /** Of a game with NTSC's timing. One that does not build has none. */
    static int lateFrames(Project project) {
        Optional<byte[]> rom = Builder.build(project).rom();
        try {
            return rom.isEmpty() ? 0 : lateFrames(Console.of(rom.get()));
        } catch (UnknownCartridgeException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int lateFrames(Console console) {
        Random random = new Random(FRAMES);
        int late = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % FRAMES_OF_A_MOVE == 0) {
                Controls controls = Controls.AT_REST;
                for (Control control : PLAYED) {
                    controls = controls.with(control, random.nextBoolean());
                }
                console.setControls(controls);
            }
            late += console.runFrame().scanlines() > LINES && frame >= FIRST_FRAMES ? 1 : 0;
        }
        return late;
    }
}
