package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.Optional;

/** Something drawn or composed for the game. It costs no ROM until a block uses it. */
public sealed interface Asset extends Named
        permits Animation,
                Playfield,
                Scene,
                DataTable,
                Sound,
                Song,
                TitlePage,
                TitlePicture,
                Message,
                TextStyle,
                ScoreStyle,
                VoxSettings {
    /** The same contents under another id and name. */
    Asset as(Id id, String name);

    /** The other assets that this one needs, and that are copied with it. */
    default List<Id> uses() {
        return List.of();
    }

    /** What it becomes when the game changes its kernel. */
    default Asset converted(Options from, Options to) {
        return this;
    }

    /** What stands for it in a block's dropdown. */
    default Optional<Picture> thumbnail() {
        return Optional.empty();
    }
}
