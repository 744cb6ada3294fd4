package dev.woodgrain.ide.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.TestGames;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;

class RunningGameTest {
    private final Hands hands = new Hands();
    private RunningGame game;

    @Test
    void aTapBetweenTwoFramesStillCounts() throws UnknownCartridgeException {
        start(TestGames.JOYSTICK);
        int before = leftEdge();

        hands.hold(Control.P0_RIGHT, true);
        hands.hold(Control.P0_RIGHT, false);
        play(4);

        assertThat(leftEdge()).isEqualTo(before + 1);
    }

    @Test
    void aPaddlesPlayerSitsUnderThePointerAllTheWayAcross() throws UnknownCartridgeException {
        start(TestGames.PADDLE);
        hands.plug(Port.LEFT, Controller.PADDLES);

        for (int pointer = 6; pointer <= 154; pointer += 4) {
            hands.turnPaddle(0, PaddleKnob.kilohmsAcross(pointer / 160.0));
            play(3);
            assertThat(leftEdge() + 4).isCloseTo(pointer, within(3));
        }
    }

    @Test
    void theBlendSteadiesASpriteThatFlickers() throws UnknownCartridgeException {
        start(TestGames.doing(" a = a + 1 : if a{0} then COLUP0 = 0"));
        Picture blended = game.picture(true);
        Picture raw = game.picture(false);

        play(1);

        assertThat(Photo.png(game.picture(true))).isEqualTo(Photo.png(blended));
        assertThat(TestGames.leftEdgeIn(blended)).isPresent();
        assertThat(Photo.png(game.picture(false))).isNotEqualTo(Photo.png(raw));
    }

    @Test
    void aSoundGameHasNoTrouble() throws UnknownCartridgeException {
        start(TestGames.JOYSTICK);

        assertThat(game.picture(true).trouble()).isEmpty();
    }

    @Test
    void anEndlessLoopIsReported() throws UnknownCartridgeException {
        start("spin\n goto spin\n");
        play(20);

        assertThat(game.picture(true).trouble().orElseThrow()).contains("stopped drawing");
    }

    @Test
    void aFrameThatTakesTooLongIsReportedWithItsScanlines() throws UnknownCartridgeException {
        start(TestGames.doing(" for a = 1 to 200 : b = b + a : next"));

        assertThat(game.picture(true).trouble().orElseThrow()).containsPattern("took \\d+ scanlines instead of 262");
    }

    @Test
    void aJamIsReportedWithItsAddress() throws UnknownCartridgeException {
        start(" asm\n .byte $02\nend\n");

        assertThat(game.picture(true).trouble().orElseThrow()).containsPattern("\\$[0-9A-Fa-f]{4}");
    }

    @Test
    void aFilmPlaysAtTheGamesSpeedWithItsColours() throws UnknownCartridgeException, IOException {
        start(TestGames.doing(" COLUBK = a : a = a + 2"));
        Film film = new Film();
        Picture last = null;
        for (int frame = 0; frame < 5; frame++) {
            play(1);
            last = game.picture(true);
            film.add(last);
        }

        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        gif.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(film.gif())));
        int hundredths = 0;
        for (int i = 0; i < gif.getNumImages(true); i++) {
            IIOMetadataNode tree = (IIOMetadataNode) gif.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            hundredths += Integer.parseInt(((IIOMetadataNode)
                            tree.getElementsByTagName("GraphicControlExtension").item(0))
                    .getAttribute("delayTime"));
        }

        assertThat(hundredths).isEqualTo(10);
        BufferedImage photo = ImageIO.read(new ByteArrayInputStream(Photo.png(last)));
        assertThat(pixelsOf(gif.read(2))).isEqualTo(pixelsOf(photo));
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private void start(String basic) throws UnknownCartridgeException {
        game = new RunningGame(
                new Cartridge(TestGames.romOf(basic), Optional.of(Tv.NTSC), false),
                hands,
                Optional.empty(),
                Optional.empty());
        play(8);
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            game.runFrame();
        }
    }

    private int leftEdge() {
        return TestGames.leftEdgeIn(game.picture(false)).orElseThrow();
    }
}
