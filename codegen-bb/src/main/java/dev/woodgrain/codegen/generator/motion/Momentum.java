package dev.woodgrain.codegen.generator.motion;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import java.util.List;

/** A movement that a bounce can turn. */
public sealed interface Momentum permits Flight, Inertia {
    Truth isUnderWay();

    /** Adds how far one step of it goes to the two cells. */
    List<Step> addStep(Cell across, Cell down);

    /** Lets its next step go on from a lit pixel, on which it would otherwise stay for good. */
    default List<Step> letGo() {
        return List.of();
    }

    List<Step> reverseAcross();

    List<Step> reverseDown();

    /** Makes it bounce off the screen's edges until the next update. */
    Step keepOnScreen();
}
