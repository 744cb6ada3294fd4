package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Calling and returning. Arguments and results travel in cells, since the stack has no room for them. */
final class SubroutineSteps {
    private SubroutineSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(SubroutineBlocks.CALL, SubroutineSteps::call);
        meanings.number(
                SubroutineBlocks.RESULT,
                (block, scope) -> scope.game().callees().answerTo(block));
        meanings.number(SubroutineBlocks.GET_PARAMETER, SubroutineSteps::parameter);
        meanings.steps(SubroutineBlocks.RETURN, (block, scope) -> scope.exit());
        meanings.steps(SubroutineBlocks.RETURN_VALUE, SubroutineSteps::returnValue);
    }

    /**
     * Runs the functions in a block's round sockets, ahead of the block itself. A function may change anything, so
     * the rest of the generator could otherwise neither reorder a formula nor leave a part of it out.
     */
    static List<Step> functionsIn(Block block, Scope scope) {
        if (scope.game().all(SubroutineBlocks.RESULT).isEmpty()) {
            return List.of();
        }
        List<Block> calls = new ArrayList<>();
        gatherCalls(block, calls);
        Callees callees = scope.game().callees();
        Preparation steps = new Preparation();
        for (int i = 0; i < calls.size(); i++) {
            Block call = calls.get(i);
            steps.add(call(call, scope));
            // The next call may be of the same function.
            Cell result = callees.of(SubroutineBlocks.FUNCTION.in(call)).result();
            callees.keepAnswer(call, i < calls.size() - 1 ? steps.copy(result, "", false) : result);
        }
        return steps.then();
    }

    private static void gatherCalls(Block block, List<Block> calls) {
        Joining.slots(block, NumberSocket.class)
                .forEach(socket -> socket.built(block).ifPresent(value -> gatherCalls(value, calls)));
        if (SubroutineBlocks.RESULT.isTypeOf(block)) {
            calls.add(block);
        }
    }

    private static List<Step> call(Block block, Scope scope) {
        Id id = SubroutineBlocks.callee(block).orElseThrow();
        scope.game().calls().note(scope.top().id(), block.id(), id);
        Callees.Callee callee = scope.game().callees().of(id);
        Preparation first = new Preparation();
        for (int i = 0; i < callee.parameters().size(); i++) {
            first.add(Steps.assign(
                    callee.parameters().get(i), scope.number(block, SubroutineBlocks.ARGUMENT.inArm(i + 1))));
        }
        return first.then(new Step.Call(callee.entry()));
    }

    private static Value parameter(Block block, Scope scope) {
        Id id = SubroutineBlocks.PARAMETER.in(block);
        List<Parameter> own = Subroutine.definedBy(scope.top())
                .flatMap(subroutine -> subroutine.parameters().stream())
                .toList();
        int index = own.stream().map(Parameter::id).toList().indexOf(id);
        if (index >= 0) {
            return scope.game().callees().of(scope.top().id()).parameters().get(index);
        }
        String name = SubroutineBlocks.PARAMETER.shown(block, scope.game().project());
        scope.warn(
                block,
                "“" + name + "” is a parameter of another stack, so here it is 0.",
                "Use it under its own define block, or use a variable.",
                own.stream()
                        .min(Comparator.comparing(other -> !other.name().equals(name)))
                        .map(other -> Fixes.use(block, SubroutineBlocks.PARAMETER, other))
                        .orElse(Fixes.delete(block)));
        return Values.literal(0);
    }

    private static List<Step> returnValue(Block block, Scope scope) {
        if (!SubroutineBlocks.DEFINE_FUNCTION.isTypeOf(scope.top())) {
            scope.warn(
                    block,
                    "Only a function gives a number back, so this just returns.",
                    "Put this under “define function”, or use a plain return block.",
                    Fixes.rewrite(
                            "Use a plain return",
                            block,
                            old -> new Block(
                                    old.id(),
                                    SubroutineBlocks.RETURN.id(),
                                    Map.of(),
                                    Map.of(),
                                    Map.of(),
                                    old.marks())));
            return scope.exit();
        }
        return scope.game().callees().of(scope.top().id()).returning(scope.number(block, SubroutineBlocks.VALUE));
    }
}
