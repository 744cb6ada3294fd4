package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Measures blocks, and remembers them: after an edit, only the changed block and those round it are done again. */
public final class Measurer {
    private static final int MOST_REMEMBERED = 200_000;

    private final Ruler ruler;
    private final double widest;
    private final Map<Id, Box> remembered = new HashMap<>();
    private Project project = Project.EMPTY;
    private List<Named> names = List.of();
    private Set<Id> heldOpen = Set.of();

    public Measurer(Ruler ruler) {
        this(ruler, Double.MAX_VALUE);
    }

    /** A measurer that wraps the rows of statements to keep within a width. */
    public Measurer(Ruler ruler, double widest) {
        this.ruler = ruler;
        this.widest = widest;
    }

    /** Measures a project's stacks. Blocks show its names from now on. */
    public Sheet sheet(Project shown) {
        useNamesOf(shown);
        return sheet(shown.stacks());
    }

    public Sheet sheet(List<Stack> stacks) {
        return new Sheet(stacks.stream().map(this::pile).toList());
    }

    public void useNamesOf(Project shown) {
        List<Named> latest = Names.all(shown);
        if (!latest.equals(names) || remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        names = latest;
        project = shown;
    }

    /** Shows these blocks in full although they are collapsed. Returns whether that changes anything. */
    public boolean holdOpen(Set<Id> blocks) {
        boolean changed = !blocks.equals(heldOpen);
        if (changed) {
            heldOpen = Set.copyOf(blocks);
            remembered.clear();
        }
        return changed;
    }

    public Pile pile(Stack stack) {
        return new Pile(stack, column(stack.blocks()));
    }

    public Column column(List<Block> blocks) {
        if (!blocks.isEmpty() && isFolded(blocks.get(0)) && Catalogue.hasShape(blocks.get(0), Shape.HAT)) {
            // A hat folds its whole stack away.
            return Column.of(List.of(builder(blocks.get(0)).folded(BlockTree.count(blocks) - 1)));
        }
        return Column.of(blocks.stream().map(this::box).toList());
    }

    Box box(Block block) {
        Box box = remembered.get(block.id());
        if (box == null || !BlockTree.isSame(box.block(), block)) {
            BoxBuilder builder = builder(block);
            box = isFolded(block) ? builder.folded(BlockTree.count(block.children())) : builder.whole();
            remembered.put(block.id(), box);
        }
        return box;
    }

    private BoxBuilder builder(Block block) {
        return new BoxBuilder(block, this, new Pieces(ruler, project), widest);
    }

    private boolean isFolded(Block block) {
        return block.marks().collapsed() && !heldOpen.contains(block.id());
    }
}
