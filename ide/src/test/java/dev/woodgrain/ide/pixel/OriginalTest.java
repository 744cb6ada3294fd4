package dev.woodgrain.ide.pixel;

import static dev.woodgrain.ide.pixel.EaselTest.drawing;
import static java.awt.image.BufferedImage.TYPE_BYTE_BINARY;
import static java.awt.image.BufferedImage.TYPE_BYTE_GRAY;
import static java.awt.image.BufferedImage.TYPE_BYTE_INDEXED;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;
import static java.awt.image.BufferedImage.TYPE_USHORT_GRAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.woodgrain.ide.files.FileFault;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OriginalTest {
    private static final ImportTarget SPRITE = new ImportTarget(List.of(8, 16), 128, 255);
    private static final Drawing ARROW =
            drawing("...X.... ..XXX... .XXXXX.. ...X.... ...X.... ...X.... ..X.X... ........");
    private static final int WHITE = 0xFFFFFFFF;
    private static final int BLACK = 0xFF000000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            ints = {TYPE_INT_ARGB, TYPE_INT_RGB, TYPE_BYTE_INDEXED, TYPE_BYTE_GRAY, TYPE_USHORT_GRAY, TYPE_BYTE_BINARY})
    void everyKindOfPngGivesTheSamePictureAtAnyEnlargementOnEitherPaper(int type) throws Exception {
        for (int scale : List.of(1, 5)) {
            assertThat(imported(painted(ARROW, scale, type, BLACK, WHITE))).containsExactly(ARROW);
            assertThat(imported(painted(ARROW, scale, type, WHITE, BLACK))).containsExactly(ARROW);
        }
    }

    @Test
    void anExportedSheetComesBackWithItsFramesAndColours() throws Exception {
        Drawing first = drawing("X......X .XXXXXX.", 0x44, 0x9C);
        Drawing second = drawing("XXXXXXXX ...XX...", 0xC6, 0x1E);
        Path file = Files.write(
                folder.resolve("my sheet é.PNG"),
                Bitmap.sheet(List.of(first, second), 0).png());

        assertThat(imported(file)).containsExactly(first, second);
    }

    @Test
    void aSquareOfSixteenIsOneWideFrameAndANarrowPictureIsNotStretched() throws Exception {
        Drawing wide = ARROW.scaled(16, 16).with(Set.of(new Pixel(1, 1)), true);
        Drawing narrow = ARROW.cropped(6, 7);

        assertThat(imported(painted(wide, 1, TYPE_INT_ARGB, BLACK, 0))).containsExactly(wide);
        assertThat(imported(painted(narrow, 3, TYPE_INT_ARGB, BLACK, 0))).containsExactly(narrow.cropped(8, 7));
    }

    @Test
    void aLargePictureShrinksToTheTarget() throws Exception {
        Drawing rough = ARROW.scaled(203, 203);

        assertThat(imported(painted(rough, 1, TYPE_INT_RGB, BLACK, WHITE))).containsExactly(ARROW);
    }

    @Test
    void aGridIsCutRowByRowWithoutItsBlankEnd() throws Exception {
        Drawing grid = drawing("X........X...... ..X.............");
        Original original = Original.read(painted(grid, 1, TYPE_INT_ARGB, WHITE, 0));

        assertThat(original.fitted(new Fit(2, 2, 8, 1, false, false), 255).frames())
                .containsExactly(drawing("X......."), drawing(".X......"), drawing("..X....."));
        assertThat(original.fitted(new Fit(2, 2, 8, 1, true, false), 1).frames())
                .containsExactly(drawing(".XXXXXXX"));
    }

    @Test
    void asepriteSaysWhereTheFramesAreAndHowLongTheyStay() throws Exception {
        Path sheet = painted(drawing("X........ ......... .......X."), 1, TYPE_INT_ARGB, WHITE, 0);
        Path data = Files.writeString(folder.resolve("picture.json"), """
                {"frames": {"b": {"frame": {"x": 0, "y": 2, "w": 8, "h": 1}, "duration": 100},
                            "a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 1}, "duration": 500}}}""");
        Original original = Original.read(sheet);

        assertThat(original.fitted(original.guess(SPRITE), 255).timed())
                .containsExactly(new Frame(drawing(".......X"), 6), new Frame(drawing("X......."), 30));
        Files.writeString(data, "{\"frames\": [{}]}");
        assertThatThrownBy(() -> Original.read(sheet)).hasMessageContaining("picture.json lies beside it");
    }

    @Test
    void whatIsNoPngOrIsCutOffOrIsTooLargeIsRefusedWithItsCause() throws Exception {
        byte[] whole = Bitmap.sheet(List.of(ARROW), 0).png();
        Path file = folder.resolve("bad.png");
        for (byte[] bytes :
                List.of(new byte[0], "GIF89a and so on".getBytes(StandardCharsets.UTF_8), Arrays.copyOf(whole, 50))) {
            Files.write(file, bytes);
            assertThatThrownBy(() -> Original.read(file)).hasMessageContaining("not a PNG picture, or it is damaged");
        }
        ImageIO.write(new BufferedImage(5000, 1, TYPE_BYTE_BINARY), "png", file.toFile());
        assertThatThrownBy(() -> Original.read(file)).hasMessageContaining("5,000 × 1 pixels, and the limit is 4,096");
    }

    @Test
    void aSpriteFileGivesAFrameForEachBlockWithItsDoubledRowsHalved() throws Exception {
        Path file = Files.writeString(folder.resolve("run.SPR"), """
                \uFEFF player0:
                 %11000000
                 %11000000 ; head
                 %00000001
                 %00000001
                end

                 Player0Color:
                 $44
                 $44
                 $C6
                end
                 player1:
                 %00011000
                 %00011000
                end
                """.replace("\n", "\r\n"));

        assertThat(imported(file))
                .containsExactly(drawing("XX...... .......X", 0x44, 0xC6), drawing("...XX... ........", 0x0E, 0x0E));
        Files.writeString(file, " player0:\n %1100\nend");
        assertThatThrownBy(() -> Original.read(file)).hasMessageContaining("Line 2 is not a row");
    }

    private Path painted(Drawing drawing, int scale, int type, int ink, int paper) throws IOException {
        BufferedImage image = new BufferedImage(drawing.width() * scale, drawing.height() * scale, type);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, drawing.isLit(new Pixel(x / scale, y / scale)) ? ink : paper);
            }
        }
        Path file = folder.resolve("picture.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private static List<Drawing> imported(Path file) throws FileFault {
        Original original = Original.read(file);
        return original.fitted(original.guess(SPRITE), SPRITE.mostFrames()).frames();
    }
}
