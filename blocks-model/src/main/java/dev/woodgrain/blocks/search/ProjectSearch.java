package dev.woodgrain.blocks.search;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds placed blocks by their labels, field values, names and notes, collapsed or not. */
public final class ProjectSearch {
    private final Project project;
    private final String query;
    private final List<Id> found = new ArrayList<>();

    private ProjectSearch(Project project, String query) {
        this.project = project;
        this.query = query;
    }

    /** The blocks that hold the text, in reading order. A blank text finds none. */
    public static List<Id> find(Project project, String text) {
        ProjectSearch search = new ProjectSearch(project, Folding.fold(text));
        if (!search.query.isEmpty()) {
            project.stacksInReadingOrder().forEach(stack -> stack.blocks().forEach(search::visit));
        }
        return List.copyOf(search.found);
    }

    /** The matches, and the collapsed blocks that hide any of them. */
    public static Set<Id> withThoseThatHide(Project project, List<Id> matches) {
        Set<Id> marked = new HashSet<>(matches);
        for (Stack stack : matches.isEmpty() ? List.<Stack>of() : project.stacks()) {
            Block top = stack.top();
            if (markHiders(stack.blocks(), marked) && top.marks().collapsed() && Catalogue.hasShape(top, Shape.HAT)) {
                marked.add(top.id());
            }
        }
        return marked;
    }

    /** Returns whether there is a match among the blocks or inside them. */
    private static boolean markHiders(List<Block> blocks, Set<Id> marked) {
        boolean any = false;
        for (Block block : blocks) {
            boolean inside = markHiders(block.children(), marked);
            if (inside && block.marks().collapsed()) {
                marked.add(block.id());
            }
            any |= inside || marked.contains(block.id());
        }
        return any;
    }

    private void visit(Block block) {
        int before = found.size();
        boolean matches =
                holds(Reading.own(block, project)) || holds(block.marks().note());
        if (matches) {
            found.add(block.id());
        }
        Reading.children(block).forEach(this::visit);
        // A phrase may run across sockets, as "lives = 0" does. It belongs to the smallest block that shows it all.
        if (!matches && query.contains(" ") && !block.inputs().isEmpty() && spansSockets(block)) {
            found.add(before, block.id());
        }
    }

    private boolean spansSockets(Block block) {
        return holds(Reading.heading(block, project))
                && block.inputs().values().stream().noneMatch(input -> holds(Reading.heading(input, project)));
    }

    private boolean holds(String text) {
        return !text.isEmpty() && Folding.fold(text).contains(query);
    }
}
