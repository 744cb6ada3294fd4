package dev.woodgrain.codegen.generator.runtime;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.List;

/** A feature that can show a frame of its own in place of the game's picture, which waits meanwhile. */
public interface Curtain extends Feature {
    /** Whether the features of a stage belong to the game's picture. Timers, fades, text, sound and controls go on. */
    static boolean holdsUp(Stage stage) {
        return switch (stage) {
            case INTERMISSION, TIMING, TIMERS, FADES, MUSIC, TEXT, SPEECH, CONTROLS, SOUND -> false;
            default -> true;
        };
    }

    /** Not 0 while it is down. */
    Cell position();

    /** Takes a whole frame, as {@code drawscreen} does. */
    List<Step> show();
}
