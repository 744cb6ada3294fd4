package dev.woodgrain.codegen.generator.playfield;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** How a kernel is given the colours of the rows, before each picture. */
interface ColourLists {
    /** Shows them from their top. */
    List<Step> show(Bands bands);

    /** Shows them from a row, less some steps of it, on; after the last row comes the first. */
    List<Step> show(Bands bands, Cell top, Value stepsGone);

    /** What follows whichever of those steps ran. */
    default List<Step> finish() {
        return List.of();
    }

    /** Runs the steps for the stretch of rows that a row is in, given the stretch's first row and its length. */
    static List<Step> byStretch(Cell top, int rows, int stretch, BiFunction<Integer, Integer, List<Step>> steps) {
        return List.of(new Step.Switch(
                top,
                IntStream.iterate(0, from -> from < rows, from -> from + stretch)
                        .mapToObj(from -> new Step.Switch.Case(from, steps.apply(from, Math.min(stretch, rows - from))))
                        .toList()));
    }
}
