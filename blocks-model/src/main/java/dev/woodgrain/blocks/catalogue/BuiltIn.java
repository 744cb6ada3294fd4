package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.Option;

/** The numbers that the console and the blocks keep for themselves, and that a game may look at. */
public enum BuiltIn implements Option {
    FRAME_COUNTER("framecounter"),
    PLAYER_0_SIZE("player0size"),
    PLAYER_1_SIZE("player1size"),
    PLAYER_0_FRAME("player0frame"),
    PLAYER_1_FRAME("player1frame"),
    CTRLPF("CTRLPF"),
    NUSIZ0("NUSIZ0"),
    NUSIZ1("NUSIZ1"),
    SWCHA("SWCHA"),
    SWCHB("SWCHB"),
    TEXT_TIMER("frames until text clears"),
    PLATFORM_STATE("platform state"),
    PLATFORM_SPEED("platform speed"),
    PLATFORM_FRACTION("platform fraction"),
    TARGET_X("move target x"),
    TARGET_Y("move target y"),
    MOVE_SPEED("move speed");

    private final String label;

    BuiltIn(String label) {
        this.label = label;
    }

    /** Whether each sprite has one of its own. */
    public boolean isOfSprite() {
        return compareTo(PLATFORM_STATE) >= 0;
    }

    @Override
    public String label() {
        return label;
    }
}
