package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import java.util.List;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class TitleTabTest extends TabTest {
    private static final int GREEN = 0xC8;
    private static final int BLUE = 0x84;

    @Test
    void aPictureDrawnByMouseOnANewPageIsInThePreviewAndInTheGame() {
        open(Project.EMPTY);
        showTab(TabKind.TITLE);
        makeAsset(TitlePage.class);
        startWith(TitleBlocks.DRAW.create(project()), LoopBlocks.WAIT_UNTIL.create(project()));
        chooseColour("#title-background", BLUE);
        choose("#title-add-picture", "New 48×2: a colour for each row");
        clickOn("#title-card-draw");
        chooseColour("#picture-colour", GREEN);

        stroke(0, 0, 3, 0, 3, 2);

        waitForPicture(
                "the game shows the stroke on the page",
                picture -> shapeOf(GREEN, picture, 1, 2).equals(List.of("XXXX", "...X", "...X"))
                        && extentOf(BLUE, picture).isPresent());
        clickOn("#title-section-0");
        waitUntil("the tab's own preview shows it", () -> kernelViewShows(GREEN));
        assertThat(textOf("#title-lines")).isEqualTo("43 of 192 scanlines");
    }

    @Test
    void cardsAreDraggedIntoOrderHiddenAndCountedAgainstTheScreen() {
        open(StarterProject.create());
        showTab(TabKind.TITLE);
        makeAsset(TitlePage.class);
        clickOn("#title-add-space").clickOn("#title-add-score");
        fillIn("#title-space-lines", "190");
        waitUntil(
                "the preview says that the page is too tall",
                () -> lookup(".form-complaint").queryAllAs(Label.class).stream()
                        .anyMatch(complaint -> complaint.getText().contains("takes 202 scanlines")));

        dragOnto(
                lookup("#card-2 .asset-name").query(),
                lookup("#card-1 .asset-name").query());
        clickOn("#card-2 #title-card-hide").clickOn("#title-add-players");

        assertThat(last(TitlePage.class).cards())
                .startsWith(
                        TitlePage.Card.of(new TitlePage.Score()), new TitlePage.Card(new TitlePage.Space(190), true));
        assertThat(textOf("#title-lines")).isEqualTo("51 of 192 scanlines");
        assertThat(lookup("#title-add-score").queryButton().isDisabled()).isTrue();
        waitUntil("the player stands on its card", () -> kernelViewShows(0x1C));
    }

    @Test
    void aPictureTakesWordsAndAWindowButNoMoreRowsThanTheKernelCanCount() {
        open(Project.EMPTY);
        showTab(TabKind.TITLE);
        clickOn("#title-section-1");
        makeAsset(TitlePicture.class);
        fillIn("#picture-height", "200");
        fillIn("#picture-words", "t");
        fillIn("#picture-window", "8");

        clickOn("#frames-add");

        TitlePicture picture = last(TitlePicture.class);
        assertThat(picture.frames()).hasSize(1);
        assertThat(picture.rowsOutOfSight()).isEqualTo(192);
        assertThat(picture.frames().get(0).picture().rows())
                .startsWith(".".repeat(6) + "X".repeat(36) + ".".repeat(6))
                .endsWith(".".repeat(18) + "X".repeat(12) + ".".repeat(18));
    }
}
