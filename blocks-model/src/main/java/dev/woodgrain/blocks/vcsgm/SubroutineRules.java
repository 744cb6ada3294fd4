package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Reference;

/** Subroutines and functions. */
final class SubroutineRules {
    private SubroutineRules() {}

    static void register(Rules rules) {
        rules.add(Definitions.SUBROUTINE, SubroutineRules::define);
        rules.add(Definitions.FUNCTION, SubroutineRules::define);
        rules.add(
                "subroutine_call",
                from -> call(from, Definitions.SUBROUTINE, SubroutineBlocks.CALL, SubroutineBlocks.SUBROUTINE));
        rules.add(
                "function_call_statement",
                from -> call(from, Definitions.FUNCTION, SubroutineBlocks.CALL, SubroutineBlocks.SUBROUTINE));
        rules.add(
                "function_call",
                from -> call(from, Definitions.FUNCTION, SubroutineBlocks.RESULT, SubroutineBlocks.FUNCTION));
        rules.add("function_param_get", SubroutineRules::parameter);
        rules.add(
                "function_return",
                from -> from.to(SubroutineBlocks.RETURN_VALUE).number("VALUE", SubroutineBlocks.VALUE));
        rules.same("subroutine_return", SubroutineBlocks.RETURN);
    }

    private static Draft define(Source from) {
        Subroutine defined = from.game().definitions().definedBy(from.block());
        Draft hat = from.is(SubroutineBlocks.PARAMETERS.withCount(
                Names.definition(defined), defined.parameters().size()));
        defined.parameters()
                .forEach(parameter ->
                        hat.set(SubroutineBlocks.PARAMETER_NAME.inArm(parameter.number()), parameter.name()));
        return hat;
    }

    private static Draft call(Source from, String definingType, BlockType type, Reference reference) {
        Subroutine callee = from.game().definitions().calledBy(from.block(), definingType);
        Draft call = from.is(SubroutineBlocks.ARGUMENTS.withCount(
                Block.of(type.id()), callee.parameters().size()));
        callee.parameters()
                .forEach(parameter ->
                        call.number("ARG" + parameter.number(), SubroutineBlocks.ARGUMENT.inArm(parameter.number())));
        return call.set(reference, callee);
    }

    private static Draft parameter(Source from) {
        if (!from.top().type().equals(Definitions.FUNCTION)) {
            throw new NoEqual("It is not inside a function.");
        }
        Id function = from.game().definitions().definedBy(from.top()).id();
        return from.to(SubroutineBlocks.GET_PARAMETER)
                .set(SubroutineBlocks.PARAMETER, Parameter.idOf(function, from.integer("INDEX", 1)));
    }
}
