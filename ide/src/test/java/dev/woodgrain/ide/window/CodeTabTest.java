package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.ide.TestGames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.Paragraph;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class CodeTabTest extends WindowTest {
    @Test
    void aSelectedBlockLightsItsLinesAndAClickedLineSelectsItsBlock() {
        Project project = TestGames.robotAt(47);
        Id placing = TestGames.lastBlockOf(project).id();
        open(project);
        waitForSpriteNear(47);
        interact(() -> window.document().reveal(placing));

        clickOn("#code-tab");
        assertThat(litLines("#basic")).anyMatch(line -> line.contains("player0x = 4"));
        clickOn("Assembly");
        assertThat(litLines("#assembly")).anyMatch(line -> line.matches("\\s+st. +player0x.*"));

        interact(() -> window.document().selectedBlock().set(Optional.empty()));
        assertThat(litLines("#assembly")).isEmpty();
        clickOn("batari Basic");
        interact(() -> area("#basic").showParagraphAtTop(lineWith("player0x = 4")));
        int at = area("#basic").getText().indexOf("player0x = 4");
        clickOn(WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(
                () -> area("#basic").getCharacterBoundsOnScreen(at, at + 4).orElseThrow())));
        assertThat(window.document().selectedBlock().get()).contains(placing);
    }

    @Test
    void aDpcPlusGameShowsTheAssemblyThatItIsBuiltFrom() {
        Project project = OptionEdits.switchTo(Kernel.DPC_PLUS).applyTo(TestGames.robotAt(47));
        String assembly = Builder.build(project).assembly().orElseThrow();
        open(project);

        clickOn("#code-tab");
        clickOn("Assembly");

        waitUntil(
                "the assembly shows", () -> area("#assembly").getText().strip().equals(assembly.strip()));
    }

    @Test
    void aBasicProgramIsEditedWithItsErrorsUnderlinedAndSavedWithItsOwnLineEnds() throws IOException {
        Path file = openBasic(TestGames.JOYSTICK.replace("\n", "\r\n"));
        waitForSpriteNear(60);
        int at = area("#basic").getText().indexOf("60");
        interact(() -> area("#basic").selectRange(at, at + 2));

        write("zz");
        waitUntil(
                "the name is underlined",
                () -> area("#basic").getStyleOfChar(at).contains("code-error"));
        eraseText(2).write("90");
        waitForSpriteNear(90);
        push(KeyCode.SHORTCUT, KeyCode.S);

        assertThat(area("#basic").getStyleOfChar(at)).containsExactly("code-number");
        assertThat(file)
                .content()
                .isEqualTo(TestGames.JOYSTICK.replace("60", "90").replace("\n", "\r\n"));
    }

    @Test
    void restingOnAnUnderlineSaysWhatIsWrong() throws IOException {
        openBasic(TestGames.JOYSTICK.replace("60", "nowhere"));
        int at = area("#basic").getText().indexOf("nowhere") + 2;
        waitUntil(
                "the name is underlined",
                () -> area("#basic").getStyleOfChar(at).contains("code-error"));

        moveTo(WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(
                () -> area("#basic").getCharacterBoundsOnScreen(at, at + 1).orElseThrow())));

        waitUntil(
                "the hint shows",
                () -> Window.getWindows().stream()
                        .anyMatch(shown ->
                                shown instanceof Tooltip hint && hint.getText().startsWith("Nothing is called")));
    }

    @Test
    void aCommentOverSeveralLinesIsColouredAsItIsOpenedAndClosed() throws IOException {
        openBasic(" a = 1\n b = 2 ; */ : c = 3\n goto nowhere\n");
        CodeArea area = area("#basic");

        interact(() -> area.insertText(1, "/*"));
        assertThat(area.getStyleOfChar(area.getText().indexOf('2'))).containsExactly("code-comment");
        assertThat(area.getStyleOfChar(area.getText().indexOf('3'))).containsExactly("code-number");

        interact(() -> area.deleteText(1, 3));
        assertThat(area.getStyleOfChar(area.getText().indexOf('2'))).containsExactly("code-number");
        assertThat(area.getStyleOfChar(area.getText().indexOf('3'))).containsExactly("code-comment");
    }

    @Test
    void aNewLineIsIndentedAndCanBeUndone() throws IOException {
        openBasic("main");
        interact(() -> area("#basic").moveTo(4));

        type(KeyCode.ENTER).write("a").type(KeyCode.ENTER);
        assertThat(area("#basic").getText()).isEqualTo("main\n a\n ");

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(area("#basic").getText()).startsWith("main").hasSizeLessThan("main\n a\n ".length());
    }

    @Test
    void aFileThatIsNotUtf8PlaysAndSaysWhatSavingWouldLose() throws IOException {
        Path file = Files.write(
                folder.resolve("old.bas"),
                ("; caf\u00E9\n" + TestGames.JOYSTICK).getBytes(StandardCharsets.ISO_8859_1));

        interact(() -> window.open(file));

        waitForSpriteNear(60);
        assertThat(lookup(".code-bar .label").<Label>queryAll())
                .anyMatch(label -> label.getText().contains("not UTF-8"));
    }

    @Test
    void findCountsAndStepsBothWays() throws IOException {
        openBasic(TestGames.JOYSTICK);

        push(KeyCode.SHORTCUT, KeyCode.F).write("JOY");
        assertThat(textOf("#found-in-code")).isEqualTo("1 of 2");
        type(KeyCode.ENTER);
        assertThat(textOf("#found-in-code")).isEqualTo("2 of 2");
        push(KeyCode.SHIFT, KeyCode.ENTER).type(KeyCode.ESCAPE);

        assertThat(area("#basic").getSelection().getStart()).isEqualTo(TestGames.JOYSTICK.indexOf("joy"));
        assertThat(area("#basic").isFocused()).isTrue();
    }

    private CodeArea area(String id) {
        return lookup(id).query();
    }

    private int lineWith(String text) {
        List<String> lines = area("#basic").getText().lines().toList();
        return lines.indexOf(
                lines.stream().filter(line -> line.contains(text)).findFirst().orElseThrow());
    }

    private List<String> litLines(String id) {
        return area(id).getParagraphs().stream()
                .filter(paragraph -> paragraph.getParagraphStyle().contains("lit"))
                .map(Paragraph::getText)
                .toList();
    }
}
