package dev.woodgrain.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreDigits.Font;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePage.Card;
import dev.woodgrain.blocks.project.TitlePicture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenAssetsTest {
    @TempDir
    Path folder;

    @Test
    void everySettingOfTitlesScoreAndTextSurvivesTheFile() throws Exception {
        Picture logo = Picture.of(("X.".repeat(24) + "\n").repeat(3));
        TitlePicture picture = TitlePicture.of(
                        "logo", TitlePicture.Size.NARROW, List.of(new TitlePicture.Frame(logo, List.of(2, 4, 6), 9)))
                .withColour(0x44)
                .withPlaysOnce(true)
                .withWindow(new TitlePicture.Window(2, 1))
                .withBox(new TitlePicture.Box(TitlePicture.Extent.FULL, 0x12));
        TitlePage.Actor actor = new TitlePage.Actor(new Id("robot"), 0x1C, 40, 2);
        TitlePage page = new TitlePage(
                Id.fresh(),
                "front",
                0x80,
                List.of(
                        Card.of(new TitlePage.Graphic(picture.id())),
                        new Card(new TitlePage.Space(7), true),
                        Card.of(new TitlePage.Players(12, Optional.empty(), Optional.of(actor))),
                        Card.of(new TitlePage.Score())));
        Message message = Message.of("hello", "Olá\n\"you\"")
                .withAlignment(Message.Alignment.RIGHT)
                .withMultiline(true)
                .withSpokenAs("OW LL");
        TextStyle text = TextStyle.USUAL
                .withFont(TextFont.USUAL.with('"', Picture.of("XXXX\n".repeat(5))))
                .withBackground(2)
                .withWidest(9)
                .withCursor(new TextStyle.Cursor(true, 8, Picture.of("X..X\n.XX.")));
        ScoreStyle score = ScoreStyle.USUAL
                .withDigits(ScoreDigits.USUAL
                        .withFont(Font.TINY)
                        .withSecond(Optional.of(Font.CUSTOM))
                        .withRedrawn(Font.SQUISH, Collections.nCopies(16, Picture.of("XX....XX\n".repeat(5)))))
                .withPlaces(5)
                .withPadding(2)
                .withAboveText(true)
                .withColours(new ScoreStyle.Colours(0x1C, OptionalInt.of(0), true, Collections.nCopies(8, 0x36)))
                .withBars(new ScoreStyle.Bars(1, 255));
        Project project = Project.EMPTY.withAssets(List.of(picture, page, message, text, score));
        Path file = folder.resolve("game.woodgrain");

        ProjectFiles.write(project, file);

        assertThat(ProjectFiles.read(file)).isEqualTo(project);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "kind": "message", "alignment": "middle"                      | alignment should be one of: left, centre
            "kind": "text_style", "blink": 30                             | blink should be 0 or a power of two
            "kind": "text_style", "glyphs": {"A": ["XXXX"]}               | glyphs.A should have 5 rows
            "kind": "score_style", "font": "squish", "secondFont": "tiny" | secondFont goes with neither
            "kind": "score_style", "redrawn": {"tiny": []}                | redrawn.tiny should have 16 glyphs
            "kind": "title_picture", "size": "wide", "frames": []         | frames should be frames of one height
            "kind": "title_page", "cards": [{"kind": "space"}]            | cards[0].lines should be a whole number
            """)
    void aFaultIsNamedWithItsPlace(String asset, String complaint) throws IOException {
        Path file = Files.writeString(
                folder.resolve("game.woodgrain"),
                "{\"format\": \"woodgrain\", \"formatVersion\": 1, \"assets\": [{\"id\": \"a\", \"name\": \"\", "
                        + asset + "}]}");

        assertThatThrownBy(() -> ProjectFiles.read(file)).hasMessageContaining("assets[0]." + complaint);
    }

    @Test
    void aMultilineMessageWrapsByWordsAndSplitsOnlyThoseThatAreTooLong() {
        Message message = Message.of("", "Find the unquestionably\r\n\r\nbig key\n")
                .withMultiline(true)
                .withAlignment(Message.Alignment.RIGHT);

        assertThat(message.rows(10))
                .containsExactly("    FIND THE", "  UNQUESTION", "        ABLY", "            ", "     BIG KEY");
    }

    @Test
    void onlyOneLongLineSlides() {
        Message message = Message.of("", "Thirteen long");

        assertThat(message.slides(12)).isTrue();
        assertThat(message.firstRow()).isEqualTo("THIRTEEN LON");
        assertThat(message.withMultiline(true).slides(12)).isFalse();
        assertThat(message.withText("Thirteen long\nand more").rows(12)).hasSize(3);
    }

    @Test
    void whatTheFontLacksKeepsItsPlaceAndIsListed() {
        assertThat(TextFont.spell("Cafe\u0301 & 🙂!")).isEqualTo("CAF     !");
        assertThat(TextFont.lacking("Cafe\u0301 & é\t🙂!\n")).containsExactly("É", "&", "🙂");
    }
}
