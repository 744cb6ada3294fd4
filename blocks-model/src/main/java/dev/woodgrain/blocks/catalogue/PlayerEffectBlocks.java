package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.NumberSocket;
import java.util.List;

/** Fades, rainbows and noise on a player. */
public final class PlayerEffectBlocks {
    /** As many as the screen has. */
    public static final int MOST_NOISE_ROWS = 88;

    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 255).startingAt(30);
    public static final Checkbox SHIMMER = Checkbox.named("shimmer").ticked();
    public static final NumberSocket OFFSET = NumberSocket.named("offset");
    public static final NumberSocket ROWS =
            NumberSocket.named("rows").between(1, MOST_NOISE_ROWS).startingAt(8);

    public static final BlockType FADE = BlockType.statement("players.fade")
            .label("fade {player} to {colour} over {frames} frames", PlayerBlocks.PLAYER, PlayerBlocks.COLOUR, FRAMES)
            .help("Takes the new hue at once, and then brightens or darkens to the new colour by itself. The"
                    + " player’s missile fades with it. Setting the colour ends the fade.")
            .alsoFoundBy("color", "colour", "dim", "darken", "brighten")
            .build();

    public static final BlockType WHEN_FADED = BlockType.listener("players.whenFaded")
            .label("when {player} has finished fading {do}", PlayerBlocks.PLAYER, PlayerBlocks.DO)
            .help("Runs its blocks once, as a fade reaches its colour. It can stand alone.")
            .alsoFoundBy("done", "color", "colour", "event")
            .build();

    public static final BlockType IS_FADING = BlockType.truth("players.isFading")
            .label("{player} is fading", PlayerBlocks.PLAYER)
            .help("True from the start of a fade until it reaches its colour.")
            .alsoFoundBy("active", "color", "colour")
            .build();

    public static final BlockType RAINBOW = BlockType.statement("players.rainbow")
            .label(
                    "give {player} rainbow rows\n{shimmer} shimmer, offset {offset}",
                    PlayerBlocks.PLAYER,
                    SHIMMER,
                    OFFSET)
            .help("Gives each row of the player another colour. Shimmer keeps the colours moving; the offset"
                    + " says which comes first. On the standard kernel this takes the time that missiles need:"
                    + " missile 1’s for player 1, and both missiles’ for player 0.")
            .alsoFoundBy("colors", "colours", "stripes", "invincible")
            .build();

    public static final BlockType STOP_RAINBOW = BlockType.statement("players.stopRainbow")
            .label("stop {player} rainbow", PlayerBlocks.PLAYER)
            .help("Gives the player its own colours back.")
            .alsoFoundBy("colors", "colours")
            .build();

    public static final BlockType NOISE = BlockType.statement("players.noise")
            .label(
                    "show {player} as {rows} rows of noise\n{shimmer} shimmer, offset {offset}",
                    PlayerBlocks.PLAYER,
                    ROWS,
                    SHIMMER,
                    OFFSET)
            .help("Shows jumbled bytes from the ROM in place of the player’s picture, for force fields and"
                    + " explosions. Shimmer shows others in every frame; the offset says where they start.")
            .alsoFoundBy("ROM", "static", "neutral zone", "sparkle", "garbage")
            .build();

    public static final BlockType STOP_NOISE = BlockType.statement("players.stopNoise")
            .label("stop {player} noise", PlayerBlocks.PLAYER)
            .help("Gives the player its animation back.")
            .alsoFoundBy("ROM", "static")
            .build();

    static final List<BlockType> ALL = List.of(FADE, WHEN_FADED, IS_FADING, RAINBOW, STOP_RAINBOW, NOISE, STOP_NOISE);

    private PlayerEffectBlocks() {}
}
