package dev.woodgrain.ide.pixel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.ide.layout.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A picture is written on one line here, with a space between its rows. */
class EaselTest {
    private final List<Deed> deeds = new ArrayList<>();
    private Easel easel;

    @ParameterizedTest
    @CsvSource(textBlock = """
            PENCIL,    false, XX... ..X.. ...XX
            LINE,      false, X.... .XX.. ...XX
            RECTANGLE, false, XXXXX X...X XXXXX
            RECTANGLE, true,  XXXXX XXXXX XXXXX
            ELLIPSE,   false, .XXX. X...X .XXX.
            ELLIPSE,   true,  .XXX. XXXXX .XXX.
            """)
    void aStrokeIsOneStep(Tool tool, boolean solid, String expected) {
        start("..... ..... .....");

        stroke(new Brush(tool, solid, false, false, OptionalInt.empty()), 0, 0, 1, 0, 3, 2, 4, 2);

        assertThat(shown()).isEqualTo(expected);
        assertThat(deeds).containsExactly(Deed.DRAW);
    }

    @Test
    void aStrokeShowsAsItGoesAndCanBeGivenUp() {
        start("... ...");
        easel.press(Brush.of(Tool.LINE), new Pixel(0, 0), false);
        easel.dragTo(new Pixel(900, 0));
        assertThat(shown()).isEqualTo("XXX ...");

        easel.cancel();
        easel.release();

        assertThat(shown()).isEqualTo("... ...");
        assertThat(deeds).isEmpty();
    }

    @Test
    void theEraserTheOtherButtonAndAClickOfThePencilAllErase() {
        start("XXXXXX");
        stroke(Brush.of(Tool.ERASER), 0, 0, 1, 0);
        stroke(Brush.of(Tool.PENCIL), 5, 0);
        easel.press(Brush.of(Tool.LINE), new Pixel(3, 0), true);
        easel.release();

        assertThat(shown()).isEqualTo("..X.X.");
    }

    @Test
    void fillingStopsAtDiagonalWalls() {
        start("..X. .X.. X...");
        stroke(Brush.of(Tool.FILL), 0, 0);

        assertThat(shown()).isEqualTo("XXX. XX.. X...");
    }

    @Test
    void mirrorsDrawInEveryCorner() {
        start(".... .... ....");
        stroke(new Brush(Tool.PENCIL, false, true, true, OptionalInt.empty()), 0, 0);

        assertThat(shown()).isEqualTo("X..X .... X..X");
    }

    @Test
    void aSelectionPassesOverOtherPixelsAndTheEdgeWithoutLoss() {
        start("X..X. X....");
        stroke(Brush.of(Tool.SELECT), 0, 0, 1, 1);
        assertThat(deeds).isEmpty();

        stroke(Brush.of(Tool.SELECT), 0, 0, 3, 0);
        assertThat(shown()).isEqualTo("...X. ...X.");
        easel.shift(2, 0);
        easel.shift(-4, 0);

        assertThat(shown()).isEqualTo(".X.X. .X...");
    }

    @Test
    void theLassoAndTheEllipseSelectWhatTheyShutIn() {
        start("XXXXX XXXXX XXXXX XXXXX XXXXX");
        stroke(Brush.of(Tool.LASSO), 0, 0, 4, 0, 0, 4);
        easel.clear();
        assertThat(shown()).isEqualTo("..... ....X ...XX ..XXX .XXXX");

        easel.cancel();
        stroke(Brush.of(Tool.SELECT_ELLIPSE), 2, 2, 4, 4);
        easel.invert();
        assertThat(shown()).isEqualTo("..... ....X ....X ..... .XX.X");
    }

    @Test
    void aSelectionFlipsInItsOwnBox() {
        start("X...X .....");
        stroke(Brush.of(Tool.SELECT), 0, 0, 2, 1);
        easel.flipAcross();
        easel.flipDown();

        assertThat(shown()).isEqualTo("....X ..X..");
    }

