package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Range;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the logic, loop, math, variable and subroutine blocks mean, straight from their help texts. */
final class BlockInterpreter {
    private static final int BYTE = 0xFF;
    private static final int BIG = 0xFFFF;

    /** How a run of blocks ended. */
    private enum Ending {
        DONE,
        LEFT_LOOP,
        RETURNED,
        GAVE_BACK
    }

    private final Project project;
    private final Map<Id, Variable> variables = new HashMap<>();
    private final Map<Id, int[]> memory = new HashMap<>();

    /** What each parameter was handed, and what each call of a function gave back. */
    private final Map<Id, Integer> passed = new HashMap<>();

    private int given;

    BlockInterpreter(Project project) {
        this.project = project;
        for (Variable variable : project.variables()) {
            variables.put(variable.id(), variable);
            memory.put(variable.id(), new int[variable.length()]);
        }
        project.stacksInReadingOrder().stream()
                .filter(stack -> EventBlocks.ON.isTypeOf(stack.top()))
                .forEach(this::run);
    }

    int valueOf(Variable variable, int index) {
        return memory.get(variable.id())[index];
    }

    private Ending run(Stack stack) {
        return run(stack.blocks().subList(1, stack.blocks().size()));
    }

    private Ending run(List<Block> blocks) {
        return blocks.stream()
                .map(this::run)
                .filter(ending -> ending != Ending.DONE)
                .findFirst()
                .orElse(Ending.DONE);
    }

    private Ending run(Block block) {
        runFunctionsIn(block);
        switch (block.type()) {
            case "logic.if" -> {
                return run(chosenArm(block));
            }
            case "loops.repeat", "loops.count", "loops.while" -> {
                Ending ending = loop(block);
                return ending == Ending.LEFT_LOOP ? Ending.DONE : ending;
            }
            case "loops.leave" -> {
                return Ending.LEFT_LOOP;
            }
            case "subroutines.return" -> {
                return Ending.RETURNED;
            }
            case "subroutines.returnValue" -> {
                given = stored(block, "value", BYTE);
                return Ending.GAVE_BACK;
            }
            case "subroutines.call" -> call(block);
            case "variables.setFlag" -> cells(block, "flag")[0] = truth(block, "value") ? 1 : 0;
            case "variables.set" -> cells(block, "variable")[0] = stored(block, "value", mask(block));
            case "variables.change" ->
                cells(block, "variable")[0] =
                        (cells(block, "variable")[0] + stored(block, "amount", mask(block))) & mask(block);
            case "variables.fill" -> Arrays.fill(cells(block, "list"), stored(block, "value", BYTE));
            case "variables.setItem", "variables.changeItem" -> storeItem(block);
            default -> throw new IllegalArgumentException(block.type());
        }
        return Ending.DONE;
    }

    private void runFunctionsIn(Block block) {
        Joining.slots(block, NumberSocket.class)
                .forEach(socket -> socket.plugged(block).ifPresent(this::runFunctionsIn));
        if (SubroutineBlocks.RESULT.isTypeOf(block)) {
            passed.put(block.id(), call(block) == Ending.GAVE_BACK ? given : 0);
        }
    }

    private Ending call(Block block) {
        Id callee = SubroutineBlocks.callee(block).orElseThrow();
        for (int number = 1; number <= SubroutineBlocks.ARGUMENTS.count(block); number++) {
            passed.put(Parameter.idOf(callee, number), stored(block, "argument" + number, BYTE));
        }
        return run(project.stacks().stream()
                .filter(stack -> stack.top().id().equals(callee))
                .findFirst()
                .orElseThrow());
    }

    private List<Block> chosenArm(Block block) {
        for (int arm = 0; arm <= LogicBlocks.ELSE_IFS.count(block); arm++) {
            String suffix = arm == 0 ? "" : Integer.toString(arm);
            if (truth(block, "condition" + suffix)) {
                return block.body("then" + suffix);
            }
        }
        return block.body("else1");
    }

    private Ending loop(Block block) {
        Ending ending = Ending.DONE;
        if (LoopBlocks.REPEAT.isTypeOf(block)) {
            for (int left = alone(block, "times"); left > 0 && ending == Ending.DONE; left--) {
                ending = run(block.body("do"));
            }
        } else if (LoopBlocks.WHILE.isTypeOf(block)) {
            while (ending == Ending.DONE
                    && truth(block, "condition") == LoopBlocks.MODE.is(block, LoopBlocks.Mode.WHILE)) {
                ending = run(block.body("do"));
            }
        } else {
            int[] counter = cells(block, "variable");
            int last = Math.min(mask(block), number(block, "to", mask(block) | width(block, "to")));
            counter[0] = stored(block, "from", mask(block));
            boolean more = counter[0] <= last;
            while (more) {
                ending = run(block.body("do"));
                more = ending == Ending.DONE && counter[0] < last;
                counter[0] += more ? 1 : 0;
            }
        }
        return ending;
    }

