package dev.woodgrain.ide.window;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.pixel.Layer;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayfieldTabTest extends TabTest {
    private static final int GREEN = 0xC8;
    private static final int BLUE = 0x84;

    @Test
    void aPlayfieldDrawnAndColouredByMouseIsInTheGame() {
        makeShownPlayfield(Project.EMPTY);
        waitForPicture(
                "the game shows a border",
                picture -> shapeOf(Playfield.FIRST_COLOUR, picture, 4, 16)
                        .equals(last(Playfield.class).picture().rows()));

        clickOn("#easel-clear");
        stroke(3, 2, 6, 2, 6, 4);
        clickOn("#playfield-coloured");
        colourBands(Layer.PIXELS, GREEN, 2, 3);
        waitForShape(16, "XXXX", "...X");

        undo();
        waitForPicture(
                "the rows are white again",
                picture -> shapeOf(Playfield.FIRST_COLOUR, picture, 4, 16).equals(List.of("XXXX", "...X", "...X")));
    }

    @Test
    void aTallPlayfieldRollsByWhenItIsTried() {
        open(Project.EMPTY);
        showTab(TabKind.PLAYFIELD);
        makeAsset(Playfield.class);
        fillIn("#playfield-height", "14");
        clickOn("#playfield-coloured");
        stroke(9, 12, 11, 12);
        colourBands(Layer.PIXELS, GREEN, 12, 12);

        clickOn("#asset-try");

        waitUntil(
                "the row from below the screen has come in",
                () -> picture()
                        .filter(picture -> shapeOf(GREEN, picture, 4, 16).equals(List.of("XXX")))
                        .isPresent());
    }

    @Test
    void onDpcPlusItHasBackgroundColoursAndRowsOfItsOwn() {
        makeShownPlayfield(OptionEdits.switchTo(Kernel.DPC_PLUS).applyTo(Project.EMPTY));
        clickOn("#easel-clear").clickOn("#playfield-own-rows");
        fillIn("#playfield-strip-1", "44");
        clickOn("#playfield-coloured").clickOn("#playfield-backgrounds");
        fillIn("#playfield-colours", "1");
        fillIn("#playfield-background-colours", "2");

        stroke(7, 1);
        stroke(8, 7);
        colourBands(Layer.PIXELS, GREEN, 0, 0);
        colourBands(Layer.BACKGROUND, BLUE, 0, 0);

        waitForShape(4, "X.", "X.", "X.", "XX");
        waitForPicture(
                "the upper half is blue",
                picture -> extentOf(BLUE, picture)
                        .filter(blue -> Math.abs(blue.getHeight() - 88) <= 1)
                        .isPresent());
    }

    private void makeShownPlayfield(Project empty) {
        open(empty);
        showTab(TabKind.PLAYFIELD);
        makeAsset(Playfield.class);
        startWith(PlayfieldBlocks.SHOW.create(project()));
    }

    private void waitForShape(int scanlines, String... rows) {
        waitForPicture(
                "the game shows " + List.of(rows),
                picture -> shapeOf(GREEN, picture, 4, scanlines).equals(List.of(rows)));
    }
}
