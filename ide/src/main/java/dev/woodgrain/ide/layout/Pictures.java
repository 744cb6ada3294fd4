package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import java.util.Optional;

/** The small pictures that stand for assets. */
public final class Pictures {
    private Pictures() {}

    /** A title page has no pixels of its own, and goes by its first picture. */
    public static Optional<Picture> of(Named named, Project project) {
        if (named instanceof TitlePage page) {
            return page.shown(TitlePage.Graphic.class).stream()
                    .findFirst()
                    .flatMap(card -> AssetEdits.find(project, card.picture(), Asset.class))
                    .flatMap(Asset::thumbnail);
        }
        return named instanceof Asset asset ? asset.thumbnail() : Optional.empty();
    }

    /** The width that a field keeps for the picture. */
    public static double room(Picture picture) {
        return picture.width() > Animation.WIDTH ? Sizes.WIDE_ICON : Sizes.ICON;
    }
}
