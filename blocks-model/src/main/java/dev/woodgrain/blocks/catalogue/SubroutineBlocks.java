package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.Arms;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TextField;
import java.util.List;
import java.util.Optional;

/** Stacks with a name, to be used from many places. A function is one that gives a number back. */
public final class SubroutineBlocks {
    public static final TextField NAME = TextField.named(Subroutine.NAME_FIELD, "do something");
    public static final TextField FUNCTION_NAME = TextField.named(Subroutine.NAME_FIELD, "work out");
    public static final Arms PARAMETERS = new Arms(Subroutine.COUNT_FIELD, "parameter", Subroutine.MOST_PARAMETERS);
    public static final TextField PARAMETER_NAME = TextField.named(Parameter.NAME_FIELD, "");
    public static final Arms ARGUMENTS = new Arms("arguments", "argument", Subroutine.MOST_PARAMETERS);
    public static final NumberSocket ARGUMENT = NumberSocket.named("argument");
    public static final NumberSocket VALUE = NumberSocket.named("value");
    public static final Reference SUBROUTINE = Reference.to(Reference.Target.SUBROUTINE);
    public static final Reference FUNCTION = Reference.to(Reference.Target.FUNCTION);
    public static final Reference PARAMETER = Reference.to(Reference.Target.PARAMETER);

    public static final BlockType DEFINE = BlockType.hat(Subroutine.DEFINING_TYPE)
            .label("define {name}", NAME)
            .labelEach(PARAMETERS, "{parameter}", PARAMETER_NAME)
            .help("Gives the blocks below it a name. They run whenever a call block asks for them. A parameter is a"
                    + " number that each call hands over; drag its name out to use it.")
            .alsoFoundBy("subroutine", "procedure", "my blocks", "custom")
            .build();

    public static final BlockType DEFINE_FUNCTION = BlockType.hat(Subroutine.FUNCTION_TYPE)
            .label("define function {name}", FUNCTION_NAME)
            .labelEach(PARAMETERS, "{parameter}", PARAMETER_NAME)
            .help("Makes a round block of your own. The blocks below work its number out, and a return block gives"
                    + " that back. Without one the number is 0.")
            .alsoFoundBy("reporter", "formula", "my blocks", "custom")
            .build();

    public static final BlockType CALL = BlockType.statement("subroutines.call")
            .label("call {subroutine}", SUBROUTINE)
            .labelArguments(ARGUMENTS, SUBROUTINE, ARGUMENT)
            .help("Runs the subroutine, then goes on with the next block.")
            .alsoFoundBy("subroutine", "gosub", "run", "broadcast")
            .build();

    public static final BlockType RESULT = BlockType.number("subroutines.result")
            .label("{function}", FUNCTION)
            .labelArguments(ARGUMENTS, FUNCTION, ARGUMENT)
            .help("Runs the function, and is the number that it gives back, from 0 to 255. The functions in a block"
                    + " run first, from left to right, and then the block reads its other numbers.")
            .alsoFoundBy("function", "call", "result")
            .build();

    public static final BlockType GET_PARAMETER = BlockType.number("subroutines.parameter")
            .label("{parameter}", PARAMETER)
            .help("The number, from 0 to 255, that this call handed over. It works only under its own define block.")
            .alsoFoundBy("parameter", "argument", "input")
            .build();

    public static final BlockType RETURN = BlockType.cap("subroutines.return")
            .label("return")
            .help("Ends this subroutine early, and goes back to the block that called it. Under an event, it ends"
                    + " this stack.")
            .alsoFoundBy("subroutine", "exit", "stop this script")
            .build();

    public static final BlockType RETURN_VALUE = BlockType.cap("subroutines.returnValue")
            .label("return {value}", VALUE)
            .help("Ends this function, and gives the number back to the block that called it.")
            .alsoFoundBy("function", "result", "report", "answer")
            .build();

    static final List<BlockType> ALL =
            List.of(DEFINE, DEFINE_FUNCTION, CALL, RESULT, GET_PARAMETER, RETURN, RETURN_VALUE);

    private SubroutineBlocks() {}

    /** What a block calls, if it is a call. */
    public static Optional<Id> callee(Block block) {
        if (CALL.isTypeOf(block)) {
            return Optional.of(SUBROUTINE.in(block));
        }
        return RESULT.isTypeOf(block) ? Optional.of(FUNCTION.in(block)) : Optional.empty();
    }
}
