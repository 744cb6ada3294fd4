package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import java.util.stream.Stream;

/** One of the things that a block shows, from left to right. A {@link Body} takes a row of its own. */
public sealed interface Part permits Part.Words, Part.NewRow, Part.ParameterName, Part.ArmEnd, Part.PlayButton, Slot {
    /** Fixed text. */
    record Words(String text) implements Part {}

    /** The name of a parameter, counted from 1, of the subroutine that the block calls. */
    record ParameterName(Reference callee, int number) implements Part {
        public String text(Block block, Project project) {
            return callee.find(block, project).stream()
                    .flatMap(named ->
                            named instanceof Subroutine subroutine ? subroutine.parameters().stream() : Stream.empty())
                    .filter(parameter -> parameter.number() == number)
                    .map(Parameter::name)
                    .findFirst()
                    .orElse("?");
        }
    }

    /** Keeps a block with many slots from growing too wide. */
    record NewRow() implements Part {}

    /** Lets the user hear the block without playing the game. */
    record PlayButton() implements Part {}

    /** Closes the heading of one arm, counted from 1: the place for a button that removes it. */
    record ArmEnd(Arms arms, int number) implements Part {}
}
