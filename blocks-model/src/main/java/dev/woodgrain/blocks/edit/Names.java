package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes, renames and deletes the things that blocks refer to: variables, pictures and subroutines. */
public final class Names {
    private Names() {}

    public static List<Named> all(Project project) {
        List<Named> all = new ArrayList<>(project.variables());
        all.addAll(project.assets());
        all.addAll(project.subroutines());
        all.addAll(project.parameters());
        return all;
    }

    public static Optional<Named> find(Project project, Id id) {
        return all(project).stream().filter(named -> named.id().equals(id)).findFirst();
    }

    /** What a block defines, or else the things that it refers to. */
    public static List<Named> in(Block block, Project project) {
        return Stream.concat(Stream.of(block.id()), referredToBy(block))
                .flatMap(id -> find(project, id).stream())
                .toList();
    }

    /** The blocks that refer to something, in reading order. */
    public static List<Block> uses(Project project, Id named) {
        return project.withStacks(project.stacksInReadingOrder()).allBlocks().stream()
                .filter(block -> block.fields().containsValue(named.value())
                        && referredToBy(block).anyMatch(named::equals))
                .toList();
    }

    /** The name, or if one of the others has it, the name with the first number that sets it apart. */
    public static String unused(String name, List<? extends Named> others) {
        String candidate = name;
        for (int number = 2; isTaken(candidate, others); number++) {
            candidate = name + " " + number;
        }
        return candidate;
    }

    public static boolean isTaken(String name, List<? extends Named> others) {
        return others.stream().anyMatch(other -> other.name().equalsIgnoreCase(name));
    }

    /** Adds a variable or an asset. A subroutine comes with its defining block instead. */
    public static Project add(Project project, Named named) {
        if (named instanceof Variable variable) {
            return project.withVariables(followedBy(project.variables(), variable));
        }
        return named instanceof Asset asset ? project.withAssets(followedBy(project.assets(), asset)) : project;
    }

    public static Block definition(Subroutine subroutine) {
        return new Block(
                subroutine.id(),
                subroutine.isFunction() ? Subroutine.FUNCTION_TYPE : Subroutine.DEFINING_TYPE,
                Map.of(Subroutine.NAME_FIELD, subroutine.name()),
                Map.of(),
                Map.of(),
                Block.Marks.NONE);
    }

    public static Project rename(Project project, Named named, String name) {
        if (named instanceof Variable variable) {
            return replace(project, new Variable(variable.id(), name, variable.kind(), variable.length()));
        }
        if (named instanceof Asset) {
            return AssetEdits.find(project, named.id(), Asset.class)
                    .map(asset -> AssetEdits.replace(project, asset.as(asset.id(), name)))
                    .orElse(project);
        }
        if (named instanceof Parameter parameter) {
            return BlockEdits.setField(
                    project, parameter.subroutine(), Parameter.NAME_FIELD + parameter.number(), name);
        }
        return BlockEdits.setField(project, named.id(), Subroutine.NAME_FIELD, name);
    }

    /** Puts a variable in the place of the one with its id. */
    public static Project replace(Project project, Variable changed) {
        return project.withVariables(project.variables().stream()
                .map(variable -> variable.id().equals(changed.id()) ? changed : variable)
                .toList());
    }

    /** Deletes a variable. The blocks that used it stay, and ask for another. */
    public static Project delete(Project project, Variable variable) {
        return project.withVariables(project.variables().stream()
                .filter(other -> !other.id().equals(variable.id()))
                .toList());
    }

    public static Stream<Id> referredToBy(Block block) {
        return Joining.slots(block, Reference.class).map(reference -> reference.in(block));
    }

    private static <T> List<T> followedBy(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
