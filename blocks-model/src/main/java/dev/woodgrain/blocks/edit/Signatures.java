package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Keeps the calls of a subroutine, and the blocks that read its parameters, in step with its definition. */
public final class Signatures {
    private static final String FIRST_NAME = "number";

    private Signatures() {}

    /** Gives every call a socket for each parameter. A call whose subroutine is gone stays as it is. */
    public static Project fitCalls(Project project) {
        Map<Id, Integer> counts = counts(project);
        return BlockTree.changeEach(project, block -> fitted(block, counts));
    }

    /** The same for new blocks, which are not in the project yet. */
    public static List<Block> fitted(List<Block> blocks, Project project) {
        Map<Id, Integer> counts = counts(project);
        return blocks.stream().map(block -> fitted(block, counts)).toList();
    }

    /** Two subroutines may each have a "top". A block that reads one looks like both, so it reads its own stack's. */
    static Project fitReaders(Project project) {
        Map<Id, String> names = project.parameters().stream().collect(Collectors.toMap(Parameter::id, Parameter::name));
        return project.withStacks(project.stacks().stream()
                .map(stack -> withOwnReaders(stack, names))
                .toList());
    }

    private static Stack withOwnReaders(Stack stack, Map<Id, String> names) {
        List<Parameter> own = Subroutine.definedBy(stack.top())
                .flatMap(subroutine -> subroutine.parameters().stream())
                .toList();
        if (own.isEmpty()) {
            return stack;
        }
        Project alone = Project.EMPTY.withStacks(List.of(stack));
        return BlockTree.changeEach(alone, block -> readingOneOf(own, block, names))
                .stacks()
                .get(0);
    }

    private static Block readingOneOf(List<Parameter> own, Block block, Map<Id, String> names) {
        Id read = SubroutineBlocks.PARAMETER.in(block);
        if (!SubroutineBlocks.GET_PARAMETER.isTypeOf(block)
                || own.stream().map(Parameter::id).anyMatch(read::equals)) {
            return block;
        }
        return own.stream()
                .filter(parameter -> parameter.name().equals(names.get(read)))
                .findFirst()
                .map(parameter -> SubroutineBlocks.PARAMETER.pointedAt(parameter, block))
                .orElse(block);
    }

    static Project addParameter(Project project, Subroutine subroutine) {
        int number = subroutine.parameters().size() + 1;
        // No other subroutine's has the name either, so that the toolbox shows no two alike.
        String name = Names.unused(FIRST_NAME, project.parameters());
        return BlockEdits.setField(project, subroutine.id(), Parameter.NAME_FIELD + number, name);
    }

    /** Takes a parameter's argument out of every call. The blocks that read it stay, and ask for another. */
    static Project forgetParameter(Project project, Subroutine subroutine, int number) {
        Map<Id, String> renumbered = new HashMap<>();
        for (Parameter later : subroutine
                .parameters()
                .subList(number - 1, subroutine.parameters().size())) {
            renumbered.put(
                    later.id(),
                    later.number() == number
                            ? ""
                            : Parameter.idOf(subroutine.id(), later.number() - 1)
                                    .value());
        }
        return BlockTree.changeEach(project, block -> {
            if (SubroutineBlocks.callee(block).equals(Optional.of(subroutine.id()))) {
                return BlockEdits.withoutArm(block, SubroutineBlocks.ARGUMENTS, number);
            }
            String id = SubroutineBlocks.GET_PARAMETER.isTypeOf(block)
                    ? renumbered.get(SubroutineBlocks.PARAMETER.in(block))
                    : null;
            return id == null ? block : block.withField(SubroutineBlocks.PARAMETER.key(), id);
        });
    }

    private static Map<Id, Integer> counts(Project project) {
        return project.subroutines().stream()
                .collect(Collectors.toMap(
                        Subroutine::id, subroutine -> subroutine.parameters().size()));
    }

    private static Block fitted(Block block, Map<Id, Integer> counts) {
        return SubroutineBlocks.callee(block)
                .map(counts::get)
                .filter(count -> count != SubroutineBlocks.ARGUMENTS.count(block))
                .map(count -> SubroutineBlocks.ARGUMENTS.withCount(block, count))
                .orElse(block);
    }
}
