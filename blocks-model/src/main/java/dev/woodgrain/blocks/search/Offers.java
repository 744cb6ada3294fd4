package dev.woodgrain.blocks.search;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.edit.Signatures;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The blocks that the toolbox offers to a project. */
public final class Offers {
    private static final List<BlockType> ONE_FOR_EACH_NAME = List.of(
            VariableBlocks.GET,
            VariableBlocks.GET_FLAG,
            VariableBlocks.ITEM,
            SubroutineBlocks.CALL,
            SubroutineBlocks.RESULT,
            SubroutineBlocks.GET_PARAMETER);

    private Offers() {}

    /** The variable or subroutine for which the toolbox has this very block, if it is one of those. */
    public static Optional<Named> standsFor(Block offer, Project project) {
        return Catalogue.typeOf(offer)
                .filter(ONE_FOR_EACH_NAME::contains)
                .flatMap(type -> Names.in(offer, project).stream().findFirst());
    }

    /**
     * Each type's presets. A getter or a call is there once for each name. In the Variables drawer, a block that needs
     * a kind of variable is left out until the project has one.
     */
    public static List<Block> of(Category category, Project project) {
        List<Block> offers = category.types().stream()
                .flatMap(type -> type.offers(project).stream())
                .flatMap(block -> forEachName(block, project))
                .filter(block -> category != Category.VARIABLES || hasItsNames(block, project))
                .toList();
        return Signatures.fitted(offers, project);
    }

    /** The block that comes out of a field when it is dragged: from the name of a parameter, one that reads it. */
    public static Optional<Block> pulledFrom(Block block, String key) {
        return Subroutine.definedBy(block)
                .flatMap(subroutine -> subroutine.parameters().stream())
                .filter(parameter -> key.equals(Parameter.NAME_FIELD + parameter.number()))
                .map(parameter ->
                        SubroutineBlocks.PARAMETER.pointedAt(parameter, Block.of(SubroutineBlocks.GET_PARAMETER.id())))
                .findFirst();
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
        if (!ONE_FOR_EACH_NAME.contains(type)) {
            return Stream.of(block);
        }
        Reference reference = Joining.slots(block, Reference.class).findFirst().orElseThrow();
        return reference.target().choices(project).stream()
                .map(named -> reference.pointedAt(named, type.create(project)));
    }

    private static boolean hasItsNames(Block block, Project project) {
        return Joining.slots(block, Reference.class)
                .noneMatch(reference -> reference.target().choices(project).isEmpty());
    }
}
