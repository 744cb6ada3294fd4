package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Pen;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Edge;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Entrance;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Stride;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Way;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.generator.blocks.Field.Rows;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Control;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class ScrollStepsTest {
    private final Sketch sketch;
    private final Field field;
    private final Variable position;

    ScrollStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        field = new Field(sketch);
        position = sketch.number("position");
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "FINE", "FINEST"})
    void whatLeavesOneSideComesInAtTheOther(Rows rows) {
        field.with(rows);
        int left = field.order(block(ScrollBlocks.SCROLL, Way.LEFT));
        int right = field.order(block(ScrollBlocks.SCROLL, Way.RIGHT));
        Playfield noise = show(field.rows());
        Playthrough game = play();

        assertThat(field.run(game, left)).as("frames").isLessThanOrEqualTo(rows == Rows.USUAL ? 1 : 9);
        assertShows(game, noise, 0, -1);
        IntStream.range(0, 3).forEach(time -> field.run(game, right));
        assertShows(game, noise, 0, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "UP, STEP, -2",
        "UP, TWO_STEPS, -4",
        "DOWN, STEP, 2",
        "DOWN, TWO_STEPS, 4",
        "UP, ROW, -16",
        "DOWN, ROW, 16"
    })
    void aStepIsTwoScanlines(Way way, Stride stride, int lines) {
        int scroll = field.order(block(ScrollBlocks.SCROLL, way, stride));
        Playthrough game =
                sketch.atStart(block(PlayfieldBlocks.PIXEL, Pen.SET, 7, 5)).play();
        Rectangle before = game.boxOf(Playfield.FIRST_COLOUR);

        for (int time = 1; time <= 4; time++) {
            assertThat(field.run(game, scroll)).as("frames").isEqualTo(1);
            before.translate(0, lines);
            assertThat(game.boxOf(Playfield.FIRST_COLOUR)).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTallPlayfieldScrollsThroughAllItsRowsAndWrapsRound(Rows rows) {
        field.with(rows);
        int up = field.order(block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW));
        int down = field.order(block(ScrollBlocks.SCROLL, Way.DOWN, Stride.ROW));
        Playfield tall = show(field.rows() + 4);
        int height = tall.picture().height();
        Playthrough game = play();

        for (int top = 1; top <= 7; top++) {
            field.run(game, up);
            assertShows(game, tall, top, 0);
            assertThat(game.variable("position")).isEqualTo(top);
        }
        for (int top = 6; top >= -3; top--) {
            field.run(game, down);
            assertShows(game, tall, top, 0);
            assertThat(game.variable("position")).isEqualTo(Math.floorMod(top, height));
        }
        IntStream.range(0, 4).forEach(time -> field.run(game, up));
        assertShows(game, tall, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"UP, 11, 1", "DOWN, 11, -1", "UP, 30, 1", "DOWN, 30, -1"})
    void scrollingInEveryFrameShowsEveryLineWhereItBelongs(Way way, int height, int sign) {
        Playfield noise = show(height);
        Playthrough game = sketch.everyFrame(block(ScrollBlocks.SCROLL, way)).play();

        for (int steps = 1; steps <= 100; steps++) {
            game.play(1);
            int top = field.lineOf(0);
            int gone = sign * steps;
            assertThat(Field.picture(87, (x, pair) -> Field.shows(game, x, top + 2 * pair)))
                    .as("after %d steps", steps)
                    .isEqualTo(IntStream.range(gone, gone + 87)
                            .mapToObj(pair -> noise.row(Math.floorMod(Math.floorDiv(pair, 8), height)))
                            .toList());
        }
    }

    @Test
    void whatIsDrawnWhileItScrollsGoesRoundWithIt() {
        int nudge = field.order(block(LoopBlocks.REPEAT, 7, block(ScrollBlocks.SCROLL, Way.UP)));
        int draw = field.order(
                block(PlayfieldBlocks.PIXEL, Pen.SET, 3, 0),
                block(DrawingBlocks.AREA, Pen.SET, DrawingBlocks.Extent.CORNERS, 8, 0, 20, 2),
                block(DrawingBlocks.OFFSET, DrawingBlocks.Drift.RIGHT, false, 8, 1, 25, 1),
                block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW));
        Playthrough game = sketch.play();

        field.run(game, nudge);
        field.run(game, draw);

        assertThat(field.seen(game))
                .isEqualTo(Field.picture(
                        11,
                        (x, y) ->
                                y == 0 ? x >= 9 && x <= 21 : (y == 10 && x == 3) || (y % 9 == 1 && x >= 8 && x <= 20)));
    }

    @Test
    void rowsThatComeInAreAsFarAcrossAsTheOthers() {
        int right = field.order(block(LoopBlocks.REPEAT, 7, block(ScrollBlocks.SCROLL, Way.RIGHT)));
        int up = field.order(block(LoopBlocks.REPEAT, 2, block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW)));
        Playfield tall = show(20);
        Playthrough game = play();

        for (int time = 1; time <= 5; time++) {
            field.run(game, right);
            field.run(game, up);
            assertShows(game, tall, 2 * time, 7 * time);
        }
    }

    @Test
    void itStopsAtEachEdgeAndEveryListenerHearsOfItOnce() {
        Variable tops = sketch.number("tops");
        Variable bottoms = sketch.number("bottoms");
        Playfield tall = show(13);
        sketch.under(block(ScrollBlocks.WHEN_AT_EDGE, Edge.TOP, change(tops, 1)))
                .under(block(ScrollBlocks.WHEN_AT_EDGE, Edge.BOTTOM, change(bottoms, 1)))
                .everyFrame(
                        block(ScrollBlocks.WHEN_AT_EDGE, Edge.BOTTOM, change(bottoms, 10)),
                        when(
                                block(InputBlocks.PUSHED, InputBlocks.Joystick.values()[0], InputBlocks.Push.UP),
                                block(ScrollBlocks.SCROLL, Way.UP, Stride.TWO_STEPS, true),
                                block(ScrollBlocks.SCROLL, Way.DOWN, Stride.STEP, true)));
        Playthrough game = play().play(5);
        assertShows(game, tall, 0, 0);

        game.hold(Control.P0_UP, true).play(20);
        assertShows(game, tall, 2, 0);
        assertThat(List.of(game.variable("tops"), game.variable("bottoms"))).containsExactly(0, 11);

        game.hold(Control.P0_UP, false).play(30);
        assertShows(game, tall, 0, 0);
        assertThat(List.of(game.variable("tops"), game.variable("bottoms"))).containsExactly(1, 11);
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "FINE"})
    void itJumpsToARowThatFillsTheScreenAndBackToTheTop(Rows rows) {
        field.with(rows);
        Playfield tall = show(field.rows() + 9);
        int jump = field.order(block(ScrollBlocks.SCROLL, Way.UP), block(ScrollBlocks.GO_TO_ROW, field.argument(0)));
        int up = field.order(block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW));
        int reset = field.order(block(ScrollBlocks.RESET));
        int again = field.order(block(ScrollBlocks.GO_TO_ROW, 3), block(PlayfieldBlocks.SHOW, tall));
        Playthrough game = play();

        field.run(game, jump, 4);
        assertShows(game, tall, 4, 0);
        field.run(game, up);
        assertShows(game, tall, 5, 0);
        field.run(game, jump, 200);
        assertShows(game, tall, 9, 0);
        assertThat(game.variable("position")).isEqualTo(9);
        for (int order : List.of(reset, again)) {
            field.run(game, order);
            assertShows(game, tall, 0, 0);
            assertThat(game.variable("position")).isZero();
        }
    }

    @Test
    void resettingAPlayfieldThatIsNotTallSaysThatItDoesNothing() {
        show(11);
        Playthrough game = sketch.atStart(block(PlayfieldBlocks.CLEAR), block(ScrollBlocks.RESET))
                .play();

        assertThat(field.seen(game)).allMatch(row -> !row.contains("X"));
        assertThat(game.build().diagnostics())
                .anyMatch(warning -> warning.toString().contains("taller than the screen"));
    }

    @ParameterizedTest
    @CsvSource({"UP, DOWN, STEP", "DOWN, UP, TWO_STEPS"})
    void aTransitionBringsInARowWithEachScrollThatGoesItsWay(Way way, Way otherWay, Stride stride) {
        Variable isChanging = sketch.flag("is changing");
        Playfield old = show(11);
        Playfield next = sketch.asset(noise("next", 11).withColours(List.of(0x44)));
        int start = field.order(block(ScrollBlocks.TRANSITION, next, way, Entrance.BY_ROWS));
        int on = field.order(block(ScrollBlocks.SCROLL, way, stride, true));
        int back = field.order(block(ScrollBlocks.SCROLL, otherWay, Stride.ROW));
        Playthrough game = sketch.everyFrame(set(isChanging, block(ScrollBlocks.IS_CHANGING)))
                .play();
        List<String> both = Stream.of(next, old, next)
                .flatMap(playfield -> playfield.picture().rows().stream())
                .toList();

        for (int rows = 1; rows <= 11; rows++) {
            field.run(game, start);
            field.run(game, back);
            assertThat(game.variable("is changing")).isEqualTo(1);
            assertThat(game.boxOf(0x44).isEmpty()).isTrue();
            field.run(game, on);
            int top = way == Way.UP ? 11 + rows : 11 - rows;
            assertThat(field.seen(game)).isEqualTo(both.subList(top, top + 11));
        }
        assertThat(game.variable("is changing")).isZero();
        assertThat(game.boxOf(Playfield.FIRST_COLOUR).isEmpty()).isTrue();
        field.run(game, back);
        assertShows(game, next, way == Way.UP ? -1 : 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"UP, 0, 93", "DOWN, 5, 91"})
    void aSmoothTransitionFromTheMiddleOfARowEndsInTheNewPlayfield(Way way, int top, int steps) {
        show(11);
        Playfield next = sketch.asset(noise("next", 16));
        Variable count = sketch.number("count");
        Playthrough game = sketch.atStart(
                        block(LoopBlocks.REPEAT, 3, block(ScrollBlocks.SCROLL, Way.UP)),
                        block(ScrollBlocks.TRANSITION, next, way, Entrance.SMOOTH))
                .everyFrame(when(
                        block(ScrollBlocks.IS_CHANGING), List.of(block(ScrollBlocks.SCROLL, way), change(count, 1))))
                .play()
                .play(100);

        assertThat(game.variable("count")).isEqualTo(steps);
        assertShows(game, next, top, 0);
    }

    @ParameterizedTest
    @CsvSource({"6, 3", "7, 4", "1000, 64"})
    void aShakeLowersEveryOtherPictureByALineAndStops(int frames, int lowered) {
        int shake = field.order(block(ScrollBlocks.SHAKE, frames));
        Playthrough game =
                sketch.atStart(block(PlayfieldBlocks.PIXEL, Pen.SET, 7, 5)).play();
        int rest = game.boxOf(Playfield.FIRST_COLOUR).y;

        field.run(game, shake);
        List<Integer> drops = IntStream.range(0, 2 * lowered + 4)
                .mapToObj(frame -> game.play(Math.min(1, frame)).boxOf(Playfield.FIRST_COLOUR).y - rest)
                .toList();

        assertThat(drops)
                .isEqualTo(IntStream.range(0, drops.size())
                        .mapToObj(frame -> frame % 2 == 0 && frame < 2 * lowered ? 1 : 0)
                        .toList());
    }

    @Test
    void shakingAgainStartsTheCountAnew() {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 7, 5),
                        block(ScrollBlocks.SHAKE, 100),
                        waitFrames(4),
                        block(ScrollBlocks.SHAKE, 4))
                .play()
                .play(8);

        assertThat(game.boxOf(Playfield.FIRST_COLOUR)).isEqualTo(game.play(1).boxOf(Playfield.FIRST_COLOUR));
    }

    private Playfield show(int rows) {
        Playfield noise = sketch.asset(noise("noise", rows));
        sketch.atStart(block(PlayfieldBlocks.SHOW, noise));
        return noise;
    }

    /**
     * On a cartridge with banks, stock batari Basic shows column 16 in place of column 15 in the row that is scrolling
     * in. These are alike, so that its picture can be compared.
     */
    private Playfield noise(String name, int rows) {
        Playfield noise = field.noise(name, rows);
        return noise.withPicture(new Picture(Field.picture(
                rows, (x, y) -> noise.picture().isLit(x == 15 ? 16 : x, y))));
    }

    private Playthrough play() {
        return sketch.everyFrame(set(position, block(ScrollBlocks.POSITION))).play();
    }

    private void assertShows(Playthrough game, Playfield playfield, int top, int across) {
        Picture picture = playfield.picture();
        assertThat(field.seen(game))
                .as("from row %d", top)
                .isEqualTo(Field.picture(
                        field.rows(),
                        (x, y) -> picture.isLit(
                                Math.floorMod(x - across, Field.COLUMNS), Math.floorMod(y + top, picture.height()))));
    }
}
