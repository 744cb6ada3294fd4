package dev.woodgrain.examples;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.MISSILE_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.edit.Clipping;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each of the toolbox's examples, put into a new game as the toolbox does it. */
@OnEachKernel
class ReadyStacksTest {
    private static final int HERO = 0x1C;
    private static final int MOUNTAINS = 0xC4;

    private final Rig rig;

    ReadyStacksTest(Rig rig) {
        this.rig = rig;
    }

    @Test
    void fourWayMovementGoesIntoEachCornerAndStaysInSight() {
        Playthrough game = play("four-way-movement");

        Rectangle topLeft = Joystick.push(game, -1, -1).play(100).boxOf(HERO);
        Rectangle bottomRight = Joystick.push(game, 1, 1).play(170).boxOf(HERO);

        assertThat(bottomRight.x - topLeft.x).isBetween(118, 122);
        assertThat(bottomRight.y - topLeft.y).isEqualTo(9 * 16);
        assertThat(List.of(topLeft.height, bottomRight.height)).allMatch(height -> height >= 14);
    }

    @Test
    void shootingGoesUpOrTheWayOfTheJoystick() {
        Playthrough game = play("shooting");

        assertThat(Joystick.tap(game).loudness()).isPositive();
        assertThat(game.yOf(MISSILE_0)).isLessThan(game.yOf(PLAYER_0));
        assertThat(Joystick.tap(Joystick.push(game, 1, 0)).play(8).xOf(MISSILE_0))
                .isGreaterThan(100);
    }

    @Test
    void theBouncingBallCrossesTheScreenAndComesBack() {
        Playthrough game = play("bouncing-ball");

        IntSummaryStatistics xs = watch(game, 320, () -> game.xOf(BALL));

        assertThat(xs.getMin()).isLessThan(20);
        assertThat(xs.getMax()).isBetween(140, 160);
        assertThat(game.boxOf(0x0E).width).isEqualTo(4);
    }

    @Test
    void jumpingReachesALedge() {
        Playthrough game = play("jumping").play(60);
        int ground = game.boxOf(HERO).y;

        Joystick.tap(game.press(Control.P0_RIGHT, 14))
                .press(Control.P0_RIGHT, 28)
                .play(60);

        assertThat(game.boxOf(HERO).y).isEqualTo(ground - 2 * 16);
    }

    @Test
    void fallingItemsScoreOnlyWhenCaught() {
        Playthrough game = play("falling-item", "four-way-movement");

        game.playUntil("three are caught", 1500, () -> {
            Joystick.push(game, game.xOf(PLAYER_1) - game.xOf(PLAYER_0), 1);
            return game.score() == 3;
        });

        assertThat(Joystick.push(play("falling-item", "four-way-movement"), -1, 0)
                        .play(160)
                        .score())
                .isZero();
    }

    @Test
    void livesRunOutAndFireStartsAgain() {
        Playthrough game = play("lives-and-game-over");

        game.playUntil("the lives are gone", 300, () -> game.variable("lives") == 0);

        assertThat(Joystick.message(game.play(5))).isEqualTo("GAME OVER");
        assertThat(Joystick.tap(game).variable("lives")).isEqualTo(3);
    }

    @Test
    void theChasingEnemyFindsThePlayer() {
        Playthrough game = play("chasing-enemy", "four-way-movement")
                .press(Control.P0_RIGHT, 30)
                .play(260);

        assertThat(game.xOf(PLAYER_1)).isEqualTo(game.xOf(PLAYER_0)).isEqualTo(106);
        assertThat(game.yOf(PLAYER_1)).isEqualTo(game.yOf(PLAYER_0));
    }

    @Test
    void thePatrollingEnemyTurnsAtBothEnds() {
        Playthrough game = play("patrolling-enemy").play(60);

        IntSummaryStatistics xs = watch(game, 200, () -> game.xOf(PLAYER_1));

        assertThat(List.of(xs.getMin(), xs.getMax())).containsExactly(30, 120);
        assertThat(game.xOf(PLAYER_1)).isGreaterThan(60);
    }

