package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds blocks by id, and rebuilds the tree round a change. Whatever is untouched stays the same object. */
public final class BlockTree {
    private BlockTree() {}

    /**
     * Where a block is.
     *
     * @param holders the blocks that it lies in, the outermost first
     * @param slot the key of its socket or mouth in the last holder; empty if there is none
     * @param siblings the list that it is in; only itself, in a socket
     */
    public record Site(Stack stack, List<Block> holders, String slot, List<Block> siblings, int index) {
        public Block block() {
            return siblings.get(index);
        }

        public Optional<Block> holder() {
            return holders.isEmpty() ? Optional.empty() : Optional.of(holders.get(holders.size() - 1));
        }

        public boolean isInSocket() {
            return holder().flatMap(holder -> holder.input(slot)).isPresent();
        }

        public boolean isTop() {
            return holders.isEmpty() && index == 0;
        }

        /** The block and those below it. */
        public List<Block> rest() {
            return siblings.subList(index, siblings.size());
        }

        /** Where a block would go to take this one's place. */
        public Place place() {
            if (index > 0) {
                return new Place.Below(siblings.get(index - 1).id());
            }
            return holder().<Place>map(holder ->
                            isInSocket() ? new Place.InSocket(holder.id(), slot) : new Place.InMouth(holder.id(), slot))
                    .orElse(new Place.OnCanvas(stack.x(), stack.y()));
        }
    }

    public static Optional<Block> block(Project project, Id id) {
        return find(project, id).map(Site::block);
    }

    public static Optional<Site> find(Project project, Id id) {
        for (Stack stack : project.stacks()) {
            Site site = find(stack, new ArrayList<>(), "", stack.blocks(), id);
            if (site != null) {
                return Optional.of(site);
            }
        }
        return Optional.empty();
    }

    /** Changes one block. */
    public static Project change(Project project, Id id, UnaryOperator<Block> change) {
        return find(project, id)
                .map(site -> splice(project, site, site.index(), site.index() + 1, List.of(change.apply(site.block()))))
                .orElse(project);
    }

    /** Puts other blocks in the place of a range of a site's siblings. A stack that is left empty goes. */
    static Project splice(Project project, Site site, int from, int to, List<Block> blocks) {
        List<Block> changed = new ArrayList<>(site.siblings());
        changed.subList(from, to).clear();
        changed.addAll(from, blocks);
        return rewrite(project, list -> sameList(list, site) ? changed : list);
    }

    /**
     * Passes every list of blocks through a change, the innermost first; a socket's block is a list of one. The
     * change returns the very list that it was given to leave it alone.
     */
    static Project rewrite(Project project, UnaryOperator<List<Block>> change) {
        List<Stack> stacks = new ArrayList<>();
        for (Stack stack : project.stacks()) {
            List<Block> blocks = rewrite(stack.blocks(), change);
            if (!blocks.isEmpty()) {
                stacks.add(isSame(blocks, stack.blocks()) ? stack : stack.withBlocks(blocks));
            }
        }
        return project.withStacks(stacks);
    }

    /** Passes every block through a change, the innermost first. */
    public static Project changeEach(Project project, UnaryOperator<Block> change) {
        return rewrite(project, list -> {
            List<Block> changed = list.stream().map(change).toList();
            return IntStream.range(0, list.size()).allMatch(i -> isSame(changed.get(i), list.get(i))) ? list : changed;
        });
    }

    /** How many levels the blocks take: 1 if none holds another. */
    public static int depth(List<Block> blocks) {
        int deepest = 0;
        for (Block block : blocks) {
            deepest = Math.max(deepest, 1 + depth(block.children()));
        }
        return deepest;
    }

    /** The blocks, and all inside them. */
    public static int count(List<Block> blocks) {
        int count = blocks.size();
        for (Block block : blocks) {
            count += count(block.children());
        }
        return count;
    }

    /** Equality of records would compare whole trees, where all that matters is whether one was rebuilt. */
    public static boolean isSame(Object one, Object other) {
        return one == other;
    }

    private static boolean sameList(List<Block> list, Site site) {
        return isSame(list.get(0), site.siblings().get(0));
    }

    private static List<Block> rewrite(List<Block> blocks, UnaryOperator<List<Block>> change) {
        List<Block> result = blocks;
        for (int i = 0; i < blocks.size(); i++) {
            Block rewritten = rewriteInside(blocks.get(i), change);
            if (!isSame(rewritten, blocks.get(i))) {
                result = isSame(result, blocks) ? new ArrayList<>(blocks) : result;
                result.set(i, rewritten);
            }
        }
        return change.apply(result);
    }

    private static Block rewriteInside(Block block, UnaryOperator<List<Block>> change) {
        Block result = block;
        for (Map.Entry<String, Block> input : block.inputs().entrySet()) {
            List<Block> before = List.of(input.getValue());
            List<Block> after = rewrite(before, change);
            if (!isSame(after, before)) {
                result = after.isEmpty()
                        ? result.withoutInput(input.getKey())
                        : result.withInput(input.getKey(), after.get(0));
            }
        }
        for (Map.Entry<String, List<Block>> body : block.bodies().entrySet()) {
            List<Block> after = rewrite(body.getValue(), change);
            if (!isSame(after, body.getValue())) {
                result = result.withBody(body.getKey(), after);
            }
        }
        return result;
    }

    private static @Nullable Site find(Stack stack, List<Block> holders, String slot, List<Block> blocks, Id id) {
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (block.id().equals(id)) {
                return new Site(stack, List.copyOf(holders), slot, blocks, i);
            }
            holders.add(block);
            Site site = findInside(stack, holders, block, id);
            if (site != null) {
                return site;
            }
            holders.remove(holders.size() - 1);
        }
        return null;
    }

    private static @Nullable Site findInside(Stack stack, List<Block> holders, Block block, Id id) {
        for (Map.Entry<String, Block> input : block.inputs().entrySet()) {
            Site site = find(stack, holders, input.getKey(), List.of(input.getValue()), id);
            if (site != null) {
                return site;
            }
        }
        for (Map.Entry<String, List<Block>> body : block.bodies().entrySet()) {
            Site site = find(stack, holders, body.getKey(), body.getValue(), id);
            if (site != null) {
                return site;
            }
        }
        return null;
    }
}
