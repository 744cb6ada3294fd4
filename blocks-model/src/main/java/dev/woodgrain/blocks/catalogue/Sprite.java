package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.KernelNeed;
import dev.woodgrain.blocks.type.NumberSocket;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The things that move on the screen, as a block names them. */
public enum Sprite implements Thing {
    PLAYER_0("player 0"),
    PLAYER_1("player 1"),
    PLAYER_2("player 2"),
    PLAYER_3("player 3"),
    PLAYER_4("player 4"),
    PLAYER_5("player 5"),
    PLAYER_6("player 6"),
    PLAYER_7("player 7"),
    PLAYER_8("player 8"),
    PLAYER_9("player 9"),
    /** Whichever player a socket beside the dropdown gives the number of. */
    NUMBERED_PLAYER("player number"),
    MISSILE_0("missile 0"),
    MISSILE_1("missile 1"),
    BALL("ball");

    /** What a dropdown of any sprite offers. */
    public static final List<Sprite> CHOICES = List.of(values());

    /** Every sprite that there is. */
    public static final List<Sprite> ALL =
            CHOICES.stream().filter(sprite -> sprite != NUMBERED_PLAYER).toList();

    /** In the order of their numbers. */
    public static final List<Sprite> PLAYERS =
            ALL.stream().filter(Sprite::isPlayer).toList();

    /** The ones that are plain rectangles. */
    public static final List<Sprite> SHOTS = List.of(MISSILE_0, MISSILE_1, BALL);

    static final String ONLY_TWO_PLAYERS = "The standard kernel can draw only players 0 and 1.";

    private final String label;

    Sprite(String label) {
        this.label = label;
    }

    public boolean isPlayer() {
        return compareTo(NUMBERED_PLAYER) <= 0;
    }

    @Override
    public String label() {
        return label;
    }

    /** A player and its missile share one, so that a glance tells whose a block is. */
    @Override
    public OptionalInt rgb() {
        return switch (this) {
            case PLAYER_0, MISSILE_0 -> OptionalInt.of(0xC62F2F);
            case PLAYER_1, MISSILE_1 -> OptionalInt.of(0x143C9E);
            case BALL -> OptionalInt.of(0xFFA53A);
            default -> OptionalInt.empty();
        };
    }

    @Override
    public Optional<KernelNeed> kernelNeed() {
        return PLAYERS.indexOf(this) > 1
                ? Optional.of(new KernelNeed(Kernel.DPC_PLUS, ONLY_TWO_PLAYERS))
                : Optional.empty();
    }

    @Override
    public Optional<NumberSocket> socket(String choiceKey) {
        return this == NUMBERED_PLAYER
                ? Optional.of(
                        NumberSocket.named(choiceKey + "Number").between(0, 9).startingAt(1))
                : Optional.empty();
    }
}
