package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.List;

/** That scrolling has reached an edge. Blocks scroll between pictures, so listeners hear of it after the next. */
public record Landing(Cell isDue, Occurrence occurrence) {
    public static Landing on(String edge) {
        return new Landing(Cell.flag("landed on " + edge), new Occurrence("at " + edge));
    }

    public Step happen() {
        return set(isDue, true);
    }

    public List<Step> setUp() {
        return inOrder(List.of(set(isDue, false)), occurrence.setUp());
    }

    /** Runs before each picture. */
    public List<Step> tell() {
        return List.of(occurrence.pass(), when(isSet(isDue), occurrence.happen()), set(isDue, false));
    }
}
