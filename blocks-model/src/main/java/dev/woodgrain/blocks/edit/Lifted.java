package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Blocks taken out of a project, whose stacks have closed up behind them.
 *
 * @param runs the blocks that were taken, in lists of those that hung together
 */
public record Lifted(Project rest, List<List<Block>> runs) {
    /** Takes a block with those below it, as a plain drag does. */
    public static Lifted withThoseBelow(Project project, Id id) {
        return of(
                project,
                BlockTree.find(project, id).stream()
                        .flatMap(site -> site.rest().stream())
                        .map(Block::id)
                        .toList());
    }

    /** Takes just these blocks, each with what is inside it. */
    public static Lifted of(Project project, Collection<Id> ids) {
        Set<Id> wanted = Set.copyOf(ids);
        List<List<Block>> runs = new ArrayList<>();
        project.stacksInReadingOrder().forEach(stack -> collectRuns(stack.blocks(), wanted, runs));
        Project rest = BlockTree.rewrite(project, list -> {
            List<Block> kept =
                    list.stream().filter(block -> !wanted.contains(block.id())).toList();
            return kept.size() == list.size() ? list : kept;
        });
        return new Lifted(rest, List.copyOf(runs));
    }

    private static void collectRuns(List<Block> blocks, Set<Id> wanted, List<List<Block>> runs) {
        List<Block> run = new ArrayList<>();
        for (Block block : blocks) {
            if (wanted.contains(block.id())) {
                if (run.isEmpty()) {
                    runs.add(run);
                }
                run.add(block);
            } else {
                run = run.isEmpty() ? run : new ArrayList<>();
                block.inputs().values().forEach(input -> collectRuns(List.of(input), wanted, runs));
                block.bodies().values().forEach(body -> collectRuns(body, wanted, runs));
            }
        }
    }
}
