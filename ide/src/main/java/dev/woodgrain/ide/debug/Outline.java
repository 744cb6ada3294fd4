package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a project's blocks lie within one another, and which of them call a subroutine. */
final class Outline {
    private final Map<Id, Block> blocks = new HashMap<>();
    private final Map<Id, Id> holders = new HashMap<>();
    private final Map<Id, List<Id>> callers = new HashMap<>();

    Outline(Project project) {
        Set<String> subroutines = project.subroutines().stream()
                .map(subroutine -> subroutine.id().value())
                .collect(Collectors.toSet());
        for (Stack stack : project.stacksInReadingOrder()) {
            Id top = stack.top().id();
            for (Block block : stack.blocks()) {
                add(block, block.id().equals(top) ? null : top, block.id(), subroutines);
            }
        }
    }

    Optional<Block> block(Id id) {
        return Optional.ofNullable(blocks.get(id));
    }

    /** The block, those whose mouths it lies in, and last the top block of its stack. */
    List<Id> outwardsFrom(Id block) {
        return Stream.iterate(block, Objects::nonNull, holders::get).toList();
    }

    Id topOf(Id block) {
        List<Id> outwards = outwardsFrom(block);
        return outwards.get(outwards.size() - 1);
    }

    /** The statements that call the subroutine with this top block, in reading order. */
    List<Id> callersOf(Id top) {
        return callers.getOrDefault(top, List.of());
    }

    private void add(Block block, @Nullable Id holder, Id statement, Set<String> subroutines) {
        blocks.put(block.id(), block);
        if (holder != null) {
            holders.put(block.id(), holder);
        }
        if (!block.marks().disabled()) {
            block.fields().values().stream()
                    .filter(subroutines::contains)
                    .forEach(called -> callers.computeIfAbsent(new Id(called), first -> new ArrayList<>())
                            .add(statement));
        }
        block.inputs().values().forEach(input -> add(input, block.id(), statement, subroutines));
        block.bodies().values().forEach(body -> body.forEach(inner -> add(inner, block.id(), inner.id(), subroutines)));
    }
}
