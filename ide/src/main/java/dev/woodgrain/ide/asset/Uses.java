package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.List;

/** The blocks that name an asset, and the other assets that hold it. */
record Uses(List<Block> blocks, List<Asset> assets) {
    static Uses of(Project project, Asset asset) {
        return new Uses(Names.uses(project, asset.id()), AssetEdits.users(project, asset.id()));
    }

    int count() {
        return blocks.size() + assets.size();
    }
}
