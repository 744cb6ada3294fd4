package dev.woodgrain.codegen.generator.lowering;

import static dev.woodgrain.codegen.generator.program.Steps.assign;

import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.Optional;

/**
 * Routines that multiply and divide, in place of batari Basic's. Its own must be in the first bank, and on DPC+ that
 * has no room for them beside the way to a minikernel.
 */
final class OwnArithmetic {
    private final Cell left = Cell.number("operand");
    private final Cell right = Cell.number("second operand");
    private final Mark multiply = new Mark("multiply");
    private final Mark divide = new Mark("divide");

    private OwnArithmetic() {}

    static Optional<OwnArithmetic> ifNeededBy(Program program) {
        boolean needed = program.target().isDpcPlus()
                && program.routines().stream()
                        .anyMatch(routine -> routine.site().isHook());
        return needed ? Optional.of(new OwnArithmetic()) : Optional.empty();
    }

    List<Routine> routines() {
        return List.of(routine(multiply, "Multiplies two numbers"), routine(divide, "Divides two numbers"));
    }

    /** Of two values that need no steps of their own. */
    Value result(Operator operator, Value first, Value second) {
        Preparation call = new Preparation();
        call.add(List.of(
                assign(left, first),
                assign(right, second),
                new Step.Call(operator == Operator.MULTIPLY ? multiply : divide)));
        return call.then(call.copy(left, "", false));
    }

    private Routine routine(Mark entry, String heading) {
        Assembly code = Assembly.of(entry.name()).changing("Left", left).changing("Right", right);
        return Routine.returning(entry, heading, false, List.of(code.step()));
    }
}
