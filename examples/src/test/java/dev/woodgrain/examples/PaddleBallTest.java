package dev.woodgrain.examples;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.emulator.Control;
import org.junit.jupiter.api.Test;

class PaddleBallTest {
    private static final int MIDDLE_OF_A_BAT = 6;

    private final Playthrough game = Joystick.start("paddle-ball");

    @Test
    void twoPlayersKeepARallyGoingAndTheBallGetsFaster() {
        assertThat(game.loudness()).as("the whistle").isPositive();
        game.playUntil("they have hit it nine times", 2000, () -> {
            followWithBlue(MIDDLE_OF_A_BAT);
            int below = game.yOf(BALL) + MIDDLE_OF_A_BAT - game.yOf(PLAYER_1);
            game.hold(Control.P1_UP, below < 0).hold(Control.P1_DOWN, below > 0);
            return game.variable("hits") == 9;
        });
        int x = game.play(2).xOf(BALL);

        assertThat(Math.abs(game.play(5).xOf(BALL) - x)).isEqualTo(4 * 5);
        assertThat(game.variable("two players")).isEqualTo(1);
        assertThat(game.variable("blue points") + game.variable("orange points"))
                .isZero();
    }

    @Test
    void theConsolePlaysOrangeAndBeatsAnIdlePlayer() {
        Joystick.push(game, 0, -1).playUntil("orange has seven", 3000, () -> game.variable("orange points") == 7);

        assertThat(Joystick.message(game.play(55))).isEqualTo("ORANGE WINS");
    }

    @Test
    void slantedShotsGetPastTheConsole() {
        game.playUntil("blue scores", 3000, () -> {
            followWithBlue(MIDDLE_OF_A_BAT + 5);
            return game.variable("blue points") == 1;
        });

        assertThat(game.play(2).loudness()).isPositive();
    }

    @Test
    void blueWinsWithSevenAndTheNextGameStartsLevel() {
        game.hold(Control.P1_UP, true).playUntil("blue has seven", 4000, () -> {
            followWithBlue(MIDDLE_OF_A_BAT - 4);
            assertThat(game.yOf(BALL)).as("the ball stays in the court").matches(y -> y < 88 || y == 200);
            return game.variable("blue points") == 7;
        });
        assertThat(Joystick.message(game.play(55))).isEqualTo("BLUE WINS");

        Joystick.tap(Joystick.tap(game.play(130)));

        assertThat(game.variable("blue points")).isZero();
    }

    private void followWithBlue(int aboveItsFoot) {
        Joystick.push(game, 0, (game.yOf(BALL) + aboveItsFoot - game.yOf(PLAYER_0)) / 2);
    }
}
