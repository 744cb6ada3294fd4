package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.codegen.generator.blocks.Places.placeOf;
import static dev.woodgrain.codegen.generator.blocks.Places.travel;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Compass;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Surface;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks.Braking;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks.Footing;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks.Unit;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class PhysicsStepsTest {
    private static final String AIR = ".".repeat(32) + "\n";

    /** A ceiling in row 1, a ledge in row 6 with a wall at its left end, and the ground in row 10. */
    private static final String LEVEL = AIR + "X".repeat(32) + "\n" + AIR.repeat(3) + "X" + ".".repeat(31) + "\n"
            + "X".repeat(12) + ".".repeat(20) + "\n" + AIR.repeat(3) + "X".repeat(32);

    private final Rig rig;
    private final Sketch sketch;
    private final Variable read;
    private final int row;

    PhysicsStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        read = sketch.number("read");
        row = Places.rowHeight(rig);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "BALL"})
    void aPushBuildsUpToTopSpeedAndFrictionWearsItDownToRest(Sprite sprite) {
        Playthrough game = sketch.atStart(
                        waitFrames(2),
                        block(PhysicsBlocks.ACCELERATE, sprite, 6, Compass.EIGHT, 2, Unit.PIXELS, 5),
                        waitFrames(4),
                        block(PhysicsBlocks.STOP_ACCELERATING, sprite),
                        waitFrames(2),
                        block(PhysicsBlocks.DECELERATE, Braking.START, sprite, 1),
                        waitFrames(1),
                        block(PhysicsBlocks.DECELERATE, Braking.STOP, sprite),
                        waitFrames(1),
                        block(PhysicsBlocks.DECELERATE, Braking.START, sprite, 3))
                .play();

        assertThat(IntStream.range(0, 11).map(frame -> -travel(game, sprite, 1).x))
                .containsExactly(2, 4, 5, 5, 5, 5, 4, 4, 1, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"EIGHT, 3, 17, 17", "EIGHT, 255, 0, 0", "SIXTEEN, 3, 17, -9", "SIXTEEN, 9, -9, 17"})
    void aFineRateAddsUpFractionsOfAPixel(Compass compass, int angle, int right, int down) {
        Playthrough game = sketch.atStart(
                        waitFrames(2), block(PhysicsBlocks.ACCELERATE, BALL, angle, compass, 32, Unit.FINE, 2))
                .play();

        assertThat(travel(game, BALL, 16)).isEqualTo(new Point(right, down));
    }

    @Test
    void steeringKeepsTheSpeedAndFineFrictionEndsAtRest() {
        Playthrough game = sketch.atStart(
                        block(PhysicsBlocks.ACCELERATE, PLAYER_0, 2, Compass.EIGHT, 1, Unit.PIXELS, 1),
                        waitFrames(2),
                        block(PhysicsBlocks.ACCELERATE, PLAYER_0, 0, Compass.EIGHT, 1, Unit.PIXELS, 1),
                        waitFrames(5),
                        block(PhysicsBlocks.STOP_ACCELERATING, PLAYER_0),
                        block(PhysicsBlocks.DECELERATE, Braking.START, PLAYER_0, 50, Unit.FINE))
                .play();

        assertThat(travel(game, PLAYER_0, 4)).isEqualTo(new Point(4, -4));
        assertThat(travel(game.play(8), PLAYER_0, 60)).isEqualTo(new Point(0, 0));
    }

    @ParameterizedTest
    @CsvSource({"SCREEN_EDGES, PIXELS", "SCREEN_EDGES, FINE", "WHAT_IT_HIT, PIXELS", "WHAT_IT_HIT, FINE"})
    void aDriftingPlayerBouncesAllRoundTheScreenOrARoom(Surface surface, Unit unit) {
        boolean isRoom = surface == Surface.WHAT_IT_HIT;
        Block bounce = block(MotionBlocks.BOUNCE, PLAYER_0, surface);
        if (isRoom) {
            sketch.atStart(block(PlayfieldBlocks.SHOW, sketch.playfield("room", Places.ROOM)));
        }
        Playthrough game = sketch.atStart(
                        block(PhysicsBlocks.ACCELERATE, PLAYER_0, 1, Compass.EIGHT, unit == Unit.FINE ? 200 : 1, unit),
                        waitFrames(2),
                        block(PhysicsBlocks.STOP_ACCELERATING, PLAYER_0))
                .everyFrame(
                        isRoom
                                ? when(block(CollisionBlocks.TOUCHING, Sprite.PLAYER_0, Scenery.PLAYFIELD), bounce)
                                : bounce)
                .play();
        Rectangle covered = new Rectangle(placeOf(game, PLAYER_0));
        for (int frame = 0; frame < 400; frame++) {
            covered.add(placeOf(game.play(1), PLAYER_0));
        }

        assertThat(covered.width).isCloseTo(isRoom ? 114 : 152, within(isRoom ? 2 : 0));
        assertThat(covered.height).isCloseTo(isRoom ? 8 * row + 2 : 10 * row, within(isRoom ? 2 : 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1", "MISSILE_0", "MISSILE_1", "BALL"})
    void aSpriteFallsOntoAPixelAndStandsThereExactly(Sprite sprite) {
        // Each kernel draws one of the missiles a line out of step with the playfield.
        assumeTrue(sprite != (rig.isDpcPlus() ? Sprite.MISSILE_1 : Sprite.MISSILE_0));
        Playthrough game = level(sprite)
                .atStart(block(PhysicsBlocks.PLATFORM, sprite, false, 16, 16))
                .everyFrame(
                        set(read, 0),
                        when(block(PhysicsBlocks.HAS_FOOTING, sprite, Footing.ON_THE_GROUND), set(read, 1)))
                .play();
        int colour = sprite == PLAYER_0 || sprite == Sprite.MISSILE_0 ? 0x1C : sprite == BALL ? 0x0E : 0x9A;
        int ledge = (rig.isDpcPlus() ? 36 : 34) + 6 * 16;

        game.playUntil("it stands", 10, () -> game.variable("read") == 1);

        assertThat(travel(game, sprite, 10)).isEqualTo(new Point(0, 0));
        assertThat(game.colourAt(39, ledge - 1)).isEqualTo(colour);
        assertThat(game.colourAt(39, ledge)).isEqualTo(0x0E);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 3"})
    void eachPressIsOneJumpUpToTheNumberAllowed(boolean multiJump, int most) {
        Block jump = multiJump
                ? block(PhysicsBlocks.PLATFORM, PLAYER_0, true, 1, 1, 4, true, 3)
                : block(PhysicsBlocks.PLATFORM, PLAYER_0, true, 1, 1, 4);
        Playthrough game = level(PLAYER_0)
                .atStart(block(PhysicsBlocks.PLATFORM, PLAYER_0, false))
                .everyFrame(
                        when(block(InputBlocks.PUSHED, InputBlocks.Joystick.JOYSTICK_0, InputBlocks.Push.FIRE), jump),
                        set(read, block(PhysicsBlocks.JUMPS_MADE, PLAYER_0)))
                .play();
        int ground = game.play(40).yOf(PLAYER_0);

        for (int press = 1; press <= 4; press++) {
            assertThat(game.press(Control.P0_FIRE, 2).play(1).variable("read")).isEqualTo(Math.min(press, most));
        }
        assertThat(game.yOf(PLAYER_0)).isLessThan(ground);
        game.hold(Control.P0_FIRE, true).playUntil("it lands", 60, () -> game.variable("read") == 0);
        assertThat(game.play(5).yOf(PLAYER_0)).isEqualTo(ground);
    }

    @Test
    void aJumpEndsUnderACeilingAndTellsWhatItIsDoing() {
        List<Footing> footings = List.of(Footing.values());
        footings.forEach(footing -> sketch.everyFrame(
                set(sketch.flag(footing.label()), block(PhysicsBlocks.HAS_FOOTING, PLAYER_0, footing))));
        Playthrough game = level(PLAYER_0)
                .atStart(block(PhysicsBlocks.PLATFORM, PLAYER_0, true, 7, 1, 3))
                .play();
        Set<String> seen = new LinkedHashSet<>();
        int highest = 255;
        int fastest = 0;
        for (int frame = 0; frame < 60; frame++) {
            seen.add(footings.stream()
                    .map(Footing::label)
                    .filter(label -> game.variable(label) == 1)
                    .collect(Collectors.joining(", ")));
            highest = Math.min(highest, game.yOf(PLAYER_0));
            fastest = Math.max(fastest, travel(game, PLAYER_0, 1).y);
        }

        assertThat(seen)
                .startsWith("jumping, moving")
                .endsWith("on the ground, moving", "on the ground")
                .contains("falling, moving", "falling")
                .hasSize(5);
        assertThat(highest).isEqualTo(2 * row + (rig.isDpcPlus() ? 0 : 8));
        assertThat(fastest).isBetween(2, 3);
    }

    @ParameterizedTest
    @CsvSource({"-1, 6", "1, 10"})
    void aWalkerStopsAtAWallOrFallsOffAnEdgeWhichUsesAJump(int step, int floor) {
        Variable most = sketch.number("most");
        Playthrough game = level(PLAYER_0)
                .atStart(block(PhysicsBlocks.PLATFORM, PLAYER_0, false, 8, 8, true), waitFrames(12))
                .everyFrame(
                        set(read, block(PlayerBlocks.GET, PLAYER_0)),
                        block(PlayerBlocks.CHANGE, PLAYER_0, PlayerBlocks.Property.X, step),
                        when(is(block(PhysicsBlocks.JUMPS_MADE, PLAYER_0), ">", 0), set(most, 1)))
                .play();

        assertThat(game.play(70).yOf(PLAYER_0)).isEqualTo((rig.isDpcPlus() ? floor - 1 : floor) * row);
        assertThat(Places.leftOfPlayer(rig, game.variable("read")) == 20).isEqualTo(step < 0);
        assertThat(game.variable("most")).isEqualTo(step < 0 ? 0 : 1);
    }

    private Sketch level(Sprite sprite) {
        return sketch.atStart(
                block(PlayfieldBlocks.SHOW, sketch.playfield("level", LEVEL)),
                block(
                        sprite.isPlayer() ? PlayerBlocks.PLACE : MissileBlocks.PLACE,
                        sprite,
                        sprite.isPlayer() ? 36 : 40,
                        4 * row + 1));
    }
}
