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
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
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
        JUMPED,
        RETURNED,
        GAVE_BACK
    }

    private final Project project;
    private final Map<Id, Variable> variables = new HashMap<>();
    private final Map<Id, int[]> memory = new HashMap<>();

    /** What each parameter was handed, and what each call of a function gave back. */
    private final Map<Id, Integer> passed = new HashMap<>();

    private final Set<Id> ignored;
    private final Set<Id> haveRun = new HashSet<>();
    private final Deque<Integer> pushed = new ArrayDeque<>();
    private final int[][] displayRam = new int[7][128];
    private int given;
    private String wantedLabel = "";
    private int loopsAround;

    BlockInterpreter(Project project, Set<Id> ignored) {
        this.ignored = ignored;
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
        int callersLoops = loopsAround;
        loopsAround = 0;
        Ending ending = run(stack.blocks().subList(1, stack.blocks().size()));
        loopsAround = callersLoops;
        return ending;
    }

    private Ending run(List<Block> blocks) {
        return run(blocks, Ending.DONE);
    }

    private Ending run(List<Block> blocks, Ending start) {
        Ending ending = start;
        for (Block block : blocks) {
            if (ending == Ending.JUMPED && block.body("do").stream().anyMatch(this::isWantedLabel)) {
                ending = inLoop(() -> run(block.body("do"), Ending.JUMPED));
            } else if (ending == Ending.JUMPED
                    ? isWantedLabel(block)
                    : ending == Ending.DONE && !ignored.contains(block.id())) {
                ending = run(block);
            }
        }
        return ending;
    }

    private boolean isWantedLabel(Block block) {
        return LoopBlocks.LABEL.isTypeOf(block) && block.field("name").equals(Optional.of(wantedLabel));
    }

    private Ending inLoop(Supplier<Ending> rounds) {
        loopsAround++;
        Ending ending = rounds.get();
        loopsAround--;
        return ending == Ending.LEFT_LOOP ? Ending.DONE : ending;
    }

    private Ending run(Block block) {
        runFunctionsIn(block);
        switch (block.type()) {
            case "logic.if" -> {
                return run(chosenArm(block));
            }
            case "loops.repeat", "loops.count", "loops.while", "loops.forEach" -> {
                return inLoop(() -> loop(block));
            }
            case "comments.group", "loops.label" -> {
                return run(block.body("do"));
            }
            case "events.once" -> {
                return haveRun.add(block.id()) ? run(block.body("do")) : Ending.DONE;
            }
            case "loops.goTo" -> {
                wantedLabel = block.field("name").orElseThrow();
                return wantedLabel.equals(RandomBlocks.NO_LABEL) ? Ending.DONE : Ending.JUMPED;
            }
            case "loops.leave" -> {
                return loopsAround > 0 ? Ending.LEFT_LOOP : Ending.DONE;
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
            default -> store(block);
        }
        return Ending.DONE;
    }

    private void store(Block block) {
        switch (block.type()) {
            case "loops.wait" -> {}
            case "math.push" -> pushed.push(cells(block, "variable")[0]);
            case "math.pull" -> cells(block, "variable")[0] = pushed.pop();
            case "math.setBit" -> setBits(block, MathBlocks.BIT.in(block), 1, truth(block, "value") ? 1 : 0);
            case "math.setNibble" -> setBits(block, shiftOfHalf(block), 15, alone(block, "value"));
            case "variables.setDisplayRam" -> area(block)[alone(block, "byte")] = alone(block, "value") & BYTE;
            case "variables.changeDisplayRam" ->
                area(block)[alone(block, "byte")] = (area(block)[alone(block, "byte")] + alone(block, "amount")) & BYTE;
            default -> throw new IllegalArgumentException(block.type());
        }
    }

    private void setBits(Block block, int shift, int mask, int value) {
        int[] variable = cells(block, "variable");
        variable[0] = (variable[0] & ~(mask << shift)) | (value & mask) << shift;
    }

    private static int shiftOfHalf(Block block) {
        return MathBlocks.HALF.is(block, MathBlocks.Half.FIRST) ? 0 : 4;
    }

    private int[] area(Block block) {
        return displayRam[VariableBlocks.AREA.in(block)];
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
        } else if (LoopBlocks.FOR_EACH.isTypeOf(block)) {
            for (int index = 0; index < cells(block, "list").length && ending == Ending.DONE; index++) {
                cells(block, "variable")[0] = cells(block, "list")[index];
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
        int order = LogicBlocks.COMPARE_SIGNED.isTypeOf(block)
                ? Integer.compare(signed(block, "left", mask), signed(block, "right", mask))
                : Integer.compare(number(block, "left", mask), number(block, "right", mask));
        return switch (LogicBlocks.COMPARISON.in(block)) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
        };
    }

    /** Each side has the sign of its own width, but a typed number that of the wider side. */
    private int signed(Block block, String socket, int widest) {
        int mask = block.input(socket).isEmpty() ? widest : width(block, socket);
        int number = number(block, socket, mask);
        return number > mask / 2 ? number - mask - 1 : number;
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
                    case "math.nibble" -> alone(block, "number") >> shiftOfHalf(block) & 15;
                    case "variables.displayRam" -> area(block)[alone(block, "byte")];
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
            case "variables.item",
                    "variables.length",
                    "math.nibble",
                    "variables.displayRam",
                    "subroutines.result",
                    "subroutines.parameter" -> BYTE;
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
