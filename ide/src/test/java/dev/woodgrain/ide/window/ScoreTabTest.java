package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreStyle;
import java.util.List;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;

class ScoreTabTest extends TabTest {
    private static final int GREEN = 0xC8;
    private static final int WHITE = 0x0E;

    @Test
    void aDigitRedrawnByMouseIsInTheGameUntilItIsReset() {
        open(Project.EMPTY);
        startWith(ScoreBlocks.SET.create(project()).withField(ScoreBlocks.POINTS.key(), "777777"));
        showTab(TabKind.SCORE);
        clickOn("#font-squish");
        chooseColour("#score-colour", GREEN);
        clickOn("#glyph-7").clickOn("#easel-clear");

        stroke(0, 0, 7, 0);

        waitForPicture(
                "six lines make one", picture -> shapeOf(GREEN, picture, 1, 1).equals(List.of("X".repeat(48))));
        waitUntil("the tab's own preview has the colour", () -> kernelViewShows(GREEN));
        clickOn("#glyph-reset");
        assertThat(last(ScoreStyle.class).digits().redrawn()).isEmpty();
    }

    @Test
    void barsAndASecondFontAreChosenAndWhatCannotGoWithThemCannot() {
        open(Project.EMPTY);
        startWith(ScoreBlocks.SET_FONT.create(project()));
        showTab(TabKind.SCORE);
        choose("#score-second", "Tiny");
        interact(() -> lookup("#score-left-bar-0").queryAs(ToggleButton.class).fire());

        waitForPicture(
                "the bar's outer pixel is lit",
                picture -> extentOf(0x0C, picture)
                        .filter(all -> all.getMinX() == 16)
                        .isPresent());
        assertThat(last(ScoreStyle.class).digits().second()).contains(ScoreDigits.Font.TINY);
        assertThat(List.of("#score-extra", "#score-shaded"))
                .allMatch(id -> lookup(id).query().isDisabled());
    }

    @Test
    void aMessageTakesTheScoresPlaceUntilTheScoreIsToldToStayAboveIt() {
        ScoreStyle green =
                ScoreStyle.USUAL.withColours(ScoreStyle.USUAL.colours().withDigits(GREEN));
        open(green.putInto(Project.EMPTY.withAssets(List.of(Message.of("greeting", "HELLO")))));
        startWith(ScoreBlocks.SET.create(project()), TextBlocks.SHOW.create(project()));
        showTab(TabKind.SCORE);
        waitForPicture(
                "only the message shows",
                picture -> extentOf(WHITE, picture).isPresent()
                        && extentOf(GREEN, picture).isEmpty());

        clickOn("#score-above-text");

        waitForPicture(
                "the whole score is above the message",
                picture -> extentOf(GREEN, picture)
                        .filter(score -> score.getHeight() >= 7)
                        .flatMap(score -> extentOf(WHITE, picture).filter(text -> text.getMinY() > score.getMaxY()))
                        .isPresent());
    }
}
