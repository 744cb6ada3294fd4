package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import java.util.Optional;

/** The small pictures that stand for animations and playfields. */
public final class Pictures {
    private Pictures() {}

    public static Optional<Picture> of(Named named) {
        if (named instanceof Animation animation) {
            return animation.frames().stream().findFirst().map(Animation.Frame::picture);
        }
        return named instanceof Playfield playfield ? Optional.of(playfield.picture()) : Optional.empty();
    }

    /** The width that a field keeps for the picture. */
    public static double room(Picture picture) {
        return picture.width() > Animation.WIDTH ? Sizes.WIDE_ICON : Sizes.ICON;
    }
}
