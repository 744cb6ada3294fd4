package dev.woodgrain.examples;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.emulator.Control;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShootTheWallTest {
    private static final int LOWEST_BRICKS = 0x2A;

    /** How far the saucer flies while a shot climbs. */
    private static final int LEAD = 10;

    private final Playthrough game = Joystick.start("shoot-the-wall");
    private int saucerWasAt;
    private int lead;

    @Test
    void aShotKnocksOutOneBrickForAPoint() {
        int bricks = bricks();

        Joystick.tap(game).playUntil("the shot lands", 60, () -> game.score() > 0);

        assertThat(game.play(2).loudness()).isPositive();
        assertThat(game.score()).isEqualTo(1);
        assertThat(bricks()).isEqualTo(bricks - 1);

        game.poke("wall", 0, 2);
        Joystick.tap(game.press(Control.P0_LEFT, 12)).playUntil("the next lands", 60, () -> game.score() > 1);
        assertThat(game.score()).as("in the third wall").isEqualTo(1 + 3);
    }

    @Test
    void hittingTheSaucerBehindAllFourWallsWins() {
        game.hold(Control.P0_FIRE, true).playUntil("the last saucer is hit", 8000, () -> {
            Joystick.push(game, wayToGo(), 0);
            return game.variable("wall") == 4;
        });

        assertThat(Joystick.message(game.play(5))).isEqualTo("YOU WIN!");
        assertThat(game.score()).isGreaterThan(4 * 50);
    }

    @Test
    void threeBombsEndTheGameAndFireStartsAnother() {
        game.playUntil("three bombs have hit", 3000, () -> {
            Joystick.push(game, game.xOf(BALL) - 4 - game.xOf(PLAYER_0), 0);
            return game.variable("lives") == 0;
        });
        assertThat(Joystick.message(game.play(50))).isEqualTo("GAME OVER");

        Joystick.tap(Joystick.tap(game.play(130)));

        assertThat(game.variable("lives")).isEqualTo(3);
    }

    /** Away from a bomb that is close, or else to where the saucer is going. */
    private int wayToGo() {
        if (game.xOf(PLAYER_1) != saucerWasAt) {
            lead = game.xOf(PLAYER_1) > saucerWasAt ? LEAD : -LEAD;
            saucerWasAt = game.xOf(PLAYER_1);
        }
        int middle = game.xOf(PLAYER_0) + 4;
        int fromBomb = middle - game.xOf(BALL);
        if (game.yOf(BALL) > 50 && game.yOf(BALL) < 86 && Math.abs(fromBomb) < 12) {
            return game.xOf(BALL) < 40 ? 1 : game.xOf(BALL) > 120 || fromBomb < 0 ? -1 : 1;
        }
        return game.xOf(PLAYER_1) + 9 + lead - middle;
    }

    private int bricks() {
        int line = game.boxOf(LOWEST_BRICKS).y + 4;
        return (int) IntStream.range(0, 32)
                .filter(column -> game.colourAt(17 + 4 * column, line) == LOWEST_BRICKS)
                .count();
    }
}
