package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.LocatingBlocks.Coordinate;
import dev.woodgrain.blocks.catalogue.LocatingBlocks.Line;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Pen;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Priority;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Run;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.generator.blocks.Field.Rows;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class PlayfieldStepsTest {
    private static final int GREEN = 0xC8;
    private static final int RED = 0x44;

    private final Rig rig;
    private final Sketch sketch;
    private final Field field;
    private final Variable read;

    PlayfieldStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig)
                .atStart(
                        block(PlayfieldBlocks.SET_COLOUR, Layer.PLAYFIELD, block(PlayfieldBlocks.COLOUR_VALUE, GREEN)));
        field = new Field(sketch);
        read = sketch.number("read");
    }

    @Test
    void theBackgroundKeepsItsColour() {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SET_COLOUR, Layer.BACKGROUND, RED),
                        set(read, block(PlayfieldBlocks.GET_COLOUR, Layer.BACKGROUND)))
                .play();

        assertThat(game.play(3).colourAt(80, 100)).isEqualTo(RED);
        assertThat(game.variable("read")).isEqualTo(RED);
    }

    @Test
    void pixelsDrawnOnAPictureStayUntilItIsCleared() {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.playfield("corner", "XXX" + ".".repeat(29))),
                        block(PlayfieldBlocks.PIXEL, Pen.CLEAR, 0, 0),
                        block(PlayfieldBlocks.PIXEL, Pen.FLIP, 1, 0),
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 31, 10),
                        waitFrames(3),
                        block(PlayfieldBlocks.CLEAR))
                .play();

        assertThat(litPixels(game.play(1))).containsExactly("2,0", "31,10");
        assertThat(litPixels(game.play(3))).isEmpty();
    }

    @Test
    void aLineStopsAtTheEdgeAndAPixelOutsideHarmsNoVariable() {
        Playthrough game = sketch.atStart(
                        set(read, 12),
                        block(PlayfieldBlocks.LINE, Pen.SET, read, Run.RIGHT, 30, 2),
                        block(PlayfieldBlocks.LINE, Pen.SET, read, Run.DOWN, 5, 9),
                        block(PlayfieldBlocks.PIXEL, Pen.FLIP, 0, read))
                .play();

        assertThat(litPixels(game)).containsExactly("30,2", "31,2", "5,9", "5,10");
        assertThat(game.variable("read")).isEqualTo(12);
    }

    @Test
    void aPixelIsReadBack() {
        Variable column = sketch.number("column");
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 9, 3),
                        block(
                                LoopBlocks.COUNT,
                                column,
                                7,
                                11,
                                when(block(PlayfieldBlocks.IS_LIT, column, 3), change(read, column))))
                .play();

        assertThat(game.variable("read")).isEqualTo(9);
    }

    @ParameterizedTest
    @EnumSource
    void thePriorityDecidesWhatIsSeen(Priority priority) {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 6, 4),
                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, sketch.animation("bar", 1, "XXXXXXXX")),
                        block(PlayerBlocks.SET, Sprite.PLAYER_0, PlayerBlocks.Property.COLOUR, RED),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 38, rig.isDpcPlus() ? 70 : 36),
                        block(PlayfieldBlocks.SET_PRIORITY, priority))
                .play();

        assertThat(game.play(2).colourAt(41, field.lineOf(rig.isDpcPlus() ? 70 : 35)))
                .isEqualTo(priority == Priority.IN_FRONT ? GREEN : RED);
    }

    @Test
    void aPlayfieldIsChosenByItsNumberAndOneThatNoneHasChangesNothing() {
        List<Playfield> rooms = Stream.of("hall", "cellar", "attic")
                .map(name -> sketch.asset(field.noise(name, 11)))
                .toList();
        int go = field.order(block(PlayfieldBlocks.SHOW_NUMBER, field.argument(0)));
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SHOW_NUMBER, 1),
                        set(read, block(PlayfieldBlocks.PLAYFIELD_NUMBER, rooms.get(2))))
                .play();
        assertThat(field.seen(game)).isEqualTo(rooms.get(1).picture().rows());
        assertThat(game.variable("read")).isEqualTo(2);

        for (int number : new int[] {0, 2, 3, 255}) {
            field.run(game, go, number);
            assertThat(field.seen(game))
                    .isEqualTo(rooms.get(Math.min(2, number)).picture().rows());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPlayfieldOfAnyResolutionIsSetAndClearedAgainAndAgain(Rows rows) {
        field.with(rows);
        Playfield noise = sketch.asset(field.noise("noise", field.rows()));
        int order = field.order(
                block(PlayfieldBlocks.CLEAR),
                block(PlayfieldBlocks.SHOW, noise),
                set(read, block(LocatingBlocks.ROWS)));
        Playthrough game = sketch.play();

        field.run(game, order);

        assertThat(field.seen(game)).isEqualTo(noise.picture().rows());
        assertThat(game.variable("read")).isEqualTo(field.rows());
    }

    @Test
    void onDpcPlusEachEightColumnsCanHaveTheirOwnRows() {
        assumeTrue(rig.isDpcPlus());
        List<Integer> strips = List.of(11, 44, 22, 13);
        Playfield mixed = sketch.asset(field.noise("mixed", 44).withOwnRows(strips));
        Playfield usual = sketch.asset(field.noise("usual", 11));
        Variable top = sketch.number("top");
        int ask = field.order(
                set(read, block(LocatingBlocks.TO_PLAYFIELD, Coordinate.Y, 100, true, field.argument(0))),
                set(top, block(LocatingBlocks.TO_SPRITE, Line.ROW, 5, true, field.argument(0))));
        int back = field.order(block(PlayfieldBlocks.SHOW, usual), set(read, block(LocatingBlocks.ROWS)));
        Playthrough game = sketch.atStart(block(PlayfieldBlocks.SHOW, mixed), set(read, block(LocatingBlocks.ROWS)))
                .play();
        assertThat(game.variable("read")).isEqualTo(44);

        for (int strip = 0; strip < Playfield.STRIPS; strip++) {
            PlayfieldGrid grid = PlayfieldGrid.ofStrips(rig.options(), mixed).get(strip);
            int column = 8 * strip + 3;
            field.run(game, ask, column);
            assertThat(List.of(game.variable("read"), game.variable("top")))
                    .containsExactly(grid.rowAt(100), grid.topOf(5));
            assertThat(IntStream.range(0, grid.bottom()))
                    .allMatch(y -> Field.shows(game, column, field.lineOf(y))
                            == mixed.picture().isLit(column, grid.rowAt(y)));
        }
        field.run(game, back);
        assertThat(field.seen(game)).isEqualTo(usual.picture().rows());
        assertThat(game.variable("read")).isEqualTo(11);
    }

    @Test
    void aGameThatScrollsOffersToGiveAPlayfieldItsRows() {
        assumeTrue(rig.isDpcPlus());
        Playfield own = sketch.asset(field.noise("own", 22).withOwnRows(List.of(22, 22, 22, 22)));
        sketch.atStart(block(PlayfieldBlocks.SHOW, own), block(ScrollBlocks.SCROLL));

        Project mended = sketch.errors().get(0).fix().orElseThrow().applyTo(sketch.project());

        assertThat(Builder.build(mended).diagnostics()).isEmpty();
        assertThat(mended.assets(Playfield.class).get(0).picture().height()).isEqualTo(11);
    }

    @Test
    void drawingTheScreenShowsTheSpritesAsTheyAreAndMovesNothing() {
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, sketch.animation("bar", 1, "XXXXXXXX")),
                        block(PlayerBlocks.SET, Sprite.PLAYER_0, PlayerBlocks.Property.COLOUR, RED),
                        block(MotionBlocks.MOVE_TO, Sprite.PLAYER_0, 10, 40, 1),
                        block(LoopBlocks.REPEAT, 5, List.of(block(PlayfieldBlocks.DRAW_SCREEN), change(read, 1))))
                .play();
        Rectangle first = game.boxOf(RED);

        assertThat(first.width).isEqualTo(8);
        assertThat(game.play(4).boxOf(RED)).isEqualTo(first);
        assertThat(game.variable("read")).isEqualTo(5);
        assertThat(game.play(3).boxOf(RED).x).isEqualTo(first.x - 3);
    }

    @Test
    void aGameThatOnlyShowsAPlayfieldPaysForNothingElse() {
        sketch.asset(field.noise("unused", 60).withColours(List.of(RED, GREEN)));
        int before = Builder.build(sketch.project()).budget().orElseThrow().ramBytesUsed();

        Build build = sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.asset(field.noise("tall", 60))),
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 1, 1))
                .play()
                .build();

        assertThat(build.budget().orElseThrow().ramBytesUsed()).isEqualTo(before);
        assertThat(build.basic()).doesNotContain("pfcolors", "INTIM", "data ", "asm");
    }

    private List<String> litPixels(Playthrough game) {
        return IntStream.range(0, 11 * 32)
                .filter(pixel -> game.colourAt(18 + pixel % 32 * 4, field.lineInRow(pixel / 32)) == GREEN)
                .mapToObj(pixel -> pixel % 32 + "," + pixel / 32)
                .toList();
    }
}
