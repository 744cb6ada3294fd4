package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.RowColourBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Stride;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Way;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.generator.Generator;
import dev.woodgrain.codegen.generator.blocks.Field.Rows;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class RowColourStepsTest {
    private static final int RED = 0x44;

    private final Rig rig;
    private final Sketch sketch;
    private final Field field;

    RowColourStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        field = new Field(sketch);
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "ODD", "FINE"})
    void eachRowHasItsColourUntilAPlainOneIsSet(Rows rows) {
        field.with(rows);
        Playfield stripes = stripes(Layer.PLAYFIELD, field.rows());
        int plain = field.order(block(PlayfieldBlocks.SET_COLOUR, Layer.PLAYFIELD, RED));
        int again = field.order(block(PlayfieldBlocks.SHOW, stripes));
        int other = field.order(block(PlayfieldBlocks.SHOW, sketch.asset(solid("other", field.rows()))));
        Playthrough game = sketch.play();
        assertThat(colours(game.play(2), Layer.PLAYFIELD)).isEqualTo(stripes.colours());

        field.run(game, plain);
        assertThat(colours(game, Layer.PLAYFIELD)).containsOnly(RED);
        field.run(game, again);
        assertThat(colours(game, Layer.PLAYFIELD)).isEqualTo(stripes.colours());
        field.run(game, other);
        assertThat(colours(game, Layer.PLAYFIELD)).containsOnly(RED);
    }

    @ParameterizedTest
    @CsvSource({"PAL60, true, false", "PAL60, true, true", "NTSC, false, false", "NTSC, false, true"})
    void rowColoursSuitTheTelevisionAndAKernelWithoutBlankLines(Television tv, boolean blankLines, boolean scrolled) {
        sketch.withOptions(draft -> {
            draft.television = tv;
            draft.blankLines = blankLines;
        });
        Playfield stripes = stripes(Layer.PLAYFIELD, 14);
        sketch.atStart(block(PlayfieldBlocks.SET_COLOUR, Layer.BACKGROUND, RED));
        if (scrolled) {
            sketch.atStart(block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW));
        }
        Playthrough game = sketch.play();

        for (int row = 0; row < 11; row++) {
            assertThat(game.colourAt(80, field.lineInRow(row)))
                    .isEqualTo(tv.colour(stripes.colours().get(row + (scrolled ? 1 : 0))));
        }
        assertThat(game.colourAt(4, 100)).isEqualTo(tv.colour(RED));
    }

    @ParameterizedTest
    @EnumSource
    void aFadeArrivesOnTimeAndSaysSo(Layer layer) {
        Variable isFading = sketch.flag("is fading");
        Variable arrivals = sketch.number("arrivals");
        int fade = field.order(block(RowColourBlocks.FADE, layer, field.argument(0), field.argument(1)));
        sketch.under(block(RowColourBlocks.WHEN_FADED, layer, change(arrivals, 1)))
                .atStart(
                        block(PlayfieldBlocks.SHOW, sketch.asset(solid("solid", 11))),
                        block(PlayfieldBlocks.SET_COLOUR, layer, 0x82))
                .everyFrame(set(isFading, block(RowColourBlocks.IS_FADING, layer)));
        Playthrough game = sketch.play();

        field.run(game, fade, 0xCE, 24);
        assertThat(colours(game.play(12), layer)).containsOnly(0xC8);
        assertThat(game.variable("is fading")).isEqualTo(1);

        assertThat(game.playUntil("it arrives", 14, () -> game.variable("arrivals") == 1))
                .isGreaterThan(9);
        assertThat(colours(game.play(5), layer)).containsOnly(0xCE);
        assertThat(List.of(game.variable("is fading"), game.variable("arrivals")))
                .containsExactly(0, 1);
    }

    @ParameterizedTest
    @EnumSource
    void rowsFadeInFromOneBrightnessAndOutToOneColour(Layer layer) {
        assumeTrue(rig.isDpcPlus() || layer == Layer.PLAYFIELD);
        Variable arrivals = sketch.number("arrivals");
        Playfield stripes = stripes(layer, 11);
        List<Integer> real = coloursOf(stripes, layer);
        int in = field.order(block(RowColourBlocks.FADE_ROWS, layer, 0x06, 28));
        int out = field.order(block(RowColourBlocks.FADE, layer, 0x00, 14));
        int cancelled =
                field.order(block(RowColourBlocks.FADE_ROWS, layer, 0x06, 28), block(PlayfieldBlocks.SHOW, stripes));
        Playthrough game = sketch.under(block(RowColourBlocks.WHEN_FADED, layer, change(arrivals, 1)))
                .play();

        field.run(game, in);
        assertThat(colours(game, layer)).isEqualTo(withBrightness(real, 6, 6));
        assertThat(colours(game.play(8), layer)).isEqualTo(withBrightness(real, 2, 10));
        assertThat(colours(game.play(22), layer)).isEqualTo(real);
        field.run(game, cancelled);
        assertThat(colours(game, layer)).isEqualTo(real);
        assertThat(game.play(30).variable("arrivals")).isEqualTo(1);

        field.run(game, out);
        assertThat(colours(game.play(8), layer)).isEqualTo(withBrightness(real, 0, 6));
        assertThat(colours(game.play(8), layer)).containsOnly(0);
        assertThat(game.variable("arrivals")).isEqualTo(2);
    }

    @Test
    void rowsFadeInFromAColourThatIsWorkedOut() {
        List<Integer> real = stripes(Layer.PLAYFIELD, 11).colours();
        int in = field.order(block(RowColourBlocks.FADE_ROWS, Layer.PLAYFIELD, field.argument(0), 28));
        Playthrough game = sketch.play();

        for (int brightness : new int[] {0, 8, 14}) {
            field.run(game, in, 0x30 + brightness);
            assertThat(colours(game, Layer.PLAYFIELD)).isEqualTo(withBrightness(real, brightness, brightness));
        }
        assertThat(colours(game.play(30), Layer.PLAYFIELD)).isEqualTo(real);
    }

    @ParameterizedTest
    @CsvSource({
        "PLAYFIELD, true, USUAL",
        "PLAYFIELD, false, USUAL",
        "BACKGROUND, true, USUAL",
        "PLAYFIELD, true, FINE",
        "PLAYFIELD, true, ODD"
    })
    void coloursScrollWithTheirRowsOnlyIfAskedTo(Layer layer, boolean along, Rows rows) {
        assumeTrue(rig.isDpcPlus() || layer == Layer.PLAYFIELD);
        field.with(rows);
        List<Integer> real = coloursOf(stripes(layer, 70), layer);
        boolean isBackground = layer == Layer.BACKGROUND;
        int up = field.order(
                block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW, false, along && !isBackground, isBackground));
        int down = field.order(
                block(ScrollBlocks.SCROLL, Way.DOWN, Stride.ROW, false, along && !isBackground, isBackground));
        Playthrough game = sketch.play();

        for (int top = 1; top <= 40; top++) {
            field.run(game, up);
            assertThat(colours(game, layer)).as("from row %d", top).isEqualTo(from(real, along ? top : 0));
        }
        IntStream.range(0, 43).forEach(time -> field.run(game, down));
        assertThat(colours(game, layer)).isEqualTo(from(real, along ? -3 : 0));
    }

    @ParameterizedTest
    @EnumSource
    void coloursScrollAloneAndStopAtTheEdge(Layer layer) {
        assumeTrue(rig.isDpcPlus() || layer == Layer.PLAYFIELD);
        Playfield stripes = stripes(layer, 14);
        int steps = rig.isDpcPlus() ? 8 : 1;
        int up = field.order(
                block(LoopBlocks.REPEAT, steps, block(RowColourBlocks.SCROLL, layer, Way.UP, Stride.TWO_STEPS, true)));
        int down = field.order(block(LoopBlocks.REPEAT, steps, block(RowColourBlocks.SCROLL, layer, Way.DOWN)));
        Playthrough game = sketch.atStart(block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.CLEAR, 2, 2))
                .play();
        List<String> pixels = field.seen(game);

        for (int top : new int[] {2, 3, 3}) {
            field.run(game, up);
            assertThat(colours(game, layer)).isEqualTo(from(coloursOf(stripes, layer), top));
        }
        IntStream.range(0, 5).forEach(time -> field.run(game, down));
        assertThat(colours(game, layer)).isEqualTo(from(coloursOf(stripes, layer), -2));
        assertThat(field.seen(game)).isEqualTo(pixels);
    }

    @Test
    void aJumpToARowTakesTheColoursAlongAndLetsAFadeGoOn() {
        List<Integer> real = stripes(Layer.PLAYFIELD, 20).colours();
        Playthrough game = sketch.atStart(
                        block(RowColourBlocks.FADE_ROWS, Layer.PLAYFIELD, 0x00, 70), block(ScrollBlocks.GO_TO_ROW, 6))
                .play();

        assertThat(colours(game, Layer.PLAYFIELD)).isEqualTo(withBrightness(from(real, 6), 0, 0));
        assertThat(colours(game.play(70), Layer.PLAYFIELD)).isEqualTo(from(real, 6));
    }

    @Test
    void onDpcPlusColoursCanBeFinerThanTheRowsAndScrollByTwoLines() {
        assumeTrue(rig.isDpcPlus());
        List<Integer> fine = gradient(44);
        sketch.atStart(block(
                PlayfieldBlocks.SHOW,
                sketch.asset(solid("fine", 11).withColours(fine).withBackgroundColours(List.of(RED, 0x84)))));
        int up = field.order(block(RowColourBlocks.SCROLL, Layer.PLAYFIELD, Way.UP));
        Playthrough game = sketch.play();

        for (int steps = 0; steps < 3; steps++) {
            for (int y = 2; y < 170; y++) {
                assertThat(game.colourAt(80, field.lineOf(y))).as("y %d", y).isEqualTo(fine.get((y + 2 * steps) / 4));
                assertThat(game.colourAt(150, field.lineOf(y))).as("y %d", y).isEqualTo(y < 88 ? RED : 0x84);
            }
            field.run(game, up);
        }
    }

    @ParameterizedTest
    @CsvSource({"PLAYER_0, false", "PLAYER_0, true", "PLAYER_1, true"})
    void rowColoursGoWithAColouredPlayerAndWithWhatIsDrawnBelowThem(Sprite player, boolean scrolled) {
        List<Integer> real = stripes(Layer.PLAYFIELD, 14).colours();
        Animation.Frame frame = new Animation.Frame(Picture.of("XX......\nXX......"), 1, List.of(0x0A, 0x06));
        Animation hero = sketch.asset(new Animation(Id.fresh(), "hero", List.of(frame)));
        sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, player, hero),
                block(PlayerBlocks.PLACE, player, 40, 40),
                block(ScoreBlocks.SET_BAR),
                scrolled
                        ? block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW)
                        : block(TextBlocks.SHOW, sketch.asset(Message.of("note", "HELLO"))));
        Playthrough game = sketch.play().play(3);

        assertThat(colours(game, Layer.PLAYFIELD)).isEqualTo(from(real, scrolled ? 1 : 0));
        assertThat(game.boxOf(0x06).y).isEqualTo(game.boxOf(0x0A).y + 2);
    }

    @Test
    void rowColoursSayThatTheyDoNotGoWithPaddles() {
        assumeFalse(rig.isDpcPlus());
        stripes(Layer.PLAYFIELD, 11);
        sketch.everyFrame(set(sketch.number("knob"), block(InputBlocks.PADDLE_POSITION)));

        assertThat(sketch.errors()).singleElement().asString().contains("reads a paddle");
    }

    @Test
    void aRainbowShimmersOrStandsAtItsOffsetAndGivesTheRowsBack() {
        Playfield stripes = stripes(Layer.PLAYFIELD, 11);
        int shimmer = field.order(block(RowColourBlocks.RAINBOW, true));
        int hold = field.order(block(RowColourBlocks.RAINBOW, false, field.argument(0)));
        int stop = field.order(block(RowColourBlocks.STOP_RAINBOW));
        Playthrough game = sketch.play();

        field.run(game, hold, 15);
        List<Integer> held = colours(game, Layer.PLAYFIELD);
        assertThat(held).doesNotHaveDuplicates().isEqualTo(colours(game.play(9), Layer.PLAYFIELD));
        field.run(game, hold, 16);
        assertThat(colours(game, Layer.PLAYFIELD).subList(0, 10)).isEqualTo(held.subList(1, 11));

        field.run(game, shimmer);
        assertThat(colours(game, Layer.PLAYFIELD))
                .doesNotHaveDuplicates()
                .isNotEqualTo(colours(game.play(4), Layer.PLAYFIELD));

        field.run(game, stop);
        assertThat(colours(game, Layer.PLAYFIELD)).isEqualTo(stripes.colours());
        assertThat(field.seen(game)).isEqualTo(stripes.picture().rows());
    }

    @ParameterizedTest
    @EnumSource(names = {"USUAL", "FINEST"})
    void aRainbowNeedsNoRowColours(Rows rows) {
        field.with(rows);
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.asset(solid("solid", field.rows()))),
                        block(RowColourBlocks.RAINBOW))
                .play();

        assertThat(Set.copyOf(colours(game.play(70), Layer.PLAYFIELD))).hasSize(Math.min(16, field.rows()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatTheStandardKernelCannotShowOffersDpcPlus(boolean computedColour) {
        assumeFalse(rig.isDpcPlus());
        stripes(computedColour ? Layer.PLAYFIELD : Layer.BACKGROUND, 11);
        sketch.atStart(
                computedColour
                        ? block(PlayfieldBlocks.SET_COLOUR, Layer.PLAYFIELD, field.argument(0))
                        : block(RowColourBlocks.FADE_ROWS, Layer.BACKGROUND));

        Edit fix = sketch.errors().get(0).fix().orElseThrow();

        assertThat(fix.name()).isEqualTo("Switch to DPC+");
        assertThat(Generator.generate(fix.applyTo(sketch.project())).problems()).isEmpty();
    }

    private List<Integer> colours(Playthrough game, Layer layer) {
        return field.colours(game, layer == Layer.PLAYFIELD ? 80 : 150);
    }

    private List<Integer> from(List<Integer> colours, int top) {
        return IntStream.range(top, top + field.rows())
                .mapToObj(row -> colours.get(Math.floorMod(row, colours.size())))
                .toList();
    }

    /** Shown at the start, with another colour in each row. */
    private Playfield stripes(Layer layer, int rows) {
        Playfield solid = solid("stripes", rows);
        Playfield stripes = sketch.asset(
                layer == Layer.PLAYFIELD
                        ? solid.withColours(gradient(rows))
                        : solid.withBackgroundColours(gradient(rows)));
        sketch.atStart(block(PlayfieldBlocks.SHOW, stripes));
        return stripes;
    }

    private static List<Integer> coloursOf(Playfield playfield, Layer layer) {
        return layer == Layer.PLAYFIELD ? playfield.colours() : playfield.backgroundColours();
    }

    private static List<Integer> gradient(int count) {
        return IntStream.range(0, count)
                .mapToObj(row -> (row % 15 + 1) * 16 + row % 8 * 2)
                .toList();
    }

    private static List<Integer> withBrightness(List<Integer> colours, int least, int most) {
        return colours.stream()
                .map(colour -> (colour & 0xF0) | Math.max(least, Math.min(most, colour & 0x0F)))
                .toList();
    }

    private static Playfield solid(String name, int rows) {
        return new Playfield(Id.fresh(), name, new Picture(Field.picture(rows, (x, y) -> true)));
    }
}
