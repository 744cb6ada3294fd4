package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Thing;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Compass;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Direction;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Surface;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MotionStepsTest {
    private static final String WALLS =
            "X".repeat(32) + "\n" + ("X" + ".".repeat(30) + "X\n").repeat(9) + "X".repeat(32);

    private final Sketch sketch = new Sketch();
    private final Variable read = sketch.number("read");

    @ParameterizedTest
    @CsvSource({
        "0, 0, -8",
        "1, 8, -8",
        "2, 8, 0",
        "3, 8, 8",
        "4, 0, 8",
        "5, -8, 8",
        "6, -8, 0",
        "7, -8, -8",
        "255, -8, 0"
    })
    void aShotFliesAtItsAngleOrElseTheOtherWay(int angle, int right, int down) {
        Playthrough game = sketch.atStart(
                        set(read, angle),
                        block(MotionBlocks.FIRE, BALL, 80, 44, read, Compass.EIGHT, Direction.LEFT, 2))
                .play();

        assertThat(travel(game, BALL, 4)).isEqualTo(new Point(right, down));
    }

    @ParameterizedTest
    @EnumSource(names = {"MISSILE_0", "MISSILE_1", "BALL"})
    void aSlowShotAtAFineAngleMovesOnlyOnItsFrames(Sprite shot) {
        Playthrough game = sketch.atStart(
                        block(MotionBlocks.FIRE, shot, 80, 44, 3, Compass.SIXTEEN, Direction.UP, 2, 3))
                .play();

        assertThat(travel(game, shot, 12)).isEqualTo(new Point(8, -4));
    }

    @Test
    void aShotIsSpedUpAndStopped() {
        Playthrough game = sketch.atStart(
                        fire(2, 1),
                        block(MotionBlocks.SET_SPEED, BALL, 3),
                        waitFrames(10),
                        block(MotionBlocks.STOP, BALL))
                .play();

        assertThat(travel(game, BALL, 2)).isEqualTo(new Point(6, 0));
        assertThat(travel(game.play(10), BALL, 5)).isEqualTo(new Point(0, 0));
    }

    @Test
    void aShotSaysWhenItHasLeftTheScreen() {
        Playthrough game = sketch.atStart(
                        fire(2, 4), block(LoopBlocks.WAIT_UNTIL, block(MotionBlocks.OFF_SCREEN, BALL)), set(read, 1))
                .play();

        assertThat(game.playUntil("it has left", 40, () -> game.variable("read") == 1))
                .isBetween(18, 21);
    }

    @Test
    void aBallBouncesOffEveryEdgeOfTheScreen() {
        sketch.atStart(fire(1, 3)).everyFrame(block(MotionBlocks.BOUNCE, BALL, Surface.SCREEN_EDGES));

        assertBouncesWithin(new Rectangle(0, 0, 160, 90));
    }

    @Test
    void aBallBouncesOffEveryWallOfARoom() {
        sketch.atStart(block(PlayfieldBlocks.SHOW, sketch.playfield("room", WALLS)), fire(1, 1))
                .under(block(
                        CollisionBlocks.WHEN_TOUCHING,
                        Thing.BALL,
                        Thing.PLAYFIELD,
                        block(MotionBlocks.BOUNCE, BALL, Surface.WHAT_IT_HIT)));

        assertBouncesWithin(new Rectangle(16, 0, 128, 88));
    }

    @Test
    void anAimedBounceLeavesAtItsAngle() {
        Playthrough game = sketch.atStart(fire(2, 1), block(MotionBlocks.BOUNCE, BALL, Surface.WHAT_IT_HIT, true, 4))
                .play();

        assertThat(travel(game, BALL, 3)).isEqualTo(new Point(0, 3));
    }

    @ParameterizedTest
    @CsvSource({"false, 6, -6", "true, 6, 0"})
    void aSpriteMovesToAPlaceAndStopsExactlyThere(boolean oneAxis, int right, int down) {
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.PLACE, PLAYER_1, 20, 60),
                        block(MotionBlocks.MOVE_TO, PLAYER_1, 51, 20, 3, 1, oneAxis),
                        block(LoopBlocks.WAIT_UNTIL, block(MotionBlocks.ARRIVED, PLAYER_1)),
                        set(read, 1))
                .play();

        assertThat(travel(game, PLAYER_1, 2)).isEqualTo(new Point(right, down));
        game.playUntil("it has arrived", 30, () -> game.variable("read") == 1);
        assertThat(placeOf(game, PLAYER_1)).isEqualTo(new Point(51, 20));
        assertThat(travel(game, PLAYER_1, 3)).isEqualTo(new Point(0, 0));
    }

    private void assertBouncesWithin(Rectangle room) {
        Playthrough game = sketch.everyFrame(set(read, block(MotionBlocks.FIRE_ANGLE, BALL)))
                .play();
        Set<Integer> angles = new HashSet<>();
        for (int frame = 0; frame < 600; frame++) {
            angles.add(game.play(1).variable("read"));
            assertThat(placeOf(game, BALL)).matches(room::contains, "within " + room);
        }
        assertThat(angles).containsExactlyInAnyOrder(1, 3, 5, 7);
    }

    private static Block fire(int angle, int speed) {
        return block(MotionBlocks.FIRE, BALL, 80, 44, angle, Compass.EIGHT, Direction.UP, speed);
    }

    private static Point travel(Playthrough game, Sprite sprite, int frames) {
        Point from = placeOf(game, sprite);
        Point to = placeOf(game.play(frames), sprite);
        return new Point(to.x - from.x, to.y - from.y);
    }

    private static Point placeOf(Playthrough game, Sprite sprite) {
        return new Point(game.xOf(sprite), game.yOf(sprite));
    }
}