    @Test
    void solidWallsStopThePlayer() {
        Playthrough game = play("solid-walls");

        assertThat(game.press(Control.P0_LEFT, 60).xOf(PLAYER_0)).isBetween(50, 54);
        assertThat(game.press(Control.P0_RIGHT, 90).xOf(PLAYER_0)).isBetween(99, 103);
    }

    @Test
    void collectingScoresAndMovesTheRing() {
        Playthrough game = play("collecting", "four-way-movement");
        List<Integer> place = List.of(game.xOf(PLAYER_1), game.yOf(PLAYER_1));

        Joystick.push(game, 1, 0).playUntil("the ring is taken", 60, () -> game.score() == 10);

        assertThat(List.of(game.xOf(PLAYER_1), game.yOf(PLAYER_1))).isNotEqualTo(place);
    }

    @Test
    void breakingBricksScoresAgainAndAgain() {
        Playthrough game = play("breaking-bricks");

        assertThat(game.play(900).score()).isBetween(3, 30);
    }

    @Test
    void theSpaceshipDriftsOnAndComesToRest() {
        Playthrough game = play("drifting-spaceship").press(Control.P0_RIGHT, 20);
        int letGoAt = game.xOf(PLAYER_0);

        int restsAt = game.play(100).xOf(PLAYER_0);

        assertThat(restsAt).isGreaterThan(letGoAt + 10).isEqualTo(game.play(20).xOf(PLAYER_0));
    }

    @Test
    void theLandscapeScrollsAColumnInEightFrames() {
        Playthrough game = play("scrolling-landscape");
        int peak = peak(game);

        assertThat(peak(game.play(16))).isEqualTo(peak - 2 * 4);
    }

    @Test
    void theCountdownEndsTheGameAfterThirtySeconds() {
        Playthrough game = play("countdown");

        assertThat(game.play(600).score()).isBetween(19, 20);
        assertThat(Joystick.message(game.play(1205))).isEqualTo("TIME IS UP");
    }

    @Test
    void pressFireToStartHoldsTheGameBack() {
        Playthrough game = play("press-fire-to-start", "four-way-movement").play(30);

        assertThat(Joystick.message(game)).isEqualTo("PRESS FIRE");
        assertThat(game.press(Control.P0_RIGHT, 10).xOf(PLAYER_0)).isEqualTo(76);
        assertThat(Joystick.message(Joystick.tap(game))).isEmpty();
        assertThat(game.press(Control.P0_RIGHT, 10).xOf(PLAYER_0)).isEqualTo(86);
    }

    @Test
    void backgroundMusicPlaysOnBothChannelsAndLoops() {
        Playthrough game = play("background-music").play(900);

        assertThat(game.listen(0, 100)).contains("4/");
        assertThat(game.listen(1, 100)).contains("12/");
    }

    private Playthrough play(String... names) {
        Project project = StarterProject.create().withOptions(rig.options());
        for (String name : names) {
            Project example = Examples.stack(name);
            Clipping.Pasted pasted = new Clipping(example, example.stacks().size()).into(project);
            List<Stack> stacks = new ArrayList<>(project.stacks());
            stacks.addAll(pasted.stacks());
            project = pasted.project().withStacks(stacks);
        }
        Playthrough game = Playthrough.of(project, Controller.JOYSTICK).play(2);
        assertThat(game.build().diagnostics()).isEmpty();
        return game;
    }

    private static IntSummaryStatistics watch(Playthrough game, int frames, IntSupplier value) {
        IntSummaryStatistics seen = new IntSummaryStatistics();
        for (int frame = 0; frame < frames; frame++) {
            game.play(1);
            seen.accept(value.getAsInt());
        }
        return seen;
    }

    private static int peak(Playthrough game) {
        int line = game.boxOf(MOUNTAINS).y + 2;
        return IntStream.range(0, 160)
                .filter(x -> game.colourAt(x, line) == MOUNTAINS)
                .findFirst()
                .orElseThrow();
    }
}
