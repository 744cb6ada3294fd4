package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.DataBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Project;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DataTabTest extends TabTest {
    @Test
    void aColourPickedForAnItemIsInTheGameAndABadNumberIsNamed() {
        open(Project.EMPTY);
        showTab(TabKind.DATA);
        makeAsset(DataTable.class);
        startWith(PlayfieldBlocks.SET_COLOUR
                .create(project())
                .withInput(
                        PlayfieldBlocks.COLOUR.key(),
                        DataBlocks.ITEM.create(project()).withField(DataBlocks.INDEX.key(), "1")));

        fillIn("#item-0", "$C");
        choose("#data-format", "A colour");
        chooseColour("#data-colour", 0x44);
        waitForPicture(
                "the background is red", picture -> extentOf(0x44, picture).isPresent());

        fillIn("#item-0", "300");
        assertThat(textOf("#data-complaint")).contains("Item 0", "“300”");
        assertThat(values()).startsWith(12, 0x44, 0);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(values()).startsWith(12, 0, 0);
    }

    @Test
    void aPasteWithABadCellChangesNothingUntilThatIsMended() {
        open(Project.EMPTY);
        showTab(TabKind.DATA);
        DataTable blank = makeAsset(DataTable.class);
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "1\t2\r\n3\t4x")));

        clickOn("#data-paste");
        waitUntil(
                "the bad cell is named", () -> lookup("#data-faults").tryQuery().isPresent());
        assertThat(textOf("#data-faults")).contains("Row 2, column B: “4x”");
        assertThat(last(DataTable.class)).isEqualTo(blank);
        clickOn("#data-text")
                .push(KeyCode.SHORTCUT, KeyCode.END)
                .type(KeyCode.BACK_SPACE)
                .clickOn("#confirm");

        waitUntil("they are pasted", () -> !window.document().project().assets().contains(blank));
        assertThat(values()).containsExactly(1, 2, 3, 4);
    }

    private List<Integer> values() {
        return last(DataTable.class).items().stream().map(DataTable.Item::value).toList();
    }
}
