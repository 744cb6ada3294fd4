package dev.woodgrain.codegen.basic.syntax;

import java.util.Locale;

/** Something drawn that can collide. Players 2 to 9 exist only on DPC+. */
public enum ScreenObject {
    PLAYER0,
    PLAYER1,
    PLAYER2,
    PLAYER3,
    PLAYER4,
    PLAYER5,
    PLAYER6,
    PLAYER7,
    PLAYER8,
    PLAYER9,
    MISSILE0,
    MISSILE1,
    BALL,
    PLAYFIELD;

    public static ScreenObject player(int number) {
        return valueOf("PLAYER" + number);
    }

    public boolean isPlayer() {
        return compareTo(PLAYER9) <= 0;
    }

    /** The number of a player, from 0 to 9. */
    public int playerNumber() {
        return Integer.parseInt(name().substring("PLAYER".length()));
    }

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
