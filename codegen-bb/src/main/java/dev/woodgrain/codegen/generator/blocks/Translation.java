package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.Map;

/**
 * A project as a program.
 *
 * @param features those that it is linked with
 * @param variables the cell of each of the user's variables
 * @param states those that show pictures
 */
public record Translation(
        Program program, Features features, Map<Id, Cell> variables, Map<State, Loop> states, List<Problem> problems) {
    /** Where a state starts, and the top of its frame loop. */
    public record Loop(Mark start, Mark top) {}
}
