package dev.woodgrain.examples;

import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_2;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.play.Playthrough;
import java.awt.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MazeChaseTest {
    private static final List<Point> STEPS =
            List.of(new Point(1, 0), new Point(-1, 0), new Point(0, 2), new Point(0, -2));

    private final Playthrough game = Joystick.start("maze-chase").play(35);
    private final List<Playfield> mazes = Examples.game("maze-chase").assets(Playfield.class);

    @Test
    void wallsStopTheExplorer() {
        assertThat(Joystick.push(game, -1, 0).play(30).xOf(PLAYER_0)).isBetween(19, 20);
        assertThat(Joystick.push(game, 1, 0).play(10).xOf(PLAYER_0)).isGreaterThan(26);
    }

    @Test
    void theGhostSeeksOutAnExplorerWhoStandsStillUntilTheGameIsOver() {
        game.playUntil("the ghost has come", 1000, () -> game.variable("lives") == 2);
        assertThat(game.xOf(PLAYER_1)).isCloseTo(game.xOf(PLAYER_0), within(8));
        assertThat(game.play(60).yOf(PLAYER_1)).isLessThan(20);

        game.playUntil("it has come twice more", 2000, () -> game.variable("lives") == 0);

        assertThat(Joystick.message(game.play(60))).isEqualTo("GAME OVER");
    }

    /** This player takes the shortest way and never dodges, so its lives are topped up. */
    @Test
    void fiveGemsInEachOfTheThreeScenesWin() {
        for (int gem = 0; gem < 15; gem++) {
            assertThat(game.variable("maze")).isEqualTo(gem / 5);
            fetchTheGem(mazes.get(gem / 5));
            game.play(gem % 5 == 4 ? 60 : 2);
        }

        assertThat(game.score()).isEqualTo(15 * 10 + 3 * 100);
        assertThat(Joystick.message(game)).isEqualTo("YOU WIN!");
    }

    private void fetchTheGem(Playfield maze) {
        int score = game.score();
        Map<Point, Point> steps = stepsTowards(new Point(game.xOf(PLAYER_2), game.yOf(PLAYER_2)), maze);
        game.playUntil("the gem is taken", 3000, () -> {
            game.poke("lives", 0, 3);
            Point step = steps.getOrDefault(new Point(game.xOf(PLAYER_0), game.yOf(PLAYER_0)), new Point());
            Joystick.push(game, step.x, step.y);
            return game.score() > score;
        });
        Joystick.push(game, 0, 0);
    }

    /** For each place from which the goal can be reached, the first step. */
    private static Map<Point, Point> stepsTowards(Point goal, Playfield maze) {
        Map<Point, Point> steps = new HashMap<>(Map.of(goal, new Point()));
        Deque<Point> open = new ArrayDeque<>(List.of(goal));
        while (!open.isEmpty()) {
            Point to = open.remove();
            for (Point step : STEPS) {
                Point from = new Point(to.x - step.x, to.y - step.y);
                if (fits(from, maze) && steps.putIfAbsent(from, step) == null) {
                    open.add(from);
                }
            }
        }
        return steps;
    }

    /** With a little room to spare all round. */
    private static boolean fits(Point corner, Playfield maze) {
        return IntStream.rangeClosed((corner.y - 2) / 8, (corner.y + 17) / 8)
                .mapToObj(maze.picture().rows()::get)
                .noneMatch(row -> row.substring((corner.x - 17) / 4, (corner.x - 8) / 4 + 1)
                        .contains("X"));
    }
}
