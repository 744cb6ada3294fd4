package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.NUMBERED_PLAYER;
import static dev.woodgrain.codegen.generator.blocks.Places.placeOf;
import static dev.woodgrain.codegen.generator.blocks.Places.travel;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Compass;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Direction;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Trait;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On DPC+ the range is three players that start at 0 or further on; the standard kernel has only its two. */
@OnEachKernel
class NumberedPlayersTest {
    private final Rig rig;
    private final Sketch sketch;
    private final Variable n;
    private final Variable read;
    private int first;
    private int last;

    NumberedPlayersTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        n = sketch.number("n");
        read = sketch.number("read");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 6})
    void oneLoopGivesEachPlayerItsOwnPlaceColourAndAnimation(int from) {
        range(from);
        sketch.animation("bar", 1, "XXXXXXXX");
        sketch.animation("blinking", 200, "XXXX....", "XX......");
        Playthrough game = sketch.atStart(forEach(
                        block(PlayerBlocks.PLACE, NUMBERED_PLAYER, n, math(n, "×", 16), math(math(n, "×", 16), "+", 8)),
                        block(PlayerBlocks.CHANGE, NUMBERED_PLAYER, n, Property.X, 4),
                        block(PlayerBlocks.SET, NUMBERED_PLAYER, n, Property.COLOUR, math(math(n, "×", 16), "+", 6)),
                        block(
                                PlayerBlocks.SET_ANIMATION_NUMBER,
                                NUMBERED_PLAYER,
                                n,
                                math(n, "−", math(math(n, "÷", 2), "×", 2)))))
                .atStart(waitFrames(250), block(PlayerBlocks.SET_TRAIT, player(last), Trait.VISIBLE, false))
                .play();

        game.play(10);
        for (int number = first; number <= last; number++) {
            assertThat(game.boxOf(16 * number + 6))
                    .isEqualTo(new Rectangle(
                            Places.leftOfPlayer(rig, 16 * number + 4),
                            Places.topLineOfPlayer(rig, 16 * number + 8, 1),
                            number % 2 == 0 ? 8 : 4,
                            2));
        }
        assertThat(game.play(200).boxOf(16 * (first + 1) + 6).width).isEqualTo(2);
        assertThat(game.play(50).boxOf(16 * last + 6).isEmpty()).isTrue();
        assertThat(game.boxOf(16 * first + 6).isEmpty()).isFalse();
    }

    @Test
    void aNumberOutsideTheRangeChangesNothingAndReadsAsNothing() {
        range(1);
        Playthrough game = sketch.atStart(
                        set(n, last + 1),
                        set(read, 9),
                        block(PlayerBlocks.PLACE, player(first), 30, 40),
                        block(PlayerBlocks.PLACE, NUMBERED_PLAYER, n, 1, 2),
                        set(read, block(PlayerBlocks.GET, NUMBERED_PLAYER, n, Property.X)))
                .play();

        assertThat(placeOf(game, player(first))).isEqualTo(new Point(30, 40));
        assertThat(game.variable("read")).isZero();
    }

    @Test
    void oneNumberedPlayerIsPutByTheCoordinatesOfAnother() {
        range(0);
        Block x = block(PlayerBlocks.GET, NUMBERED_PLAYER, n, Property.X);
        Block y = block(PlayerBlocks.GET, NUMBERED_PLAYER, math(n, "−", 1), Property.Y);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.PLACE, player(0), 10, 20),
                        block(PlayerBlocks.PLACE, player(1), 30, 40),
                        set(n, 1),
                        block(PlayerBlocks.PLACE, NUMBERED_PLAYER, n, y, x))
                .play();

        assertThat(placeOf(game, player(1))).isEqualTo(new Point(20, 30));
    }

    @Test
    void eachFliesAndArrivesByItselfInOneRoutine() {
        range(2);
        Block speed = math(n, "−", first - 1);
        Playthrough game = sketch.atStart(forEach(
                        block(MotionBlocks.FIRE, NUMBERED_PLAYER, n, 10, 40, 2, Compass.EIGHT, Direction.UP, speed)))
                .everyFrame(set(read, 0))
                .everyFrame(forEach(when(block(MotionBlocks.OFF_SCREEN, NUMBERED_PLAYER, n), set(read, n))))
                .play();

        for (int number = first; number <= last; number++) {
            assertThat(travel(game, player(number), 2)).isEqualTo(new Point(2 * (number - first + 1), 0));
        }
        game.playUntil("the fastest has left", 80, () -> game.variable("read") == last);
        assertThat(travel(game, player(first), 1)).isEqualTo(new Point(1, 0));
        assertThat(game.build().basic()).containsOnlyOnce(", if fired");
    }

    @Test
    void eachSeeksFadesAndIsLockedByItself() {
        range(3);
        Playthrough game = sketch.atStart(
                        forEach(block(MotionBlocks.MOVE_TO, NUMBERED_PLAYER, n, math(n, "+", 50), 30, 4)))
                .atStart(
                        set(n, last),
                        block(MotionBlocks.LOCK, Sprite.BALL, NUMBERED_PLAYER, n, 3, 5),
                        block(PlayerEffectBlocks.FADE, NUMBERED_PLAYER, n, 0x40, 20))
                .everyFrame(forEach(block(PlayerEffectBlocks.WHEN_FADED, NUMBERED_PLAYER, n, change(read, n))))
                .play();

        game.play(40);
        for (int number = first; number <= last; number++) {
            assertThat(placeOf(game, player(number))).isEqualTo(new Point(50 + number, 30));
        }
        assertThat(placeOf(game, Sprite.BALL)).isEqualTo(new Point(53 + last, 35));
        assertThat(game.variable("read")).isEqualTo(last);
    }

    @Test
    void eachDriftsFinelyAndBouncesByItself() {
        range(1);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.PLACE, player(last), 140, 40),
                        set(n, last),
                        block(
                                PhysicsBlocks.ACCELERATE,
                                NUMBERED_PLAYER,
                                n,
                                2,
                                Compass.EIGHT,
                                128,
                                PhysicsBlocks.Unit.FINE),
                        waitFrames(3),
                        block(PhysicsBlocks.STOP_ACCELERATING, NUMBERED_PLAYER, n))
                .everyFrame(block(MotionBlocks.BOUNCE, NUMBERED_PLAYER, n, MotionBlocks.Surface.SCREEN_EDGES))
                .play();

        assertThat(travel(game.play(20), player(last), 4)).isEqualTo(new Point(-6, 0));
        assertThat(travel(game, player(first), 4)).isEqualTo(new Point(0, 0));
    }

    @Test
    void aBallLearnsWhichPlayerItHasReached() {
        range(4);
        Variable entered = sketch.number("entered");
        Variable met = sketch.number("met");
        Playthrough game = sketch.atStart(forEach(block(
                        PlayerBlocks.PLACE, NUMBERED_PLAYER, n, 40, math(math(math(n, "−", first), "×", 30), "+", 20))))
                .atStart(block(MotionBlocks.FIRE, Sprite.BALL, 44, 1, 4))
                .everyFrame(set(read, block(CollisionBlocks.WHICH_PLAYER, Sprite.BALL)))
                .everyFrame(forEach(
                        when(
                                block(
                                        CollisionBlocks.OVERLAP,
                                        NUMBERED_PLAYER,
                                        n,
                                        CollisionBlocks.Edge.STARTS,
                                        Sprite.BALL),
                                change(entered, 1)),
                        when(
                                block(
                                        CollisionBlocks.TOUCHING,
                                        Sprite.NUMBERED_PLAYER,
                                        n,
                                        Sprite.NUMBERED_PLAYER,
                                        last),
                                set(met, 1))))
                .play();

        for (int number = first; number <= last; number++) {
            game.playUntil("it touches a player", 30, () -> game.variable("read") != 255);
            assertThat(game.variable("read")).isEqualTo(number);
            assertThat(game.variable("entered")).isEqualTo(number - first + 1);
            game.playUntil("it has passed", 30, () -> game.variable("read") == 255);
        }
        assertThat(game.variable("met")).isZero();
    }

    @Test
    void eachFallsToTheFloorBelowIt() {
        range(1, 2);
        Playthrough game = sketch.atStart(forEach(
                        block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, math(n, "×", 4), math(n, "+", 7)),
                        block(PlayerBlocks.PLACE, NUMBERED_PLAYER, n, math(math(n, "×", 16), "+", 13), 20)))
                .atStart(waitFrames(2), forEach(block(PhysicsBlocks.PLATFORM, NUMBERED_PLAYER, n, false, 8, 4)))
                .play();

        game.play(45);
        for (int number = first; number <= last; number++) {
            assertThat(game.yOf(player(number)))
                    .isEqualTo((number + (rig.isDpcPlus() ? 6 : 7)) * Places.rowHeight(rig));
        }
    }

    @Test
    void onlyTheOneThatHitThePlayfieldBounces() {
        range(0, 1);
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.playfield("room", Places.ROOM)),
                        forEach(block(PlayerBlocks.PLACE, NUMBERED_PLAYER, n, 60, math(math(n, "×", 30), "+", 30))),
                        waitFrames(2),
                        block(MotionBlocks.FIRE, player(first), 30, 40, 2),
                        block(MotionBlocks.FIRE, player(last), 120, 70, 2))
                .everyFrame(
                        set(n, block(CollisionBlocks.WHICH_PLAYER, Scenery.PLAYFIELD)),
                        block(MotionBlocks.BOUNCE, NUMBERED_PLAYER, n, MotionBlocks.Surface.WHAT_IT_HIT))
                .play();

        assertThat(travel(game.play(20), player(last), 1)).isEqualTo(new Point(-1, 0));
        assertThat(travel(game, player(first), 1)).isEqualTo(new Point(1, 0));
    }

    @Test
    void eightAnimatedPlayersAreMovedAndTestedForTouchingWithinOneFrame() {
        assumeTrue(rig.isDpcPlus());
        first = 1;
        last = 8;
        sketch.animation("basket", 1, "X......X XXXXXXXX");
        sketch.animation("coin", 8, "..XXXX.. .XXXXXX. ..XXXX..", "...XX... ...XX... ...XX...");
        Block touches = block(CollisionBlocks.TOUCHING, Sprite.PLAYER_0, Sprite.NUMBERED_PLAYER, n);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.RANGE, first, last), block(PlayerBlocks.PLACE, player(0), 104, 120))
                .everyFrame(forEach(
                        block(PlayerBlocks.CHANGE, NUMBERED_PLAYER, n, Property.Y, 1), when(touches, set(read, n))))
                .play();

        assertThat(game.play(60).variable("read")).isEqualTo(4);
    }

    private void range(int from) {
        range(from, from + 2);
    }

    private void range(int from, int to) {
        first = rig.isDpcPlus() ? from : 0;
        last = rig.isDpcPlus() ? to : 1;
        sketch.under(block(PlayerBlocks.RANGE, first, last));
    }

    private Block forEach(Block... body) {
        return block(LoopBlocks.COUNT, n, first, last, List.of(body));
    }

    private static Sprite player(int number) {
        return Sprite.PLAYERS.get(number);
    }
}
