package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.basic.Sizes;
import java.util.Arrays;
import java.util.List;

/** Finds what an asset takes in the cartridge, from a build with it and one without. */
record Weighing<A extends Asset>(AssetKind<A> kind, A asset) {
    Project takenFrom(Project project) {
        List<Id> naming =
                Names.uses(project, asset.id()).stream().map(Block::id).toList();
        return kind.standIn(asset)
                .map(least -> AssetEdits.replace(project, least))
                .orElseGet(() -> AssetEdits.delete(BlockEdits.setDisabled(project, naming, true), asset.id()));
    }

    /** Both builds have a ROM. */
    int bytes(Build whole, Build rest) {
        if (Arrays.equals(whole.rom().orElseThrow(), rest.rom().orElseThrow())) {
            return 0;
        }
        Sizes with = whole.compiled().orElseThrow().sizes();
        Sizes without = rest.compiled().orElseThrow().sizes();
        // The rest can grow without it, as when animations no longer have one height, and hide what it saves.
        int own = Math.max(with.graphicsBytes() - without.graphicsBytes(), with.tableBytes() - without.tableBytes());
        int saved = Math.max(own, with.programBytes() - without.programBytes());
        // A stand-in still takes a byte of its own, and "no ROM" is kept for what the game does not use.
        return Math.max(1, saved + (kind.standIn(asset).isPresent() ? 1 : 0));
    }
}
