package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Picture;
import java.util.Optional;

/** The small pictures that stand for assets. */
public final class Pictures {
    private Pictures() {}

    public static Optional<Picture> of(Named named) {
        return named instanceof Asset asset ? asset.thumbnail() : Optional.empty();
    }

    /** The width that a field keeps for the picture. */
    public static double room(Picture picture) {
        return picture.width() > Animation.WIDTH ? Sizes.WIDE_ICON : Sizes.ICON;
    }
}
