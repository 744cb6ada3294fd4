package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.paint.Thumbnails;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** What an {@link AssetTab} needs to know of the assets that it lists. */
public interface AssetKind<A extends Asset> {
    Class<A> type();

    /**
     * Begins its keys in the bundle: {@code WORD.make} on the button, {@code WORD.new} for a new one's name, and
     * {@code WORD.none} for the tab while there is none.
     */
    String word();

    A create(Id id, String name, Project project);

    /** Made once, when there is first an asset to show. From then on it follows the editing. */
    Region editor(Editing<A> editing);

    /** A few words under its name in the list, such as "3 frames". */
    String summary(A asset);

    /** The number by which blocks can pick the first in the list. The cards then show theirs. */
    default OptionalInt firstNumber() {
        return OptionalInt.empty();
    }

    /** Its picture in the list. */
    default Node thumbnail(A asset, Project project, double width, double height) {
        return Thumbnails.of(asset.thumbnail().orElse(Picture.of(".")), width, height);
    }

    /**
     * An asset's cost is what the game shrinks by without it and the blocks that name it. A kind whose absence would
     * break the build, or let another take its number, gives here the least that can stand in for it, and its
     * blocks then stay.
     */
    default Optional<A> standIn(A asset) {
        return Optional.empty();
    }

    /** A sentence on how the game uses it without being asked by any block. */
    default Optional<String> unaskedUse(A asset, Project project) {
        return Optional.empty();
    }

    /** The blocks that show it alone when they are run at the start of a game; none if it cannot be tried so. */
    default List<Block> trial(A asset, Project project) {
        return List.of();
    }
}
