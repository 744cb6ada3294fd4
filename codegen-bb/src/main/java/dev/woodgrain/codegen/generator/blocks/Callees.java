package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The way into each subroutine and function, and the cells through which it takes and gives numbers. */
final class Callees {
    /** The cells are Woodgrain's own, so they share RAM with whatever is not needed at the same time. */
    record Callee(Subroutine subroutine, Mark entry, List<Cell> parameters, Cell result) {
        List<Step> returning(Value value) {
            return subroutine.isFunction()
                    ? List.of(Steps.assign(result, value), new Step.Return())
                    : List.of(new Step.Return());
        }
    }

    private final Map<Id, Callee> callees = new HashMap<>();
    private final Map<Id, Cell> answers = new HashMap<>();

    Callees(Project project) {
        for (Subroutine subroutine : project.subroutines()) {
            List<Cell> parameters = subroutine.parameters().stream()
                    .map(parameter -> Cell.number(parameter.name()))
                    .toList();
            callees.put(
                    subroutine.id(),
                    new Callee(
                            subroutine,
                            new Mark(subroutine.name()),
                            parameters,
                            Cell.number(subroutine.name() + " result")));
        }
    }

    Callee of(Id subroutine) {
        return Objects.requireNonNull(callees.get(subroutine));
    }

    void keepAnswer(Block call, Cell answer) {
        answers.put(call.id(), answer);
    }

    /** Where the result of a function's call is, once it has been made. */
    Cell answerTo(Block call) {
        return Objects.requireNonNull(answers.get(call.id()));
    }
}
