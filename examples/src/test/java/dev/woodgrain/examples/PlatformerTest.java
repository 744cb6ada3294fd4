package dev.woodgrain.examples;

import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.play.Playthrough;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class PlatformerTest {
    private static final int ON_THE_GROUND = 80;
    private static final int ROWS_ON_SCREEN = 11;
    private static final int RUN_UP = 12;
    private static final int LANDING_AND_SCROLLING = 70;

    /** The first and the last x at which the climber is wholly on it. */
    private record Ledge(int left, int right) {}

    private final Playthrough game = Joystick.start("platformer").play(20);
    private final List<Ledge> ledges = ledgesFromTheBottom();

    @Test
    void theTowerCanBeClimbedToTheFlagWithoutLosingALife() {
        ledges.forEach(this::jumpTo);
        assertThat(game.variable("at the top")).isEqualTo(1);
        int gold = game.score();

        walkTo(game.xOf(PLAYER_1), () -> game.score() > gold);

        assertThat(gold).isPositive();
        assertThat(game.variable("lives")).isEqualTo(3);
        assertThat(game.score()).isEqualTo(gold + 100);
        assertThat(Joystick.message(game.play(8))).isEqualTo("YOU WIN!");
    }

    @Test
    void aFallOffTheScreenCostsALifeAndTheClimb() {
        ledges.subList(0, 4).forEach(this::jumpTo);

        Joystick.push(game, -1, 0).playUntil("the climber has fallen", 300, () -> game.variable("lives") == 2);

        assertThat(Joystick.push(game, 0, 0).play(80).yOf(PLAYER_0)).isEqualTo(ON_THE_GROUND);
    }

    @Test
    void theBirdTakesEveryLifeOfAClimberWhoStandsInItsWay() {
        for (int lives = 2; lives >= 0; lives--) {
            int left = lives;
            ledges.subList(0, 2).forEach(this::jumpTo);
            game.playUntil("the bird comes by", 400, () -> game.variable("lives") == left);
            game.play(80);
        }

        assertThat(Joystick.message(game)).isEqualTo("GAME OVER");
    }

    private void jumpTo(Ledge ledge) {
        boolean rightwards = game.xOf(PLAYER_0) < ledge.left();
        walkTo(rightwards ? ledge.left() - 8 - RUN_UP : ledge.right() + 8 + RUN_UP, () -> false);
        int birdAbove = game.yOf(PLAYER_0) - game.yOf(PLAYER_1);
        if (birdAbove > 8 && birdAbove < 40 && game.variable("at the top") == 0) {
            game.playUntil("the bird has passed", 400, () -> game.xOf(PLAYER_1) == 136);
        }
        Joystick.tap(Joystick.push(game, rightwards ? 1 : -1, 0));
        walkTo(rightwards ? ledge.left() : ledge.right(), () -> false);
        game.play(LANDING_AND_SCROLLING);
    }

    private void walkTo(int x, BooleanSupplier done) {
        game.playUntil("the climber is at " + x, 200, () -> {
            Joystick.push(game, x - game.xOf(PLAYER_0), 0);
            return game.xOf(PLAYER_0) == x || done.getAsBoolean();
        });
    }

    /** The rightmost of each row. The picture begins with the first screen, and goes on from the top. */
    private static List<Ledge> ledgesFromTheBottom() {
        List<Ledge> ledges = new ArrayList<>();
        List<String> rows = new ArrayList<>(Examples.game("platformer")
                .assets(Playfield.class)
                .get(0)
                .picture()
                .rows());
        Collections.rotate(rows, -ROWS_ON_SCREEN);
        for (String row : rows) {
            int last = row.lastIndexOf('X');
            if (last >= 0 && row.contains(".")) {
                ledges.add(0, new Ledge(17 + 4 * (row.lastIndexOf('.', last) + 1), 17 + 4 * (last - 1)));
            }
        }
        return ledges;
    }
}
