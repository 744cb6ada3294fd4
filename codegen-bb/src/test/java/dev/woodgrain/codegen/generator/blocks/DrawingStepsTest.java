package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.giveBack;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.parameter;
import static dev.woodgrain.codegen.play.Blocks.result;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.DrawingBlocks.Drift;
import dev.woodgrain.blocks.catalogue.DrawingBlocks.Extent;
import dev.woodgrain.blocks.catalogue.DrawingBlocks.Sides;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Pen;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Run;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.generator.blocks.Field.Rows;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class DrawingStepsTest {
    private final Sketch sketch;
    private final Field field;
    private final Random random = new Random(26);
    private List<String> expected;

    DrawingStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        field = new Field(sketch);
    }

    @ParameterizedTest
    @EnumSource
    void anAreaHasItsCornersInEitherOrderAndEndsAtTheEdge(Rows rows) {
        field.with(rows);
        Map<Pen, Integer> orders =
                eachPen(pen -> block(DrawingBlocks.AREA, pen, Extent.CORNERS, n(0), n(1), n(2), n(3)));
        Playthrough game = playOnNoise();

        for (int round = 0; round < 9; round++) {
            int[] at = corners();
            Pen pen = Pen.values()[round % 3];
            field.run(game, orders.get(pen), at);
            assertDrawn(game, pen, (x, y) -> isBetween(at, x, y));
        }
    }

    @Test
    void aCentredAreaHasItsExtraPixelRightAndBelowAndKeepsOffThePadding() {
        int same = field.order(
                block(DrawingBlocks.AREA, Pen.FLIP, Extent.CENTRED, n(0), n(1), n(2), n(3), Sides.SAME, n(4)));
        int separate = field.order(
                block(DrawingBlocks.AREA, Pen.FLIP, Extent.CENTRED, 9, 5, 255, 255, Sides.SEPARATE, 1, 2, 3, 4));
        Playthrough game = playOnNoise();

        field.run(game, same, 10, 5, 4, 3, 0);
        assertDrawn(game, Pen.FLIP, (x, y) -> x >= 9 && x <= 12 && y >= 4 && y <= 6);
        field.run(game, same, 1, 10, 9, 6, 1);
        assertDrawn(game, Pen.FLIP, (x, y) -> x >= 1 && x <= 5 && y >= 8 && y <= 9);
        for (int[] empty : new int[][] {{10, 5, 0, 3, 0}, {10, 5, 3, 0, 0}, {10, 5, 9, 9, 40}, {250, 5, 20, 3, 0}}) {
            field.run(game, same, empty);
            assertDrawn(game, Pen.FLIP, (x, y) -> false);
        }
        field.run(game, separate);
        assertDrawn(game, Pen.FLIP, (x, y) -> x >= 1 && x <= 29 && y >= 3 && y <= 6);
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "FINE"})
    void aCircleHasThePixelsWithinItsRadius(Rows rows) {
        field.with(rows);
        Map<Pen, Integer> orders = eachPen(pen -> block(DrawingBlocks.CIRCLE, pen, n(0), n(1), n(2), Sides.SAME, n(3)));
        int separate = field.order(block(DrawingBlocks.CIRCLE, Pen.FLIP, 16, 5, 15, Sides.SEPARATE, 5, 3, 2, 1));
        Playthrough game = playOnNoise();

        for (int radius : new int[] {0, 1, 2, 5, 9, 13, 15, 200}) {
            int[] at = {random.nextInt(36), random.nextInt(field.rows() + 2), radius, random.nextInt(3)};
            Pen pen = Pen.values()[radius % 3];
            field.run(game, orders.get(pen), at);
            assertDrawn(
                    game,
                    pen,
                    (x, y) -> Math.hypot(x - at[0], y - at[1]) <= Math.min(15, radius)
                            && Math.min(Math.min(x, 31 - x), Math.min(y, field.rows() - 1 - y)) >= at[3]);
        }
        field.run(game, separate);
        assertDrawn(
                game,
                Pen.FLIP,
                (x, y) -> Math.hypot(x - 16, y - 5) <= 15 && x >= 5 && x <= 28 && y >= 2 && y < field.rows() - 1);
    }

    @Test
    void aLineAtAnyAngleHasOnePixelForEachStepOfItsLongerSide() {
        Map<Pen, Integer> orders = eachPen(pen -> block(DrawingBlocks.LINE_BETWEEN, pen, n(0), n(1), n(2), n(3)));
        Playthrough game = playOnNoise();

        // No point of these lies half way between two pixels.
        int[][] lines = {{0, 0, 31, 10}, {30, 1, 3, 8}, {5, 9, 7, 0}, {20, 10, 15, 3}, {4, 4, 4, 4}, {25, 2, 60, 19}};
        for (int[] at : lines) {
            int steps = Math.max(1, Math.max(Math.abs(at[2] - at[0]), Math.abs(at[3] - at[1])));
            Pen pen = Pen.values()[at[0] % 3];
            field.run(game, orders.get(pen), at);
            assertDrawn(
                    game,
                    pen,
                    (x, y) -> IntStream.rangeClosed(0, steps)
                            .anyMatch(step -> x == Math.round(at[0] + (at[2] - at[0]) * step / (double) steps)
                                    && y == Math.round(at[1] + (at[3] - at[1]) * step / (double) steps)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "FINEST"})
    void manyLongRunsTakeFramesAndThePictureDoesNotRoll(Rows rows) {
        field.with(rows);
        Variable row = sketch.number("row");
        int order = field.order(block(
                LoopBlocks.COUNT,
                row,
                0,
                7,
                List.of(
                        block(PlayfieldBlocks.LINE, Pen.FLIP, 32, Run.RIGHT, 0, row),
                        block(PlayfieldBlocks.LINE, Pen.FLIP, 255, Run.DOWN, row, 0))));
        Playthrough game = playOnNoise();

        assertThat(field.run(game, order)).isGreaterThan(1);
        assertDrawn(game, Pen.FLIP, (x, y) -> x < 8 != y < 8);
    }

    @Test
    void drawingLeavesTimeForBlocksThatAreSlowThemselves() {
        Variable busy = sketch.number("busy");
        int order = field.order(
                block(LoopBlocks.REPEAT, 100, change(busy, 1)),
                block(DrawingBlocks.AREA, Pen.FLIP, Extent.CORNERS, 0, 0, 31, 10));

        // The timer decides here, so each compiler's build takes its own number of frames.
        for (Playthrough game : Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()))) {
            game.poke("order", 0, order);
            assertThat(IntStream.range(0, 8).map(frame -> game.play(1).frame().scanlines()))
                    .containsOnly(262);
            assertThat(field.seen(game)).allMatch("X".repeat(Field.COLUMNS)::equals);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "FINE"})
    void anAreaIsClearUnlessOneOfItsPixelsIsOn(Rows rows) {
        field.with(rows);
        Variable isClear = sketch.flag("is clear");
        int order = field.order(set(isClear, block(DrawingBlocks.IS_CLEAR, n(0), n(1), n(2), n(3))));
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 12, 6), block(PlayfieldBlocks.PIXEL, Pen.SET, 24, 2))
                .play();

        for (int round = 0; round < 16; round++) {
            int[] at = corners();
            field.run(game, order, at);
            assertThat(game.variable("is clear") == 1)
                    .as(Arrays.toString(at))
                    .isEqualTo(!isBetween(at, 12, 6) && !isBetween(at, 24, 2));
        }
    }

    @Test
    void aFunctionCanDrawAndLookAtAreas() {
        Subroutine crater = sketch.define(
                SubroutineBlocks.DEFINE_FUNCTION,
                "crater",
                1,
                self -> List.of(
                        block(DrawingBlocks.AREA, Pen.SET, Extent.CORNERS, 0, 0, 31, 10),
                        block(DrawingBlocks.CIRCLE, Pen.CLEAR, parameter(self, 1), 5, 3),
                        when(block(DrawingBlocks.IS_CLEAR, 9, 4, 11, 6), giveBack(parameter(self, 1))),
                        giveBack(99)));
        Variable sum = sketch.number("sum");
        int order = field.order(set(sum, math(result(crater, 20), "+", result(crater, 10))));
        Playthrough game = playOnNoise();

        field.run(game, order);

        assertThat(game.variable("sum")).isEqualTo(109);
        assertThat(field.seen(game)).isEqualTo(Field.picture(11, (x, y) -> Math.hypot(x - 10, y - 5) > 3));
    }

    @ParameterizedTest
    @EnumSource
    void anOffsetMovesPixelsRoundAnArea(Drift drift) {
        int whole = field.order(block(DrawingBlocks.OFFSET, drift, true));
        int fixed = field.order(block(DrawingBlocks.OFFSET, drift, false, 19, 5, 6, 4));
        int computed = field.order(block(DrawingBlocks.OFFSET, drift, false, n(0), n(1), n(2), n(3)));
        Playthrough game = playOnNoise();

        assertThat(field.run(game, whole)).as("frames for the whole playfield").isLessThanOrEqualTo(2);
        assertShifted(game, drift, 0, 0, 31, 10);
        assertThat(field.run(game, fixed)).as("frames for two rows").isEqualTo(1);
        assertShifted(game, drift, 6, 4, 19, 5);
        for (int[] at : new int[][] {{0, 0, 31, 3}, {7, 2, 8, 8}, {13, 3, 13, 5}, {3, 9, 29, 9}, {20, 7, 99, 99}}) {
            field.run(game, computed, at);
            assertShifted(game, drift, at[0], at[1], Math.min(31, at[2]), Math.min(10, at[3]));
        }
        field.run(game, computed, 40, 0, 50, 5);
        assertThat(field.seen(game)).isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"ODD", "FINEST"})
    void aWholePlayfieldOfAnyResolutionIsOffset(Rows rows) {
        field.with(rows);
        int belt = field.order(block(DrawingBlocks.OFFSET, Drift.RIGHT_AND_LEFT, true));
        int up = field.order(block(DrawingBlocks.OFFSET, Drift.UP, true));
        Playthrough game = playOnNoise();

        field.run(game, belt);
        assertShifted(game, Drift.RIGHT_AND_LEFT, 0, 0, 31, field.rows() - 1);
        field.run(game, up);
        assertShifted(game, Drift.UP, 0, 0, 31, field.rows() - 1);
    }

    /** Every pixel goes on to the next of its track. */
    private void assertShifted(Playthrough game, Drift drift, int left, int top, int right, int bottom) {
        List<List<Point>> tracks = new ArrayList<>();
        if (drift == Drift.UP || drift == Drift.DOWN) {
            IntStream.rangeClosed(left, right)
                    .forEach(x -> tracks.add(IntStream.rangeClosed(top, bottom)
                            .mapToObj(y -> new Point(x, drift == Drift.UP ? top + bottom - y : y))
                            .toList()));
        } else {
            tracks.add(new ArrayList<>());
            for (int y = top; y <= bottom; y++) {
                boolean turned = (drift == Drift.LEFT_AND_RIGHT || drift == Drift.RIGHT_AND_LEFT) && (y - top) % 2 == 1;
                boolean leftwards = (drift == Drift.LEFT || drift == Drift.LEFT_AND_RIGHT) != turned;
                for (int x = left; x <= right; x++) {
                    tracks.get(0).add(new Point(leftwards ? left + right - x : x, y));
                }
            }
        }
        Map<Point, Point> origins = new HashMap<>();
        tracks.forEach(track -> IntStream.range(0, track.size())
                .forEach(index -> origins.put(track.get((index + 1) % track.size()), track.get(index))));
        expected = Field.picture(field.rows(), (x, y) -> {
            Point from = origins.getOrDefault(new Point(x, y), new Point(x, y));
            return Field.isLit(expected, from.x, from.y);
        });
        assertThat(field.seen(game)).isEqualTo(expected);
    }

    private void assertDrawn(Playthrough game, Pen pen, BiPredicate<Integer, Integer> figure) {
        expected = Field.picture(field.rows(), (x, y) -> {
            boolean wasLit = Field.isLit(expected, x, y);
            return figure.test(x, y) ? pen == Pen.SET || (pen == Pen.FLIP && !wasLit) : wasLit;
        });
        assertThat(field.seen(game)).isEqualTo(expected);
    }

    private Playthrough playOnNoise() {
        Playfield noise = sketch.asset(field.noise("noise", field.rows()));
        expected = noise.picture().rows();
        return sketch.atStart(block(PlayfieldBlocks.SHOW, noise)).play();
    }

    private Map<Pen, Integer> eachPen(Function<Pen, Block> drawing) {
        Map<Pen, Integer> orders = new EnumMap<>(Pen.class);
        Stream.of(Pen.values()).forEach(pen -> orders.put(pen, field.order(drawing.apply(pen))));
        return orders;
    }

    /** Some lie outside the playfield. */
    private int[] corners() {
        int rows = field.rows() + 3;
        return new int[] {random.nextInt(40), random.nextInt(rows), random.nextInt(40), random.nextInt(rows)};
    }

    private static boolean isBetween(int[] corners, int x, int y) {
        return (x - corners[0]) * (x - corners[2]) <= 0 && (y - corners[1]) * (y - corners[3]) <= 0;
    }

    private Variable n(int number) {
        return field.argument(number);
    }
}
