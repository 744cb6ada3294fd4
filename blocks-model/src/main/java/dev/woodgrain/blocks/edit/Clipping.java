package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.file.ProjectReader;
import dev.woodgrain.blocks.file.ProjectWriter;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Reference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Copied blocks, with all that they need in another project: a small project of its own.
 *
 * @param project the copied stacks, then the subroutines that they call, and the variables and assets of both
 * @param copied how many of the stacks the user copied
 */
public record Clipping(Project project, int copied) {
    private static final String HEADING = "Woodgrain blocks: ";
    private static final Pattern HEADING_LINE = Pattern.compile("\\s*" + HEADING + "(\\d{1,6})\\s");

    /**
     * A clipping made ready for a project.
     *
     * @param project with the variables and assets that it lacked
     * @param stacks the copied blocks under new ids, not yet placed
     * @param subroutines the definitions that the project lacked, not yet placed
     */
    public record Pasted(Project project, List<Stack> stacks, List<Stack> subroutines) {}

    public static Clipping of(Project source, List<Stack> copied) {
        Map<Id, Stack> definitions = new HashMap<>();
        source.stacks().forEach(stack -> definitions.put(stack.top().id(), stack));
        copied.forEach(stack -> definitions.remove(stack.top().id()));
        List<Stack> stacks = new ArrayList<>(copied);
        Set<Id> needed = new HashSet<>();
        // The list grows as it is read, since a subroutine may call others.
        for (int i = 0; i < stacks.size(); i++) {
            for (Block block : Project.EMPTY.withStacks(List.of(stacks.get(i))).allBlocks()) {
                for (Id id : Names.referredToBy(block).toList()) {
                    needed.add(id);
                    Optional.ofNullable(definitions.remove(id))
                            .map(Clipping::apart)
                            .ifPresent(stacks::add);
                }
            }
        }
        return new Clipping(partOf(source, needed).withStacks(stacks), copied.size());
    }

    /** A variable or an asset with no blocks. */
    public static Clipping alone(Project source, Named named) {
        return new Clipping(partOf(source, Set.of(named.id())), 0);
    }

    /** Uses the target's own variable, asset or subroutine wherever it has the same one, and adds the others. */
    public Pasted into(Project target) {
        Map<String, String> ids = new HashMap<>();
        Project result = target;
        for (Named named : Names.all(project.withStacks(List.of()))) {
            Optional<Named> own = counterpart(named, target);
            own.ifPresent(found -> ids.put(named.id().value(), found.id().value()));
            result = own.isPresent() ? result : adding(named, result);
        }
        List<Stack> stacks = project.stacks().subList(0, copied);
        // A definition keeps its id, by which the next paste knows that it is there already.
        List<Stack> lacking = project.stacks().stream()
                .skip(copied)
                .filter(stack -> BlockTree.find(target, stack.top().id()).isEmpty())
                .toList();
        lacking.forEach(
                stack -> ids.put(stack.top().id().value(), stack.top().id().value()));
        stacks.forEach(stack -> renumber(stack, ids));
        List<Named> subroutines = new ArrayList<>(target.subroutines());
        return new Pasted(result, renewed(stacks, ids, subroutines), renewed(lacking, ids, subroutines));
    }