    private void storeItem(Block block) {
        int[] list = cells(block, "list");
        int index = alone(block, "index");
        if (index < list.length) {
            list[index] = VariableBlocks.SET_ITEM.isTypeOf(block)
                    ? stored(block, "value", BYTE)
                    : (list[index] + stored(block, "amount", BYTE)) & BYTE;
        }
    }

    private boolean truth(Block parent, String socket) {
        if (parent.input(socket).isEmpty()) {
            return parent.field(socket).equals(Optional.of("true"));
        }
        Block block = parent.input(socket).orElseThrow();
        runFunctionsIn(block);
        return switch (block.type()) {
            case "logic.truth" -> LogicBlocks.VALUE.is(block, LogicBlocks.Truth.TRUE);
            case "variables.flag" -> cells(block, "flag")[0] == 1;
            case "logic.not" -> !truth(block, "condition");
            case "math.bit" -> (alone(block, "number") >> MathBlocks.BIT.in(block) & 1) == 1;
            case "logic.join" ->
                LogicBlocks.CONNECTIVE.is(block, LogicBlocks.Connective.AND)
                        ? truth(block, "first") && truth(block, "second")
                        : truth(block, "first") || truth(block, "second");
            default -> compare(block);
        };
    }

    private boolean compare(Block block) {
        int mask = width(block, "left") | width(block, "right");
        int order = Integer.compare(number(block, "left", mask), number(block, "right", mask));
        return switch (LogicBlocks.COMPARISON.in(block)) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
        };
    }

    private int stored(Block block, String socket, int mask) {
        return number(block, socket, mask | width(block, socket)) & mask;
    }

    private int alone(Block block, String socket) {
        return number(block, socket, width(block, socket));
    }

    private int number(Block parent, String socket, int mask) {
        if (parent.input(socket).isEmpty()) {
            return typed(parent, socket) & mask;
        }
        Block block = parent.input(socket).orElseThrow();
        return mask
                & switch (block.type()) {
                    case "math.number" -> typed(block, "value");
                    case "variables.get" -> cells(block, "variable")[0];
                    case "subroutines.result" -> passed.get(block.id());
                    case "subroutines.parameter" -> passed.get(SubroutineBlocks.PARAMETER.in(block));
                    case "variables.length" -> cells(block, "list").length;
                    case "variables.item" ->
                        alone(block, "index") < cells(block, "list").length
                                ? cells(block, "list")[alone(block, "index")]
                                : 0;
                    case "math.absolute" ->
                        Math.min(alone(block, "number"), width(block, "number") + 1 - alone(block, "number"));
                    case "math.clamp" ->
                        Math.min(
                                Math.max(number(block, "number", mask), number(block, "least", mask)),
                                number(block, "most", mask));
                    default -> arithmetic(block, number(block, "left", mask), number(block, "right", mask));
                };
    }

    private static int arithmetic(Block block, int left, int right) {
        return switch (block.field("operator").or(() -> block.field("extreme")).orElse("difference")) {
            case "add" -> left + right;
            case "subtract" -> left - right;
            case "multiply" -> left * right;
            case "divide" -> right == 0 ? left : left / right;
            case "remainder" -> right == 0 ? left : left % right;
            case "power" -> IntStream.range(0, right).reduce(1, (product, unused) -> product * left);
            case "and" -> left & right;
            case "or" -> left | right;
            case "xor" -> left ^ right;
            case "smaller" -> Math.min(left, right);
            case "larger" -> Math.max(left, right);
            default -> Math.abs(left - right);
        };
    }

    private int width(Block parent, String socket) {
        if (parent.input(socket).isEmpty()) {
            return Range.BYTE.contains(typed(parent, socket)) ? BYTE : BIG;
        }
        Block block = parent.input(socket).orElseThrow();
        return switch (block.type()) {
            case "variables.get" -> mask(block);
            case "variables.item", "variables.length", "subroutines.result", "subroutines.parameter" -> BYTE;
            default ->
                Stream.of("value", "number", "least", "most", "left", "right")
                        .filter(block.fields()::containsKey)
                        .mapToInt(key -> width(block, key))
                        .max()
                        .orElseThrow();
        };
    }

    private int mask(Block block) {
        return variables.get(VariableBlocks.VARIABLE.in(block)).kind() == Variable.Kind.BIG_NUMBER ? BIG : BYTE;
    }

    private int[] cells(Block block, String field) {
        return memory.get(new Id(block.field(field).orElseThrow()));
    }

    private static int typed(Block block, String field) {
        return Numerals.parse(block.field(field).orElseThrow()).orElseThrow();
    }
}
