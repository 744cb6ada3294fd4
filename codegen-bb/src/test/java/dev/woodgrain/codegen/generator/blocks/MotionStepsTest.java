package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static dev.woodgrain.codegen.generator.blocks.Places.placeOf;
import static dev.woodgrain.codegen.generator.blocks.Places.travel;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Compass;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Direction;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Surface;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Control;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class MotionStepsTest {
    private final Rig rig;
    private final Sketch sketch;
    private final Variable read;

    MotionStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        read = sketch.number("read");
    }

    @ParameterizedTest
    @EnumSource
    void aShotFliesAtItsAngleOrElseTheOtherWay(Compass compass) {
        List<Integer> sines = List.of(0, 4, 8, 8, 8, 8, 8, 4, 0, -4, -8, -8, -8, -8, -8, -4);
        Block fire = block(MotionBlocks.FIRE, BALL, 80, 44, read, compass, Direction.LEFT, 1);
        Playthrough game = sketch.everyFrame(when(block(InputBlocks.FIRE_PATTERN), List.of(fire, change(read, 1))))
                .play();
        int step = compass == Compass.EIGHT ? 2 : 1;

        for (int angle = 0; angle <= 16 / step; angle++) {
            int sixteenths = angle < 16 / step ? angle * step : 12;
            assertThat(travel(game.press(Control.P0_FIRE, 1), BALL, 8))
                    .as("at angle %d", angle)
                    .isEqualTo(new Point(sines.get(sixteenths), -sines.get((sixteenths + 4) % 16)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MISSILE_0", "MISSILE_1", "BALL", "PLAYER_1"})
    void aSlowShotAtAFineAngleMovesOnlyOnItsFrames(Sprite shot) {
        Playthrough game = sketch.atStart(
                        block(MotionBlocks.FIRE, shot, 80, 44, 3, Compass.SIXTEEN, Direction.UP, 2, 3))
                .play();

        assertThat(travel(game, shot, 12)).isEqualTo(new Point(8, -4));
    }

    @ParameterizedTest
    @CsvSource({"4, 45, 0", "5, 40, 20", "6, 32, 32"})
    void atEvenSpeedAShotGoesAsFarAtAnyAngle(int angle, int across, int down) {
        Playthrough game = sketch.atStart(
                        block(MotionBlocks.FIRE, BALL, 20, 20, angle, Compass.SIXTEEN, Direction.UP, 1, 1, false, true))
                .play();

        assertThat(travel(game, BALL, 32)).isEqualTo(new Point(across, down));
    }

    @Test
    void aJoystickAtRestFiresInTheDirectionThatIsPicked() {
        Variable angles = sketch.list("angles", Direction.values().length);
        for (Direction direction : Direction.values()) {
            sketch.atStart(
                    block(MotionBlocks.FIRE, BALL, 80, 44, block(InputBlocks.DIRECTION), Compass.EIGHT, direction),
                    setItem(angles, direction.eighths(), block(MotionBlocks.FIRE_ANGLE, BALL)));
        }
        Playthrough game = sketch.play();

        assertThat(IntStream.range(0, 8).map(index -> game.item("angles", index)))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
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

        assertBouncesWithin(new Rectangle(0, 0, 160, rig.isDpcPlus() ? 176 : 90));
    }

    @Test
    void aBallBouncesOffEveryWallOfARoom() {
        sketch.atStart(block(PlayfieldBlocks.SHOW, sketch.playfield("room", Places.ROOM)), fire(1, 1))
                .under(block(
                        CollisionBlocks.WHEN_TOUCHING,
                        Sprite.BALL,
                        Scenery.PLAYFIELD,
                        block(MotionBlocks.BOUNCE, BALL, Surface.WHAT_IT_HIT)));

        assertBouncesWithin(new Rectangle(16, 0, 128, rig.isDpcPlus() ? 176 : 88));
    }

    @Test
    void aSlowBallAtAFineAngleKeepsItsLeanOffEveryWall() {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.playfield("room", Places.ROOM)),
                        block(MotionBlocks.FIRE, BALL, 80, 44, 1, Compass.SIXTEEN))
                .everyFrame(
                        when(
                                block(CollisionBlocks.TOUCHING, Sprite.BALL, Scenery.PLAYFIELD),
                                block(MotionBlocks.BOUNCE, BALL, Surface.WHAT_IT_HIT)),
                        set(read, block(MotionBlocks.FIRE_ANGLE, BALL)))
                .play();

        for (int frame = 0, before = 1; frame < 400; frame++) {
            int angle = game.play(1).variable("read");
            assertThat(angle).isIn(before, 16 - before, (24 - before) % 16);
            before = angle;
        }
        assertThat(game.xOf(BALL)).isBetween(20, 142);
    }

    @Test
    void theBottomEdgeIsThatOfThePlayfield() {
        assumeTrue(!rig.isDpcPlus());
        Playthrough game = sketch.withOptions(draft -> draft.rowHeight = 7)
                .atStart(fire(4, 1))
                .everyFrame(block(MotionBlocks.BOUNCE, BALL, Surface.SCREEN_EDGES))
                .play();

        assertThat(IntStream.range(0, 40).map(frame -> game.play(1).yOf(BALL)).max())
                .hasValue(76);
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

    @Test
    void speedIsHeldToSevenAndAtZeroTheShotHangsStill() {
        Playthrough game = sketch.atStart(fire(2, 200), waitFrames(3))
                .everyFrame(block(MotionBlocks.SET_SPEED, BALL, read))
                .play();

        assertThat(travel(game, BALL, 2)).isEqualTo(new Point(14, 0));
        assertThat(travel(game.play(2), BALL, 3)).isEqualTo(new Point(0, 0));
        game.poke("read", 0, 2);
        assertThat(travel(game, BALL, 3)).isEqualTo(new Point(6, 0));
    }

    @ParameterizedTest
    @CsvSource({"BALL, 2, 9, 0", "BALL, 2, 1, 0", "BALL, 4, 1, 1", "MISSILE_0, 0, 2, 1", "MISSILE_1, 2, 3, 0"})
    void aFastShotThatChecksThePlayfieldStopsOnTheFirstWall(Sprite shot, int angle, int offset, int axis) {
        Variable touches = sketch.flag("touches");
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.playfield("room", Places.ROOM)),
                        block(
                                MotionBlocks.FIRE,
                                shot,
                                80 + offset,
                                44 + offset,
                                angle,
                                Compass.EIGHT,
                                Direction.UP,
                                7,
                                1,
                                true))
                .everyFrame(set(touches, block(CollisionBlocks.TOUCHING, shot, Scenery.PLAYFIELD)))
                .play();

        assertThat(travel(game.play(25), shot, 3)).isEqualTo(new Point(0, 0));
        assertThat(game.variable("touches")).isEqualTo(1);
        assertThat(axis == 0 ? game.yOf(shot) - 44 : game.xOf(shot) - 80).isEqualTo(offset);
    }

    @ParameterizedTest
    @EnumSource(names = {"BALL", "PLAYER_1"})
    void whatHasLeftTheScreenIsHiddenInTheCorner(Sprite sprite) {
        Block distance = block(CollisionBlocks.DISTANCE_TO_PLACE, CollisionBlocks.Axis.Y, sprite, 0);
        Playthrough game = sketch.atStart(block(MotionBlocks.FIRE, sprite, 80, 44, 4, Compass.EIGHT, Direction.UP, 7))
                .everyFrame(set(read, distance))
                .play();
        int colour = sprite == BALL ? 0x0E : 0x9A;

        assertThat(game.boxOf(colour).isEmpty()).isFalse();
        assertThat(game.play(25).boxOf(colour).isEmpty()).isTrue();
        assertThat(new Point(game.xOf(sprite), game.variable("read"))).isEqualTo(new Point(0, 0));
    }

    @ParameterizedTest
    @CsvSource({"40, 20, 3, 1", "20, 43, 2, 6"})
    void aBallLeavesAPlayerByTheSideThatItHit(int x, int y, int angle, int after) {
        int rows = rig.isDpcPlus() ? 0 : 8;
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.PLACE, PLAYER_1, 56, 40 + rows),
                        block(MotionBlocks.FIRE, BALL, x, y, angle, Compass.EIGHT, Direction.UP, 1))
                .under(block(
                        CollisionBlocks.WHEN_TOUCHING,
                        Sprite.BALL,
                        Sprite.PLAYER_1,
                        block(MotionBlocks.BOUNCE, BALL, Surface.WHAT_IT_HIT)))
                .everyFrame(set(read, block(MotionBlocks.FIRE_ANGLE, BALL)))
                .play();

        assertThat(game.play(45).variable("read")).isEqualTo(after);
    }

    @Test
    void aShotThatStartsDeepInAWallGetsOutBackwards() {
        Playthrough game = sketch.atStart(
                        block(
                                PlayfieldBlocks.SHOW,
                                sketch.playfield("half", (".".repeat(14) + "X".repeat(18) + "\n").repeat(11))),
                        fire(2, 1))
                .under(block(
                        CollisionBlocks.WHEN_TOUCHING,
                        Sprite.BALL,
                        Scenery.PLAYFIELD,
                        block(MotionBlocks.BOUNCE, BALL, Surface.WHAT_IT_HIT)))
                .play();

        assertThat(game.play(30).xOf(BALL)).isLessThan(60);
    }

    @Test
    void aChainOfLockedSpritesFollowsAtOnceAndChangesSidesWithAFlip() {
        Variable flipped = sketch.flag("flipped");
        Playthrough game = sketch.atStart(
                        block(MotionBlocks.LOCK, BALL, PLAYER_1, 10, -2),
                        block(MotionBlocks.LOCK, PLAYER_1, Sprite.PLAYER_0, 8, 1),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 50, 30),
                        waitFrames(3),
                        block(PlayerBlocks.SET_TRAIT, Sprite.PLAYER_0, PlayerBlocks.Trait.FLIPPED, true),
                        waitFrames(3),
                        set(flipped, block(PlayerBlocks.HAS_TRAIT, PLAYER_1, PlayerBlocks.Trait.FLIPPED)),
                        block(MotionBlocks.UNLOCK, PLAYER_1),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 100, 60))
                .play();
        int gap = game.boxOf(0x0E).x - game.boxOf(0x9A).x - 8;

        assertThat(placeOf(game, BALL)).isEqualTo(new Point(68, 29));
        assertThat(placeOf(game.play(9), PLAYER_1)).isEqualTo(new Point(42, 31));
        assertThat(game.boxOf(0x9A).x - game.boxOf(0x0E).x - 2).isEqualTo(gap);
        assertThat(game.variable("flipped")).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"UP", "DOWN", "LEFT"})
    void aRiderKeepsItsPlaceInTheLandscapeUntilItGetsOff(ScrollBlocks.Way way) {
        Variable rides = sketch.flag("rides");
        assumeTrue(way != ScrollBlocks.Way.LEFT || rig != Rig.SUPERCHIP);
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, 5, 5),
                        block(MotionBlocks.SET_RIDING, PLAYER_1, true))
                .everyFrame(
                        block(ScrollBlocks.SCROLL, way),
                        set(rides, block(MotionBlocks.IS_RIDING, PLAYER_1)),
                        when(block(InputBlocks.FIRE_PATTERN), block(MotionBlocks.SET_RIDING, PLAYER_1, false)))
                .play();
        int distance = game.boxOf(0x9A).y - game.boxOf(0x0E).y;

        assertThat(travel(game, PLAYER_1, 10).y == 0).isEqualTo(way == ScrollBlocks.Way.LEFT);
        assertThat(game.boxOf(0x9A).y - game.boxOf(0x0E).y).isEqualTo(distance);
        assertThat(game.variable("rides")).isEqualTo(1);
        assertThat(travel(game.press(Control.P0_FIRE, 2), PLAYER_1, 3)).isEqualTo(new Point(0, 0));
        assertThat(game.variable("rides")).isZero();
    }

    @Test
    void haltingEndsEveryMovementAtOnce() {
        Playthrough game = sketch.atStart(
                        fire(2, 1),
                        block(MotionBlocks.MOVE_TO, BALL, 150, 80),
                        block(PhysicsBlocks.ACCELERATE, BALL, 2),
                        block(PhysicsBlocks.PLATFORM, BALL),
                        waitFrames(3),
                        block(MotionBlocks.HALT, BALL))
                .play();

        assertThat(travel(game, BALL, 1)).isNotEqualTo(new Point(0, 0));
        assertThat(travel(game.play(2), BALL, 5)).isEqualTo(new Point(0, 0));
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
}
