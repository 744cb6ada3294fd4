package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks.Element;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreDigits.Font;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.generator.screens.ScoreFonts;
import dev.woodgrain.codegen.play.Noise;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Controller;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class ScoreLookTest {
    private static final int GREY = 0x0C;
    private static final int RED = 0x44;
    private static final int BLUE = 0x84;
    private static final int TOP_OF_STRIP = 212;
    private static final ScoreStyle TINY = inFont(Font.TINY);

    private final Sketch sketch;
    private Sight sight;

    ScoreLookTest(Rig rig) {
        sketch = new Sketch(rig);
    }

    @ParameterizedTest
    @EnumSource(value = Font.class, names = "DEFAULT", mode = EnumSource.Mode.EXCLUDE)
    void eachFontShowsAllItsDigits(Font font) {
        Playthrough game =
                play(inFont(font), block(ScoreBlocks.SET, 102345), waitFrames(1), block(ScoreBlocks.SET, 678990));

        assertThat(sight.score(GREY, font)).isEqualTo("102345");
        game.play(1);
        assertThat(sight.score(GREY, font)).isEqualTo("678990");
    }

    @Test
    void redrawnDigitsShowEveryPixelToTheirEdges() {
        Random random = new Random(6);
        List<Picture> glyphs =
                Stream.generate(() -> Noise.picture(8, 8, random)).limit(16).toList();
        play(
                ScoreStyle.USUAL.withDigits(ScoreDigits.USUAL.withRedrawn(Font.DEFAULT, glyphs)),
                block(ScoreBlocks.SET, 918273));

        assertThat(sight.score(GREY, glyphs, TOP_OF_STRIP)).isEqualTo("918273");
    }

    @Test
    void besideBarsRedrawnDigitsNeedOnlyTheirLeftmostColumnBlank() {
        Random random = new Random(7);
        List<Picture> glyphs = Stream.generate(() -> new Picture(Noise.picture(7, 8, random).rows().stream()
                        .map("."::concat)
                        .toList()))
                .limit(16)
                .toList();
        play(
                ScoreStyle.USUAL
                        .withDigits(ScoreDigits.USUAL.withRedrawn(Font.DEFAULT, glyphs))
                        .withBars(new ScoreStyle.Bars(1, 1)),
                block(ScoreBlocks.SET, 918273));

        assertThat(sight.score(GREY, glyphs, TOP_OF_STRIP)).isEqualTo("918273");
    }

    @Test
    void theExtraGlyphsAreDigitsTenToFifteen() {
        play(
                TINY.withDigits(TINY.digits().withExtraGlyphs(true)),
                block(ScoreBlocks.SET_DIGIT, 1, 10),
                block(ScoreBlocks.SET_DIGIT, 6, 14),
                block(ScoreBlocks.CHANGE_DIGIT, 6, 5));

        assertThat(sight.score(GREY, Font.TINY)).isEqualTo("A0000F");
    }

    @Test
    void aBlockSwitchesBetweenTheTwoFontsAtOnce() {
        Playthrough game = play(
                TINY.withDigits(TINY.digits().withSecond(Optional.of(Font.WHIMSEY))),
                block(ScoreBlocks.SET, 987654),
                block(ScoreBlocks.SET_FONT, ScoreBlocks.Font.SECOND),
                waitFrames(1),
                block(ScoreBlocks.SET_FONT, ScoreBlocks.Font.FIRST));

        assertThat(sight.score(GREY, Font.WHIMSEY)).isEqualTo("987654");
        game.play(1);
        assertThat(sight.score(GREY, Font.TINY)).isEqualTo("987654");
    }

    @Test
    void fivePlacesLeaveTheFirstBlankAndPaddingLowersThem() {
        play(TINY, block(ScoreBlocks.SET, 123456));
        int top = sight.boxInStrip(GREY).y;
        Project padded = TINY.withPlaces(5).withPadding(2).putInto(sketch.project());
        sight = new Sight(Playthrough.of(padded, Controller.JOYSTICK));

        assertThat(sight.score(GREY, Font.TINY)).isEqualTo(" 23456");
        assertThat(sight.boxInStrip(GREY).y).isEqualTo(top + 2);
    }

    @Test
    void theBackgroundFollowsTheScreenUnlessItIsSet() {
        Playthrough game = play(
                TINY,
                block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, BLUE),
                block(ScoreBlocks.SET, 1));

        assertThat(game.play(1).colourAt(20, sight.boxInStrip(GREY).y)).isEqualTo(BLUE);
    }

    @Test
    void aBackgroundFromTheTabOrABlockStaysInTheStrip() {
        Playthrough game = play(
                ScoreStyle.USUAL.withColours(ScoreStyle.Colours.USUAL
                        .withBackground(OptionalInt.of(BLUE))
                        .withDigits(0x1C)),
                waitFrames(1),
                block(ScoreBlocks.SET_BACKGROUND, RED));

        assertThat(sight.boxInStrip(BLUE).contains(sight.boxInStrip(0x1C))).isTrue();
        game.play(2);
        assertThat(sight.boxInStrip(RED).width).isEqualTo(160);
        assertThat(sight.score(0x1C, Font.DEFAULT)).isEqualTo("000000");
        assertThat(game.boxOf(RED).isEmpty()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void linesAreShadedOrTakeTheirOwnColours(boolean own) {
        List<Integer> lines = own
                ? List.of(0x12, 0x24, 0x36, 0x48, 0x5A, 0x6C, 0x7E, 0x82)
                : List.of(0x4E, 0x4C, 0x4C, 0x4A, 0x4A, 0x48, 0x48, 0x46);
        ScoreStyle.Colours colours = ScoreStyle.Colours.USUAL.withDigits(0x4E);
        play(
                ScoreStyle.USUAL.withColours(own ? colours.withLines(lines) : colours.withShaded(true)),
                block(ScoreBlocks.SET, 123456));
        int top = sight.boxInStrip(lines.get(0)).y;

        for (int row = 0; row < lines.size(); row++) {
            assertThat(sight.picture(lines.get(row), new Rectangle(60, top + row, 48, 1))
                            .rows())
                    .containsExactly(rowOf(row, 1, 2, 3, 4, 5, 6));
        }
    }

    @Test
    void barsFromTheTabStandBesideOwnDigitsInTheirColour() {
        play(
                TINY.withBars(new ScoreStyle.Bars(0b1000_0101, 0b1000_0010))
                        .withColours(ScoreStyle.Colours.USUAL.withDigits(RED)),
                block(ScoreBlocks.SET, 135790));
        Rectangle all = sight.boxInStrip(RED);

        assertThat(sight.score(RED, Font.TINY)).isEqualTo("135790");
        assertThat(sight.picture(RED, new Rectangle(16, all.y, 32, 8)).rows())
                .containsOnly("XXXX................XXXX....XXXX");
        assertThat(sight.picture(RED, new Rectangle(112, all.y, 32, 8)).rows())
                .containsOnly("....XXXX....................XXXX");
        assertThat(all.height).isEqualTo(8);
    }

    @Test
    void theColourCanBeChangedAndFaded() {
        Variable heard = sketch.number("heard");
        sketch.under(block(ScoreBlocks.WHEN_FADED, change(heard, 1)));
        Playthrough game = play(
                ScoreStyle.USUAL,
                block(ScoreBlocks.CHANGE_COLOUR, Element.SCORE, 0x12),
                block(ScoreBlocks.SET_BAR, ScoreBlocks.Bar.LEFT, ScoreBlocks.Gauge.LIVES, 1),
                block(ScoreBlocks.CHANGE_COLOUR, Element.BARS, -2),
                waitFrames(1),
                block(ScoreBlocks.FADE, RED, 10));

        assertThat(sight.score(0x1E, Font.DEFAULT)).isEqualTo("000000");
        assertThat(sight.boxInStrip(0x0A).width).isEqualTo(4);
        assertThat(game.playUntil("it is red", 12, () -> !sight.boxInStrip(RED).isEmpty()))
                .isGreaterThan(6);
        assertThat(game.play(12).variable("heard")).isEqualTo(1);
    }

    private Playthrough play(ScoreStyle style, Block... blocks) {
        sketch.asset(style);
        sight = new Sight(sketch.atStart(blocks).play());
        return sight.game();
    }

    private static String rowOf(int row, int... digits) {
        return IntStream.of(digits)
                .mapToObj(digit ->
                        ScoreFonts.original(Font.DEFAULT).get(digit).rows().get(row))
                .collect(Collectors.joining());
    }

    private static ScoreStyle inFont(Font font) {
        return ScoreStyle.USUAL.withDigits(ScoreDigits.USUAL.withFont(font));
    }
}