    @Test
    void theWholePictureWrapsAndTakesItsColoursAlong() {
        start("X.. ... ...", 2, 4, 6);
        easel.shift(-1, 1);
        assertThat(easel.drawing()).isEqualTo(drawing("... ..X ...", 6, 2, 4));

        easel.flipDown();
        easel.flipAcross();
        assertThat(easel.drawing()).isEqualTo(drawing("... X.. ...", 4, 2, 6));
    }

    @Test
    void aBrushWithAColourGivesItToItsRowsAndRecoloursBeforeItErases() {
        Brush brush = new Brush(Tool.PENCIL, false, false, false, OptionalInt.of(8));
        start("X. .. ..", 2, 2, 2);
        stroke(brush, 0, 2, 1, 2);
        stroke(brush, 0, 0);
        assertThat(easel.drawing()).isEqualTo(drawing("X. .. XX", 8, 2, 8));

        stroke(brush, 0, 0);
        assertThat(shown()).isEqualTo(".. .. XX");
    }

    @Test
    void aStrokeAlongTheStripColoursRows() {
        start("X X X X", 2, 2, 2, 2);
        easel.pressBand(Layer.PIXELS, 2, 8);
        easel.dragToBand(1);
        easel.release();

        assertThat(easel.drawing().colours()).containsExactly(2, 8, 8, 2);
        assertThat(deeds).containsExactly(Deed.COLOUR);
    }

    @Test
    void aWholePictureIsPastedWithItsColoursAndAPartLiesOverWhatIsThere() {
        start("X.. .X.", 2, 4);
        String whole = PictureText.write(easel.copy());
        start("..X ..X", 8, 8);

        easel.paste(PictureText.read(whole).orElseThrow());
        assertThat(easel.drawing()).isEqualTo(drawing("X.. .X.", 2, 4));
        easel.paste(PictureText.read(" player0:\r\n %01\r\nend\r\n").orElseThrow());
        easel.shift(1, 1);

        assertThat(shown()).isEqualTo("X.. .XX");
        assertThat(PictureText.read("no pixels here")).isEmpty();
    }

    @Test
    void undoDropsTheSelection() {
        start("X.");
        easel.selectAll();
        easel.show(drawing(".X"));

        assertThat(easel.selected()).isEmpty();
    }

    @Test
    void aDrawingIsCroppedOrScaledWithItsColours() {
        assertThat(drawing("X. .X", 2, 4).cropped(3, 3)).isEqualTo(drawing("X.. .X. ...", 2, 4, 4));
        assertThat(drawing("X. .X", 2, 4).scaled(4, 4)).isEqualTo(drawing("XX.. XX.. ..XX ..XX", 2, 2, 4, 4));
    }

    @Test
    void aPlanFindsEachPixelWhereItPutItEvenInStripsOfOtherHeights() {
        Medium medium = Medium.of(4, 8).withStrips(List.of(8.0, 16.0));
        Plan plan = Plan.of(drawing("XX XX XX XX"), medium).fittedIn(new Area(0, 0, 300, 320));

        assertThat(plan.pixelWidth() / plan.pixelHeight()).isCloseTo(4 * 1.9 / 8, within(1e-9));
        for (Pixel pixel : List.of(new Pixel(0, 3), new Pixel(1, 0), new Pixel(1, 1))) {
            Area area = plan.areaOf(pixel);
            assertThat(plan.pixelAt(area.middleX(), area.middleY())).isEqualTo(pixel);
        }
        assertThat(plan.areaOf(new Pixel(1, 1)).bottom()).isEqualTo(320);
    }

    static Drawing drawing(String rows, Integer... colours) {
        return Drawing.of(new Picture(List.of(rows.split(" "))), List.of(colours));
    }

    private void start(String rows, Integer... colours) {
        easel = new Easel(drawing(rows, colours), (deed, changed) -> deeds.add(deed));
    }

    private void stroke(Brush brush, int... xsAndYs) {
        easel.press(brush, new Pixel(xsAndYs[0], xsAndYs[1]), false);
        for (int i = 2; i < xsAndYs.length; i += 2) {
            easel.dragTo(new Pixel(xsAndYs[i], xsAndYs[i + 1]));
        }
        easel.release();
    }

    private String shown() {
        return String.join(" ", easel.drawing().picture().rows());
    }
}
