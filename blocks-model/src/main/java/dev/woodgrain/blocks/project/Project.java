package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A whole game. Other programs may hold one and pass it from {@code ProjectFiles} to the builder; its parts are
 * internal.
 */
public record Project(Options options, List<Variable> variables, List<Asset> assets, List<Stack> stacks) {
    public static final Project EMPTY = new Project(Options.DEFAULT, List.of(), List.of(), List.of());

    public Project {
        variables = List.copyOf(variables);
        assets = List.copyOf(assets);
        stacks = List.copyOf(stacks);
    }

    public <A extends Asset> List<A> assets(Class<A> kind) {
        return assets.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<Subroutine> subroutines() {
        return stacks.stream().map(Stack::top).flatMap(Subroutine::definedBy).toList();
    }

    public List<Parameter> parameters() {
        return subroutines().stream()
                .flatMap(subroutine -> subroutine.parameters().stream())
                .toList();
    }

    /** Every block, at any depth, built or not. */
    public List<Block> allBlocks() {
        List<Block> all = new ArrayList<>();
        stacks.forEach(stack -> stack.blocks().forEach(block -> block.forEach(all::add)));
        return all;
    }

    /** Top to bottom, then left to right: the order in which stacks for one event run. */
    public List<Stack> stacksInReadingOrder() {
        return stacks.stream()
                .sorted(Comparator.comparingInt(Stack::y).thenComparingInt(Stack::x))
                .toList();
    }

    public Project withOptions(Options changed) {
        return new Project(changed, variables, assets, stacks);
    }

    public Project withVariables(List<Variable> changed) {
        return new Project(options, changed, assets, stacks);
    }

    public Project withAssets(List<Asset> changed) {
        return new Project(options, variables, changed, stacks);
    }

    /** For a kind of asset of which a project has one, and none as long as that is as usual. */
    <A extends Asset> Project withOnly(A settings, A usual) {
        Stream<Asset> others = assets.stream().filter(asset -> !usual.getClass().isInstance(asset));
        return withAssets(Stream.concat(others, Stream.of(settings).filter(own -> !own.equals(usual)))
                .toList());
    }

    public Project withStacks(List<Stack> changed) {
        return new Project(options, variables, assets, changed);
    }
}
