package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.List;

/**
 * Where an asset is used.
 *
 * @param naming the blocks that have picked it from a list
 * @param numbering those that pick it by its number, or may do so
 * @param holding other assets
 */
record Uses(List<Block> naming, List<Block> numbering, List<Asset> holding) {
    static Uses of(Project project, Asset asset) {
        return new Uses(
                Names.uses(project, asset.id()),
                AssetEdits.pickersOf(project, asset),
                AssetEdits.users(project, asset.id()));
    }

    int count() {
        return naming.size() + numbering.size() + holding.size();
    }
}
