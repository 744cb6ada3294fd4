package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import java.util.List;
import java.util.function.Function;

/** Something that a feature brings about on one frame, and that a "when" block can listen for. */
public final class Occurrence {
    private final Cell now;
    private final Cell unheard;

    public Occurrence(Cast cast, String what) {
        this(cast::flag, what);
    }

    /** Of no sprite. */
    public Occurrence(String what) {
        this(Cell::flag, what);
    }

    private Occurrence(Function<String, Cell> flags, String what) {
        now = flags.apply("just " + what);
        unheard = flags.apply(what + " unheard");
    }

    public List<Step> setUp() {
        return List.of(set(now, false), set(unheard, false));
    }

    /** The feature's first step in each frame. */
    public Step pass() {
        return set(now, false);
    }

    public List<Step> happen() {
        return List.of(set(now, true), set(unheard, true));
    }

    /** For one frame only. */
    public Truth isNow() {
        return isSet(now);
    }

    /** Until {@link #hear()}: a listener that stands alone must not miss what came during a wait. */
    public Truth isUnheard() {
        return isSet(unheard);
    }

    public Step hear() {
        return set(unheard, false);
    }
}
