package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.Option;
import java.util.List;

/** The things that move on the screen. */
public enum Sprite implements Option {
    PLAYER_0("player 0"),
    PLAYER_1("player 1"),
    MISSILE_0("missile 0"),
    MISSILE_1("missile 1"),
    BALL("ball");

    public static final List<Sprite> PLAYERS = List.of(PLAYER_0, PLAYER_1);

    /** The ones that are plain rectangles, and can be fired. */
    public static final List<Sprite> SHOTS = List.of(MISSILE_0, MISSILE_1, BALL);

    private final String label;

    Sprite(String label) {
        this.label = label;
    }

    public boolean isPlayer() {
        return this == PLAYER_0 || this == PLAYER_1;
    }

    @Override
    public String label() {
        return label;
    }
}