    /** As the clipboard holds it: a heading, then the project's file. */
    public String toText() {
        try {
            return HEADING + copied + "\n" + new String(ProjectWriter.write(project), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty for any text that is not a whole clipping. */
    public static Optional<Clipping> fromText(String text) {
        Matcher heading = HEADING_LINE.matcher(text);
        if (!heading.lookingAt()) {
            return Optional.empty();
        }
        try {
            Project project = ProjectReader.read(text.substring(heading.end()).getBytes(StandardCharsets.UTF_8));
            int copied = Math.min(
                    Integer.parseInt(heading.group(1)), project.stacks().size());
            return Optional.of(new Clipping(project, copied));
        } catch (FormatFault e) {
            return Optional.empty();
        }
    }

    /** The same blocks under new ids. A subroutine among them gets a name that the project does not have yet. */
    public static List<Block> copies(List<Block> blocks, Project project) {
        Stack stack = new Stack(0, 0, blocks);
        Map<String, String> ids = new HashMap<>();
        renumber(stack, ids);
        return renewed(List.of(stack), ids, new ArrayList<>(project.subroutines()))
                .get(0)
                .blocks();
    }

    /** A definition under its own id and the rest under new ones, since the copied blocks may be among them. */
    private static Stack apart(Stack definition) {
        String id = definition.top().id().value();
        return renewed(List.of(definition), Map.of(id, id), new ArrayList<>()).get(0);
    }

    /** Chooses the new id of a stack's top block ahead, since the blocks that refer to it must follow. */
    private static void renumber(Stack stack, Map<String, String> ids) {
        Id id = Id.fresh();
        ids.put(stack.top().id().value(), id.value());
        Subroutine.definedBy(stack.top())
                .flatMap(subroutine -> subroutine.parameters().stream())
                .forEach(parameter -> ids.put(
                        parameter.id().value(),
                        Parameter.idOf(id, parameter.number()).value()));
    }

    private static List<Stack> renewed(List<Stack> stacks, Map<String, String> ids, List<Named> subroutines) {
        return BlockTree.changeEach(Project.EMPTY.withStacks(stacks), block -> renewed(block, ids, subroutines))
                .stacks();
    }

    private static Block renewed(Block block, Map<String, String> ids, List<Named> subroutines) {
        Id id = Optional.ofNullable(ids.get(block.id().value())).map(Id::new).orElseGet(Id::fresh);
        Map<String, String> fields = new TreeMap<>(block.fields());
        Joining.slots(block, Reference.class)
                .forEach(slot -> fields.computeIfPresent(slot.key(), (key, old) -> ids.getOrDefault(old, old)));
        if (Subroutine.isDefinition(block)) {
            String name = Names.unused(fields.getOrDefault(Subroutine.NAME_FIELD, ""), subroutines);
            fields.put(Subroutine.NAME_FIELD, name);
            subroutines.add(new Subroutine(id, name));
        }
        return new Block(id, block.type(), fields, block.inputs(), block.bodies(), block.marks());
    }

    private Optional<Named> counterpart(Named named, Project target) {
        Optional<Named> sameId = Names.find(target, named.id());
        if (project.assets().stream().anyMatch(asset -> asset.uses().contains(named.id()))) {
            return sameId; // The asset that uses it knows it by this id alone.
        }
        // Blocks want the project's own picture, however it was changed. One that is copied alone is wanted as it is.
        return sameId.filter(other -> copied > 0 || holdsTheSame(named, other))
                .or(() -> Names.all(target).stream()
                        .filter(other -> other.name().equals(named.name()) && holdsTheSame(named, other))
                        .findFirst());
    }

    private static Project adding(Named named, Project target) {
        Id id = Names.find(target, named.id()).isPresent() ? Id.fresh() : named.id();
        if (named instanceof Asset asset) {
            return Names.add(target, asset.as(id, Names.unused(asset.name(), target.assets(asset.getClass()))));
        }
        Variable variable = (Variable) named;
        String name = Names.unused(variable.name(), target.variables());
        return Names.add(target, new Variable(id, name, variable.kind(), variable.length()));
    }

    private static boolean holdsTheSame(Named one, Named other) {
        if (one instanceof Variable first && other instanceof Variable second) {
            return first.kind() == second.kind() && first.length() == second.length();
        }
        return one instanceof Asset asset && asset.as(other.id(), other.name()).equals(other);
    }

    /** The variables and assets with these ids, and the assets that those use. */
    private static Project partOf(Project source, Set<Id> ids) {
        Set<Id> needed = new HashSet<>(ids);
        boolean grew = true;
        while (grew) {
            grew = needed.addAll(among(source.assets(), needed).stream()
                    .flatMap(asset -> asset.uses().stream())
                    .toList());
        }
        return Project.EMPTY
                .withVariables(among(source.variables(), needed))
                .withAssets(among(source.assets(), needed));
    }

    private static <N extends Named> List<N> among(List<N> all, Set<Id> needed) {
        return all.stream().filter(named -> needed.contains(named.id())).toList();
    }
}
