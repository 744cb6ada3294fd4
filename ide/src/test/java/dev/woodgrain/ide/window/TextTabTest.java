package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import java.util.List;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.Test;

class TextTabTest extends TabTest {
    private static final int WHITE = 0x0E;

    @Test
    void aTypedMessageIsInTheGameInAGlyphRedrawnByMouse() {
        open(Project.EMPTY);
        showTab(TabKind.TEXT);
        makeAsset(Message.class);
        startWith(TextBlocks.SHOW.create(project()));
        typeMessage("b");
        clickOn("#text-align-0");
        waitForPicture(
                "the letter is at the left",
                picture -> shapeOf(WHITE, picture, 1, 1).equals(List.of("XX.", "X.X", "XX.", "X.X", "XX."))
                        && extentOf(WHITE, picture).orElseThrow().getMinX() == 56);
        waitUntil("the tab's own preview shows it", () -> kernelViewShows(WHITE));

        clickOn("#text-section-1").clickOn("#glyph-1").clickOn("#easel-clear");
        stroke(0, 0, 3, 0, 3, 1);

        waitForPicture(
                "it has its new shape", picture -> shapeOf(WHITE, picture, 1, 1).equals(List.of("XXXX", "...X")));
    }

    @Test
    void aCharacterThatTheFontLacksIsPointedOutAndKept() {
        open(Project.EMPTY);
        showTab(TabKind.TEXT);
        makeAsset(Message.class);

        typeMessage("a&b");

        assertThat(textOf("#text-lacking")).startsWith("The font has no &");
        waitUntil(
                "it is in the project",
                () -> window.document()
                        .project()
                        .assets(Message.class)
                        .get(0)
                        .text()
                        .equals("a&b"));
    }

    private void typeMessage(String text) {
        TextInputControl box = lookup("#text-words").query();
        clickOn(box).interact(box::selectAll);
        write(text);
    }
}
