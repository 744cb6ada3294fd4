package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Axis;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Edge;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Extent;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Rewind;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@OnEachKernel
class CollisionStepsTest {
    private final Rig rig;
    private final Sketch sketch;
    private final Animation box;

    CollisionStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        box = sketch.animation("box", 1, "XXXXXXXX ".repeat(4));
    }

    static Stream<Arguments> pairs() {
        List<Thing> things = List.of(
                Sprite.PLAYER_0, Sprite.PLAYER_1, Sprite.MISSILE_0, Sprite.MISSILE_1, Sprite.BALL, Scenery.PLAYFIELD);
        return things.stream()
                .flatMap(first -> things.stream()
                        .filter(second -> things.indexOf(second) > things.indexOf(first))
                        .map(second -> Arguments.of(first, second)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void twoThingsTouchOnlyWhileTheyOverlap(Thing first, Thing second) {
        Variable frames = sketch.number("frames");
        Variable touching = sketch.flag("touching");
        sketch.under(block(CollisionBlocks.WHEN_TOUCHING, first, second, change(frames, 1)))
                .everyFrame(
                        set(touching, block(CollisionBlocks.TOUCHING, second, first)),
                        when(is(frames, "=", 3), put(first, 120)));
        Playthrough game = sketch.atStart(Stream.concat(put(first, 40).stream(), put(second, 40).stream())
                        .toArray(Block[]::new))
                .play();

        assertThat(game.variable("touching")).isEqualTo(1);
        assertThat(game.play(6).variable("touching")).isZero();
        assertThat(game.variable("frames")).isEqualTo(3);
    }

    @Test
    void aDistanceReflectsTheMoveJustMade() {
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.PLACE, PLAYER_0, 10, 70),
                        block(MissileBlocks.PLACE, BALL, 150, 20),
                        set(sketch.number("across"), block(CollisionBlocks.DISTANCE, Axis.X, PLAYER_0, BALL)),
                        set(sketch.number("down"), block(CollisionBlocks.DISTANCE, Axis.Y, PLAYER_0, BALL)),
                        set(sketch.number("to line"), block(CollisionBlocks.DISTANCE_TO_PLACE, Axis.Y, BALL, 33)))
                .play();

        assertThat(game.variable("across")).isEqualTo(140);
        assertThat(game.variable("down")).isEqualTo(50);
        assertThat(game.variable("to line")).isEqualTo(13);
    }

    @ParameterizedTest
    @EnumSource
    void aBoxTouchesThePlayfieldWhereverItsLowestRowsReach(Extent extent) {
        Animation hollow = sketch.animation("hollow", 1, "........ ".repeat(9) + "...X....");
        Variable touching = sketch.flag("touching");
        int row = Places.rowHeight(rig);
        int height = 10 * row / 8;
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET_ANIMATION, PLAYER_0, hollow),
                        block(PlayerBlocks.SET_SIZE, PLAYER_0, PlayerBlocks.Size.DOUBLE),
                        block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, 10, 4))
                .everyFrame(
                        set(
                                touching,
                                block(CollisionBlocks.TOUCHING, Scenery.PLAYFIELD, Sprite.PLAYER_0, true, extent)),
                        block(PlayerBlocks.PLACE, PLAYER_0, sketch.number("x"), sketch.number("y")))
                .play();
        int counted = Math.min(10, extent.rows()) * row / 8;

        for (int left : List.of(40, 41, 59, 60)) {
            for (int below = 4 * row - 1; below < 5 * row + height + 2; below++) {
                game.poke("x", 0, rig.isDpcPlus() ? left - 1 : left);
                game.poke("y", 0, rig.isDpcPlus() ? below - height : below);
                assertThat(game.play(2).variable("touching") == 1)
                        .as("from %d, above %d", left, below)
                        .isEqualTo(new Rectangle(left, below - counted, 16, counted)
                                .intersects(new Rectangle(56, 4 * row, 4, row)));
            }
        }
    }

    @Test
    void anOverlapStartsAndStopsOnceAcrossAllCopies() {
        Variable inside = sketch.number("inside");
        Variable from = sketch.number("from");
        Variable to = sketch.number("to");
        Block x = block(MissileBlocks.GET, BALL, MissileBlocks.Property.X);
        Playthrough game = sketch.atStart(put(Sprite.PLAYER_0, 40).toArray(Block[]::new))
                .atStart(put(Sprite.BALL, 20).toArray(Block[]::new))
                .atStart(block(PlayerBlocks.SET_SIZE, PLAYER_0, PlayerBlocks.Size.TWO_MEDIUM))
                .everyFrame(
                        when(block(CollisionBlocks.OVERLAP, BALL, Edge.STARTS, PLAYER_0), change(from, x)),
                        when(block(CollisionBlocks.OVERLAP, BALL, Edge.STOPS, PLAYER_0), change(to, x)),
                        when(block(CollisionBlocks.TOUCHING, Sprite.BALL, Sprite.PLAYER_0, true), change(inside, 1)),
                        block(MissileBlocks.CHANGE, BALL, MissileBlocks.Property.X, 1))
                .play();

        assertThat(game.play(80).variable("from")).isEqualTo(40);
        assertThat(game.variable("to")).isEqualTo(81);
        assertThat(game.variable("inside")).isEqualTo(41);
    }

    @Test
    void soDoesThatOfTwoPlayersThatAreBothPickedByNumber() {
        Variable zero = sketch.number("zero");
        Variable one = sketch.number("one");
        Block x = block(PlayerBlocks.GET, PLAYER_0);
        Sprite any = Sprite.NUMBERED_PLAYER;
        Playthrough game = sketch.atStart(block(PlayerBlocks.RANGE, 0, 1), set(one, 1))
                .atStart(put(PLAYER_0, 20).toArray(Block[]::new))
                .atStart(put(Sprite.PLAYER_1, 40).toArray(Block[]::new))
                .everyFrame(
                        when(
                                block(CollisionBlocks.OVERLAP, any, zero, Edge.STARTS, any, one),
                                change(sketch.number("from"), x)),
                        when(
                                block(CollisionBlocks.OVERLAP, any, one, Edge.STOPS, any, zero),
                                change(sketch.number("to"), x)),
                        when(
                                block(CollisionBlocks.OVERLAP, any, one, Edge.STARTS, any, one),
                                change(sketch.number("itself"), 1)),
                        block(PlayerBlocks.CHANGE, PLAYER_0, PlayerBlocks.Property.X, 1))
                .play()
                .play(40);

        assertThat(Stream.of("from", "to", "itself").map(game::variable)).containsExactly(33, 48, 0);
    }

    @ParameterizedTest
    @CsvSource({"ONE_FRAME, 0", "TWO_FRAMES, 1"})
    void undoingAMoveMakesAWallSolid(Rewind rewind, int further) {
        Variable undone = sketch.number("undone");
        Playthrough game = sketch.atStart(put(Sprite.PLAYER_1, 40).toArray(Block[]::new))
                .atStart(put(Scenery.PLAYFIELD, 60).toArray(Block[]::new))
                .everyFrame(
                        block(CollisionBlocks.UNDO_MOVE, Sprite.PLAYER_1, rewind),
                        set(undone, block(PlayerBlocks.GET, Sprite.PLAYER_1)),
                        block(PlayerBlocks.CHANGE, Sprite.PLAYER_1, PlayerBlocks.Property.X, 1))
                .play();
        int flush = rig.isDpcPlus() ? 52 : 53;

        assertThat(game.play(flush - 40).variable("undone")).isEqualTo(flush);
        assertThat(game.play(1).variable("undone")).isEqualTo(flush - further);
        assertThat(game.play(30).variable("undone")).isBetween(flush - further, flush);
    }

    private List<Block> put(Thing thing, int x) {
        if (!(thing instanceof Sprite sprite)) {
            return List.of(
                    block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, (x - 16) / 4, rig.isDpcPlus() ? 2 : 4));
        }

        return sprite.isPlayer()
                ? List.of(block(PlayerBlocks.SET_ANIMATION, sprite, box), block(PlayerBlocks.PLACE, sprite, x, 37))
                : List.of(block(MissileBlocks.PLACE, sprite, x + 1, rig.isDpcPlus() ? 38 : 36));
    }
}
