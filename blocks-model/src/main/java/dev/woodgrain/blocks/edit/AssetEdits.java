package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.NumberSocket;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Changes to a project's assets. Each does nothing if its asset is gone. */
public final class AssetEdits {
    private AssetEdits() {}

    public static <A extends Asset> Optional<A> find(Project project, Id id, Class<A> kind) {
        return project.assets(kind).stream()
                .filter(asset -> asset.id().equals(id))
                .findFirst();
    }

    /** Puts an asset in the place of the one with its id. */
    public static Project replace(Project project, Asset changed) {
        return project.withAssets(project.assets().stream()
                .map(asset -> asset.id().equals(changed.id()) ? changed : asset)
                .toList());
    }

    /** The blocks and assets that used it stay, and ask for another. */
    public static Project delete(Project project, Id id) {
        return project.withAssets(project.assets().stream()
                .filter(asset -> !asset.id().equals(id))
                .toList());
    }

    /** Moves an asset to a place among those of its kind, counted from 0. The other kinds stay where they are. */
    public static Project move(Project project, Id id, int place) {
        return find(project, id, Asset.class)
                .map(moved -> {
                    List<Asset> kin = new ArrayList<>(project.assets(moved.getClass()));
                    kin.remove(moved);
                    kin.add(Math.max(0, Math.min(place, kin.size())), moved);
                    Iterator<Asset> next = kin.iterator();
                    return project.withAssets(project.assets().stream()
                            .map(asset -> moved.getClass().isInstance(asset) ? next.next() : asset)
                            .toList());
                })
                .orElse(project);
    }

    /** The other assets that need one, such as the scenes that an animation is in. */
    public static List<Asset> users(Project project, Id used) {
        return project.assets().stream()
                .filter(asset -> asset.uses().contains(used))
                .toList();
    }

    /** The blocks that pick an asset by its number, or may do so, in reading order. */
    public static List<Block> pickersOf(Project project, Asset asset) {
        return project.withStacks(project.stacksInReadingOrder()).allBlocks().stream()
                .filter(block -> Joining.slots(block, NumberSocket.class)
                        .anyMatch(socket -> socket.canPick(asset, block, project)))
                .toList();
    }
}
