package dev.woodgrain.blocks.search;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Part;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;
import java.util.stream.Stream;

/** The blocks that the toolbox offers to a project. */
public final class Offers {
    private Offers() {}

    /**
     * Each type's presets. A block that is only a name, or that calls a subroutine, is there once for each name; one
     * that needs a kind of variable is left out until the project has one, in the Variables drawer.
     */
    public static List<Block> of(Category category, Project project) {
        return category.types().stream()
                .flatMap(type -> type.offers(project).stream())
                .flatMap(block -> forEachName(block, project))
                .filter(block -> category != Category.VARIABLES || hasItsNames(block, project))
                .toList();
    }

    /** Every offer, and also the blocks that wait for a name to be made. */
    static List<Block> searchable(BlockType type, Project project) {
        List<Block> offers = type.offers(project).stream()
                .flatMap(block -> forEachName(block, project))
                .toList();
        return offers.isEmpty() ? type.offers(project) : offers;
    }

    private static Stream<Block> forEachName(Block block, Project project) {
        BlockType type = Catalogue.typeOf(block).orElseThrow();
        List<Part> parts = type.parts(block);
        if (parts.get(parts.size() - 1) instanceof Reference reference
                && (parts.size() == 1 || reference.target() == Reference.Target.SUBROUTINE)) {
            return reference.target().choices(project).stream()
                    .map(named -> reference.pointedAt(named, type.create(project)));
        }
        return Stream.of(block);
    }

    private static boolean hasItsNames(Block block, Project project) {
        return Joining.slots(block, Reference.class)
                .noneMatch(reference -> reference.target().choices(project).isEmpty());
    }
}
