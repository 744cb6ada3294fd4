package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.and;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.LocatingBlocks.Build;
import dev.woodgrain.blocks.catalogue.LocatingBlocks.Coordinate;
import dev.woodgrain.blocks.catalogue.LocatingBlocks.Heading;
import dev.woodgrain.blocks.catalogue.LocatingBlocks.Line;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Compass;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Pen;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.generator.blocks.Field.Rows;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class LocatingStepsTest {
    private static final int RED = 0x44;
    private static final Point NOTHING = new Point(255, 255);

    private final Sketch sketch;
    private final Field field;
    private final Variable column;
    private final Variable row;

    LocatingStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        field = new Field(sketch);
        column = sketch.number("column");
        row = sketch.number("row");
    }

    @ParameterizedTest
    @CsvSource({"SINGLE, USUAL, 0", "WIDE, USUAL, 0", "SINGLE, USUAL, 3", "SINGLE, ODD, 0", "SINGLE, FINEST, 0"})
    void aConvertedPlaceIsThePixelsCornerAndConvertsBack(Build build, Rows rows, int scrolled) {
        field.with(rows);
        Block x = block(LocatingBlocks.TO_SPRITE, Line.COLUMN, field.argument(0), build);
        Block y = block(LocatingBlocks.TO_SPRITE, Line.ROW, field.argument(1));
        int mark = field.order(
                block(PlayfieldBlocks.CLEAR),
                block(PlayfieldBlocks.PIXEL, Pen.SET, field.argument(0), field.argument(1)),
                block(PlayerBlocks.PLACE, Sprite.PLAYER_1, 4, 40));
        int cover = field.order(
                block(PlayerBlocks.PLACE, Sprite.PLAYER_1, x, y),
                set(column, block(LocatingBlocks.TO_PLAYFIELD, Coordinate.X, math(of(Property.X), "+", 3), build)),
                set(row, block(LocatingBlocks.TO_PLAYFIELD, Coordinate.Y, of(Property.Y))));
        dress("X.......");
        IntStream.range(0, scrolled).forEach(step -> sketch.atStart(block(ScrollBlocks.SCROLL)));
        Playthrough game = sketch.atStart(block(
                        PlayerBlocks.SET_SIZE,
                        Sprite.PLAYER_1,
                        build == Build.WIDE ? PlayerBlocks.Size.DOUBLE : PlayerBlocks.Size.ONE_COPY))
                .play();

        for (Point pixel : List.of(new Point(0, 1), new Point(17, 4), new Point(31, field.rows() - 2))) {
            field.run(game, mark, pixel.x, pixel.y);
            Point corner = game.boxOf(Playfield.FIRST_COLOUR).getLocation();
            field.run(game, cover);

            assertThat(game.boxOf(RED).getLocation()).isEqualTo(corner);
            assertThat(found(game)).isEqualTo(pixel);
        }
    }

    /** The ball lies inside the pixel at 10, 5, and each case lights the pixels that it lists. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thePixelUnderASpriteComesFirstThenThoseAboveAndBelowThenBesideThenTheCorner(boolean byAxes) {
        int light = field.order(block(PlayfieldBlocks.PIXEL, Pen.SET, field.argument(0), field.argument(1)));
        int clear = field.order(block(PlayfieldBlocks.CLEAR));
        Variable angle = field.argument(0);
        int find = field.order(
                byAxes
                        ? block(
                                LocatingBlocks.FIND,
                                Sprite.BALL,
                                Heading.AXES,
                                is(angle, "<", 4),
                                and(is(angle, ">", 1), is(angle, "<", 7)))
                        : block(LocatingBlocks.FIND, Sprite.BALL, Heading.ANGLE, angle),
                keep(column, Line.COLUMN),
                keep(row, Line.ROW));
        Playthrough game = sketch.atStart(block(
                        MissileBlocks.PLACE,
                        Sprite.BALL,
                        PlayfieldGrid.leftOf(10) + 2,
                        field.grid().topOf(5) + 4))
                .play();

        for (int direction : byAxes ? new int[] {1, 3, 5, 7} : new int[] {0, 1, 2, 3, 4, 5, 6, 7, 255}) {
            int right = direction > 7 || direction % 4 == 0 ? 0 : direction < 4 ? 1 : -1;
            int down = direction > 7 || direction % 4 == 2 ? 0 : direction > 2 && direction < 6 ? 1 : -1;
            int ahead = down == 0 ? 1 : down;
            List<Point> lastFirst = new ArrayList<>();
            if (right != 0 && down != 0) {
                lastFirst.add(new Point(10 + right, 5 + down));
            }
            if (right != 0) {
                lastFirst.add(new Point(10 + right, 5));
            }
            lastFirst.addAll(List.of(new Point(10, 5 - ahead), new Point(10, 5 + ahead), new Point(10, 5)));

            field.run(game, clear);
            field.run(game, light, right == 0 ? 11 : 10 - right, 5);
            field.run(game, find, direction);
            assertThat(found(game))
                    .as("moving %d with a pixel behind", direction)
                    .isEqualTo(NOTHING);
            for (Point pixel : lastFirst) {
                field.run(game, light, pixel.x, pixel.y);
                field.run(game, find, direction);
                assertThat(found(game)).as("moving %d", direction).isEqualTo(pixel);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "FINE"})
    void aLargePlayerHitsAPixelUnderAnyPartOfItAlsoAtTheEdge(Rows rows) {
        field.with(rows);
        dress("XXXXXXXX ".repeat(20));
        int order = field.order(
                block(PlayfieldBlocks.CLEAR),
                block(PlayfieldBlocks.PIXEL, Pen.SET, field.argument(0), field.argument(1)),
                block(PlayerBlocks.PLACE, Sprite.PLAYER_1, field.argument(2), 60),
                waitFrames(1),
                block(LocatingBlocks.FIND, Sprite.PLAYER_1, Heading.ANGLE, 255),
                keep(column, Line.COLUMN),
                keep(row, Line.ROW));
        Playthrough game = sketch.play();
        int last = field.grid().rowAt(sketch.rig().isDpcPlus() ? 99 : 59);

        field.run(game, order, 12, last, PlayfieldGrid.leftOf(10) + 3);
        assertThat(found(game)).isEqualTo(new Point(12, last));
        field.run(game, order, 0, last - 1, PlayfieldGrid.LEFT - 4);
        assertThat(found(game)).isEqualTo(new Point(0, last - 1));
    }

    @ParameterizedTest
    @CsvSource({"EIGHT, 1, 1", "SIXTEEN, 3, 2", "SIXTEEN, 4, 7"})
    void theBrickThatABallHasJustBouncedOffIsFound(Compass compass, int angle, int speed) {
        Playthrough game = sketch.atStart(
                        block(DrawingBlocks.AREA, Pen.SET, DrawingBlocks.Extent.CORNERS, 20, 0, 23, 10),
                        block(MotionBlocks.FIRE, Sprite.BALL, 75, 62, angle, compass, MotionBlocks.Direction.UP, speed))
                .everyFrame(when(
                        block(CollisionBlocks.TOUCHING, Sprite.BALL, Scenery.PLAYFIELD),
                        List.of(
                                block(MotionBlocks.BOUNCE, Sprite.BALL, MotionBlocks.Surface.WHAT_IT_HIT),
                                block(
                                        LocatingBlocks.FIND,
                                        Sprite.BALL,
                                        Heading.ANGLE,
                                        block(MotionBlocks.FIRE_ANGLE, Sprite.BALL)),
                                keep(column, Line.COLUMN),
                                keep(row, Line.ROW))))
                .play();

        game.playUntil("the ball hits the wall", 40, () -> game.variable("column") != 0);
        Point ball = new Point(game.xOf(Sprite.BALL), game.yOf(Sprite.BALL));

        assertThat(game.variable("column")).isBetween(20, speed > 4 ? 21 : 20);
        assertThat(game.variable("row")).isCloseTo(field.grid().rowAt(ball.y), within(1));
        assertThat(game.play(3).xOf(Sprite.BALL)).isLessThan(ball.x);
    }

    private void dress(String picture) {
        sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_1, sketch.animation("hero", 1, picture)),
                block(PlayerBlocks.SET, Sprite.PLAYER_1, Property.COLOUR, RED));
    }

    private static Block of(Property property) {
        return block(PlayerBlocks.GET, Sprite.PLAYER_1, property);
    }

    private static Block keep(Variable variable, Line line) {
        return set(variable, block(LocatingBlocks.FOUND, line));
    }

    private static Point found(Playthrough game) {
        return new Point(game.variable("column"), game.variable("row"));
    }
}
