package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Pixel;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OptionsTabTest extends TabTest {
    private static final int GREEN = 0xC8;

    @Test
    void moreRowsAreFinerInTheGameAndRuleOutWhatHasNoSuperchip() {
        openWithOnePixel();
        waitForPixelOf(15);

        fillIn(reveal("#options-rows"), "23");

        waitForPixelOf(7);
        assertThat(last(Playfield.class).picture().height()).isEqualTo(23);
        assertThat(Stream.of("#options-cartridge-2", "#options-superchip-2")).allMatch(this::isDisabled);
        assertThat(Stream.of("#options-cartridge-3", "#options-superchip-1")).noneMatch(this::isDisabled);

        clickOn(reveal("#options-blank-lines"));
        waitForPixelOf(8);
    }

    @Test
    void switchingTheKernelConvertsThePlayfieldsAndIsOneUndo() {
        openWithOnePixel();
        clickOn(reveal("#options-kernel-1")).clickOn(reveal("#options-rescale"));
        fillIn("#options-rows", "88");
        waitForPixelOf(16);
        assertThat(Stream.of("#options-television-1", "#options-left-port-2")).allMatch(this::isDisabled);
        Project fine = project();

        clickOn(reveal("#options-kernel-0"));

        waitForPixelOf(15);
        assertThat(last(Playfield.class).picture().height()).isEqualTo(22);
        undo();
        assertThat(project()).isEqualTo(fine);
    }

    @Test
    void aPalGameHasTheColoursThatLookMostLikeItsOwn() {
        openWithOnePixel();

        for (Television television : List.of(Television.PAL, Television.PAL60)) {
            clickOn(reveal(television == Television.PAL ? "#options-television-1" : "#options-television-2"));
            Tv tv = Tv.valueOf(television.name());
            int green = tv.rgb(television.colour(GREEN));
            waitForPicture(
                    "the pixel is green on " + tv,
                    picture -> picture.height() > Tv.NTSC.scanlines() == (tv == Tv.PAL)
                            && IntStream.range(0, picture.height())
                                    .anyMatch(y -> (picture.argbAt(PlayfieldGrid.leftOf(5), y) & 0xFFFFFF) == green));
            assertThat(green >> 8 & 0xFF).isGreaterThan(green >> 16 & 0xFF).isGreaterThan(green & 0xFF);
        }
    }

    @Test
    void aPortGetsTheKeypadThatTheBlocksReadUnlessItIsGivenSomethingElse() {
        openWithOnePixel();
        List<Block> showing = project().stacks().get(0).blocks();
        Block waitForKey = LoopBlocks.WAIT_UNTIL
                .create(project())
                .withInput(LoopBlocks.CONDITION.key(), KeypadBlocks.ANY_KEY.create(project()));
        startWith(waitForKey, showing.get(1), showing.get(2));
        waitForPicture("the game waits", picture -> extentOf(GREEN, picture).isEmpty());

        // As on the console, the lines that a joystick leaves open read as keys held down.
        clickOn(reveal("#options-left-port-1"));
        waitForPixelOf(15);

        undo();
        waitForPicture("it waits again", picture -> extentOf(GREEN, picture).isEmpty());
        type(KeyCode.F5).press(KeyCode.DIGIT1);
        waitForPixelOf(15);
    }

    @Test
    void aGameThatRollsCanBeMadeToSlowDownInstead() {
        openWithOnePixel();
        Block work = LoopBlocks.REPEAT
                .create(project())
                .withField(LoopBlocks.TIMES.key(), "250")
                .withBody(LoopBlocks.DO.key(), List.of(ScoreBlocks.CHANGE.create(project())));
        startWith(Trial.forEver(project(), List.of(work, Trial.waiting(project(), 1))));
        waitForPicture("it rolls", picture -> picture.trouble().isPresent());

        clickOn(reveal("#options-steady"));

        waitForPicture(
                "it holds",
                picture -> picture.frameNumber() > 20 && picture.trouble().isEmpty());
    }

    @Test
    void theVersionIsCountedUpWhenAChangedGameIsSaved() throws IOException {
        openWithOnePixel();
        fillIn("#options-version", "1.09");
        clickOn("#options-counts-saves");

        user.willPick(folder.resolve("counted.woodgrain"));
        push(KeyCode.CONTROL, KeyCode.S).push(KeyCode.CONTROL, KeyCode.S);

        assertThat(ProjectFiles.read(folder.resolve("counted.woodgrain"))
                        .options()
                        .about()
                        .version())
                .isEqualTo("1.10");
    }

    private void openWithOnePixel() {
        Playfield dot =
                new Playfield(Id.fresh(), "dot", Drawing.pictureOf(Playfield.WIDTH, 11, new Pixel(5, 3)::equals));
        open(Project.EMPTY.withAssets(List.of(dot)));
        startWith(
                PlayfieldBlocks.SHOW.create(project()),
                PlayfieldBlocks.SET_COLOUR
                        .create(project())
                        .withField(PlayfieldBlocks.LAYER.key(), PlayfieldBlocks.Layer.PLAYFIELD.stored())
                        .withField(PlayfieldBlocks.COLOUR.key(), Integer.toString(GREEN)));
        showTab(TabKind.OPTIONS);
    }

    private void waitForPixelOf(int scanlines) {
        waitForPicture(
                "the pixel is " + scanlines + " lines high",
                picture -> extentOf(GREEN, picture)
                        .filter(pixel -> pixel.getHeight() == scanlines)
                        .isPresent());
    }

    private String reveal(String id) {
        ScrollPane page = lookup("#options").query();
        Node control = lookup(id).query();
        interact(() -> {
            Scrolling.reveal(page, control);
            laidOut(page);
        });
        return id;
    }

    private boolean isDisabled(String id) {
        return lookup(id).query().isDisabled();
    }
}
