package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PreviewTest extends WindowTest {
    @Test
    void theKeysPlayOnlyWhileThePreviewHasTheKeyboardAndItSaysSo() throws IOException {
        openBasic(TestGames.JOYSTICK);
        waitForSpriteNear(60);
        assertThat(textOf("#keyboard-state")).startsWith("Click the picture");

        clickOn("#screen").press(KeyCode.RIGHT);
        waitUntil("the sprite moves right", () -> leftEdge() > 66);
        assertThat(textOf("#keyboard-state")).startsWith("You are playing");
        type(KeyCode.ESCAPE);

        int left = leftEdgeAfterAFewFrames();
        assertThat(leftEdgeAfterAFewFrames()).isEqualTo(left);
        assertThat(textOf("#keyboard-state")).startsWith("Click the picture");
    }

    @Test
    void whicheverOfMouseAndKeyboardWasLastTouchedPlays() throws IOException {
        openBasic(TestGames.PADDLE);
        waitForSpriteNear(60);

        pointAt(120);
        waitForSpriteNear(116);
        type(KeyCode.F5, KeyCode.LEFT);
        waitForSpriteNear(10);
        pointAt(80);
        waitForSpriteNear(76);
    }

    @Test
    void theHeightOfTheMouseTurnsPaddle1AndItsRightButtonFiresIt() throws IOException {
        openBasic(TestGames.PADDLE
                .replace("currentpaddle = 0", "currentpaddle = 1")
                .replace(" goto main", " if joy0left then player0x = 20\n goto main"));
        waitForSpriteNear(60);
        Bounds screen = bounds((Node) lookup("#screen").query()).query();

        moveTo(screen.getCenterX(), screen.getMinY() + screen.getHeight() / 4);
        waitForSpriteNear(40);
        moveTo(screen.getCenterX(), screen.getCenterY());
        waitForSpriteNear(90);
        press(MouseButton.SECONDARY);
        waitForSpriteNear(20);
    }

    @Test
    void aClickIsNoPushToTheRightInAGameWithoutPaddles() throws IOException {
        openBasic(TestGames.JOYSTICK);
        waitForSpriteNear(60);
        int before = leftEdgeAfterAFewFrames();

        moveTo("#screen").press(MouseButton.PRIMARY);

        assertThat(leftEdgeAfterAFewFrames()).isEqualTo(before);
    }

    @Test
    void theLeversReachTheGame() throws IOException {
        openBasic(TestGames.JOYSTICK);
        waitForSpriteNear(60);

        clickOn("#reset");
        waitForSpriteNear(20);
        clickOn("#power");
        waitForSpriteNear(60);
        clickOn("#black-and-white");
        waitForSpriteNear(120);
    }

    @Test
    void pauseAndMuteOutlastAnEditWhichStillShows() {
        open(TestGames.robotAt(40));
        waitForSpriteNear(40);
        clickOn("#pause").clickOn("#mute");

        changeTo(TestGames.robotAt(100));
        waitForSpriteNear(100);
        long frame = frameNumber();
        sleep(100).clickOn("#step");

        waitUntil("one more frame has run", () -> frameNumber() == frame + 1);
        assertThat(lookup("#mute").<ToggleButton>query().isSelected()).isTrue();
        assertThat(textOf("#paused")).isEqualTo("Paused at frame " + (frame + 1));
    }

    @Test
    void afterABadEditTheLastGoodGamePlaysOnMarkedOutOfDate() {
        open(TestGames.robotAt(40));
        waitForSpriteNear(40);

        changeTo(TestGames.broken());
        waitUntil("the preview is marked", () -> textOf("#out-of-date").startsWith("Out of date"));

        assertThat(leftEdgeAfterAFewFrames()).isBetween(37, 43);
        clickOn(".problem");
        assertThat(window.document().selectedBlock().get())
                .contains(TestGames.lastBlockOf(window.document().project()).id());
        push(KeyCode.SHORTCUT, KeyCode.Z);
        waitUntil("the mark goes", () -> textOf("#out-of-date").isEmpty());
    }

    @Test
    void anEndlessLoopIsReportedAndCanBeEditedAway() throws IOException {
        openBasic(TestGames.doing("spin\n goto spin"));
        waitUntil("the loop is reported", () -> textOf("#trouble").contains("stopped drawing"));

        open(TestGames.robotAt(40));

        waitForSpriteNear(40);
    }

    @Test
    void anyRomPlaysUntilItIsEjectedAndLeavesTheDocumentAlone() throws IOException {
        open(TestGames.robotAt(100));
        Path rom = Files.write(folder.resolve("OTHER.A26"), TestGames.romOf(TestGames.JOYSTICK));
        user.willPick(rom);

        clickOn("#open");
        waitForSpriteNear(60);
        clickOn("#eject");

        waitForSpriteNear(100);
    }

    @Test
    void thePictureIsFourByThreeWithHardEdgesAndCanBeSaved() throws IOException {
        openBasic(TestGames.JOYSTICK);
        waitForSpriteNear(60);
        leftEdgeAfterAFewFrames();
        Image[] shown = new Image[1];
        interact(() -> shown[0] = lookup("#screen").<Node>query().snapshot(null, null));
        user.willPick(folder.resolve("shot"));

        clickOn("#screenshot");

        assertThat(shown[0].getWidth() / shown[0].getHeight()).isBetween(1.33, 1.34);
        assertThat(coloursOf(shown[0])).hasSize(2);
        assertThat(ImageIO.read(folder.resolve("shot.png").toFile()).getWidth()).isEqualTo(640);
    }

    @Test
    void aKeyThatTheUserChoosesPlays() throws IOException {
        openBasic(TestGames.JOYSTICK);
        waitForSpriteNear(60);

        clickOn("#game-menu")
                .clickOn("Choose the keys…")
                .clickOn("#key-p0_left")
                .type(KeyCode.D);
        assertThat(textOf("#key-p1_right")).isEqualTo("←");
        clickOn("Done").clickOn("#screen").press(KeyCode.D);

        waitUntil("the sprite moves left", () -> leftEdge() < 54);
    }

    @Test
    void theChosenTelevisionGivesThePictureItsColoursAndItsHeight() throws IOException {
        openBasic(TestGames.doing(" COLUBK = $44"));
        waitUntil("the sky is NTSC's", () -> shows(Tv.NTSC, 228));
        clickOn("#game-menu")
                .clickOn("Television")
                .moveTo("Whichever the game is made for")
                .clickOn("PAL60");
        waitUntil("the sky is PAL's, at 60 Hz", () -> shows(Tv.PAL60, 228));
        clickOn("#game-menu")
                .clickOn("Television")
                .moveTo("Whichever the game is made for")
                .clickOn("PAL");
        waitUntil("the picture is PAL's", () -> shows(Tv.PAL, 274));
    }

    private boolean shows(Tv tv, int rows) {
        return picture()
                .filter(picture -> picture.height() == rows && (picture.argbAt(8, 60) & 0xFFFFFF) == tv.rgb(0x44))
                .isPresent();
    }

    private void pointAt(int column) {
        Bounds screen = bounds((Node) lookup("#screen").query()).query();
        moveTo(screen.getMinX() + screen.getWidth() * column / 160, screen.getCenterY());
    }

    private int leftEdgeAfterAFewFrames() {
        long now = frameNumber();
        waitUntil("the game runs on", () -> frameNumber() > now + 6);
        return leftEdge();
    }

    private static Set<Integer> coloursOf(Image image) {
        Set<Integer> colours = new HashSet<>();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                colours.add(image.getPixelReader().getArgb(x, y));
            }
        }
        return colours;
    }
}
