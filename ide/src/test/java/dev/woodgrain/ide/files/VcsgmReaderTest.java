package dev.woodgrain.ide.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.About;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.blocks.vcsgm.VcsgmReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Options, assets, and the file itself. */
class VcsgmReaderTest {
    private static final String HEAD = "type: VCS Game Maker Project\n";

    @Test
    void theStandardKernelsOptionsCarryOver() throws IOException {
        Options options = read("""
                configuration: {projectTitle: 00110, projectDeveloper: Zoë, projectVersion: 1.10, projectWebsite: w,
                  projectEmail: e, projectDescription: on, tvStandard: pal60, romSize: 16k, showBlankLines: false,
                  enableSuperchip: true, pfres: '16', enablePfRowHeight: true, pfrowheight: 5, showScore: false,
                  enableRand16: false, muteAllAudio: true}""").options();

        assertThat(options)
                .isEqualTo(new Options(
                        "00110",
                        "Zoë",
                        new About("1.10", false, "w", "e", "on"),
                        Kernel.STANDARD,
                        Television.PAL60,
                        Options.Cartridge.K16,
                        Options.Superchip.ALWAYS,
                        false,
                        15,
                        5,
                        Options.Plug.AUTOMATIC,
                        Options.Plug.AUTOMATIC,
                        false,
                        Options.Score.NOTHING,
                        true,
                        false));
        assertThat(read("configuration: {enableCycleScore: true}").options().score())
                .isEqualTo(Options.Score.SPARE_CYCLES);
        assertThat(read("configuration: {enableScanlinesDebug: true}").options().score())
                .isEqualTo(Options.Score.SPARE_LINES);
    }

    @Test
    void dpcPlusRowsKeepTheirHeight() throws IOException {
        Project project = read("""
                configuration: {kernel: dpcplus, dpcPlusPfres: 24, enableDpcPlusPfColors: true,
                  enableDpcPlusBkColors: true}
                backgrounds: {backgrounds: [{id: 1, pixels: "X\\nX", rowColors: [70],
                  bkColorRows: 3, groupPfres: [48, 12]}]}""");

        Playfield playfield = project.assets(Playfield.class).get(0);
        assertThat(project.options().playfieldRows()).isEqualTo(22);
        assertThat(playfield.ownRows()).containsExactly(44, 11, 22, 22);
        assertThat(playfield.colours()).containsExactly(70, 14);
        assertThat(playfield.backgroundColours()).containsExactly(0, 0, 0);
    }

    @Test
    void theLookOfScoreAndTextAndTheSaveFileCarryOver() throws IOException {
        Project project = read("""
                configuration: {scoreFont: custom, secondaryScoreFont: .21stcentury, scoreBkColor: 66,
                  enableScoreFade: true, scoreColor: 30, scorePaddingLines: 2, textBkColor: 4, textMaxDisplayWidth: 9,
                  enableTextScrollCursor: true, textScrollCursorBlinkSpeed: 16, avoxFileStart: 70}
                score-font: {digits: [&one "XX\\n.X", *one]}
                text-font: {glyphs: [XXXX], cursor: "X\\nX"}""");

        ScoreStyle score = ScoreStyle.of(project);
        assertThat(score.digits().second()).contains(ScoreDigits.Font.TWENTY_FIRST_CENTURY);
        assertThat(score.digits().redrawn().get(score.digits().font()).get(1).rows())
                .startsWith("XX......", ".X......");
        assertThat(score.colours()).isEqualTo(new ScoreStyle.Colours(30, OptionalInt.of(66), true, List.of()));
        assertThat(score.padding()).isEqualTo(2);
        assertThat(TextStyle.of(project))
                .isEqualTo(TextStyle.USUAL
                        .withFont(TextFont.USUAL.with('A', Picture.of("XXXX\n" + "....\n".repeat(4))))
                        .withBackground(4)
                        .withWidest(9)
                        .withCursor(new TextStyle.Cursor(true, 16, Picture.of("X...\nX..."))));
        assertThat(VoxSettings.of(project).address()).isEqualTo(0x4600);
    }

    @Test
    void assetsKeepWhatTheyHold() throws IOException {
        Project project = read("configuration: {enablePlayer1SpriteColors: true}\n" + Vcsgm.ASSETS);

        assertThat(project.assets(Animation.class))
                .extracting(Animation::hasRowColours)
                .containsExactly(false, false, true, true);
        assertThat(project.assets(Animation.class)
                        .get(3)
                        .frames()
                        .get(1)
                        .picture()
                        .rows())
                .containsExactly("........", "......XX");
        assertThat(project.assets(DataTable.class).get(0).items())
                .extracting(item -> item.value() + " " + item.format() + " " + item.note())
                .containsExactly("4 HEX first", "5 DECIMAL floor", "1 ANIMATION ");
        assertThat(project.assets(Message.class).get(0))
                .extracting(Message::text, Message::alignment, Message::multiline, Message::spokenAs)
                .containsExactly("HELLO\nTHERE", Message.Alignment.CENTRE, true, "HE EH LE OWWW");
        assertThat(project.assets(TitlePicture.class).get(0).box())
                .isEqualTo(new TitlePicture.Box(TitlePicture.Extent.FIT, 34));
        assertThat(project.assets(TitlePage.class).get(0).cards()).hasSize(4);
    }

    @Test
    void aTitlePictureWithTooManyFramesKeepsItsEndsAndItsLength() throws IOException {
        String frames = IntStream.range(0, 9)
                .mapToObj(n -> "{duration: 5, rowColors: [" + n + "], pixels: \""
                        + ("X".repeat(n + 1) + "\\n").repeat(80) + "\"}")
                .collect(Collectors.joining(", "));

        Project project = read("title-screen: {cards: [{type: 48x2, frames: [" + frames + "]}]}");

        assertThat(project.assets(TitlePicture.class).get(0).frames())
                .extracting(frame -> frame.colours().get(0) + " for " + frame.duration())
                .containsExactly("0 for 20", "4 for 20", "8 for 5");
    }

    @Test
    void whatDiffersIsSaid() throws IOException {
        String blocks = "sprite_ball_fire DIRECTIONS16=ANY ANGLE:70 ; object_bounce OBJECT=ball EDGES=TRUE SPREAD=TRUE";

        Imported imported = VcsgmReader.read(
                new ByteArrayInputStream(Vcsgm.text(blocks, Vcsgm.ASSETS).getBytes(UTF_8)));

        assertThat(imported.findings())
                .extracting(finding -> finding.block()
                        .map(block -> Wording.of(block, imported.project()))
                        .orElse(finding.text()))
                .satisfiesExactly(
                        text -> assertThat(text).contains("animations’ row colours"),
                        text -> assertThat(text).contains("playfields’ row colours"),
                        text -> assertThat(text).contains("angle 4 of 16 directions"),
                        text -> assertThat(text).isEqualTo("bounce ball off the screen’s edges"));
    }

    @Test
    void lineEndsAndEncodingsChangeNothing() throws IOException {
        String text = Vcsgm.text("event_comment TEXT=Zoë", Vcsgm.ASSETS);

        assertThat(List.of(read(("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8)), read(text.getBytes(UTF_16))))
                .containsOnly(read(text.getBytes(UTF_8)));
    }

    @Test
    void aLongStackIsNoDeepRecursion() throws IOException {
        Project project = read(
                Vcsgm.text("draw_screen ; ".repeat(10_000) + "draw_screen", "").getBytes(UTF_8));

        assertThat(project.allBlocks())
                .filteredOn(PlayfieldBlocks.DRAW_SCREEN::isTypeOf)
                .hasSize(10_001);
    }

    static Stream<Arguments> refusals() {
        String aliases = IntStream.range(0, 12)
                .mapToObj(n -> "k%d: &k%d [%s]\n".formatted(n + 1, n + 1, ("*k" + n + ",").repeat(9)))
                .collect(Collectors.joining("", "k0: &k0 x\n", ""));
        return Stream.of(
                Arguments.of("", "is empty"),
                Arguments.of("title: shopping", "not a project of VCS Game Maker"),
                Arguments.of(HEAD + "a: [1,", "not valid YAML"),
                Arguments.of(HEAD + "format-version: 2", "later format"),
                Arguments.of(HEAD + "configuration: {kernel: dpcplus, pxe: true}", "PXE"),
                Arguments.of(
                        HEAD + "configuration: {enableSuperchip: true, pfres: many}",
                        "configuration.pfres should be a number"),
                Arguments.of(HEAD + "blockly-workspace: <xml><block></xml>", "blockly-workspace is damaged"),
                Arguments.of(
                        HEAD + "blockly-workspace: '<!DOCTYPE xml [<!ENTITY e SYSTEM \"none\">]><xml>&e;</xml>'",
                        "DOCTYPE"),
                Arguments.of(HEAD + aliases, "aliases"),
                Arguments.of(HEAD + "a: &a [*a]", "aliases"),
                Arguments.of(HEAD + "a: " + "[".repeat(100), "50 deep"),
                Arguments.of(
                        Vcsgm.text("logic_negate BOOL( ".repeat(100) + "logic_boolean" + " )".repeat(100), ""),
                        "100 deep"),
                Arguments.of(HEAD + "screenshot: " + "A".repeat(3 << 20), "line is longer than 2 MB"),
                Arguments.of(" ".repeat(VcsgmReader.MOST_BYTES + 1), "16 MB"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusals")
    void whatCannotBeImportedIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
                .isInstanceOf(FormatFault.class)
                .hasMessageContaining(cause);
    }

    private static Project read(String yaml) throws IOException {
        return read((HEAD + yaml).getBytes(UTF_8));
    }

    private static Project read(byte[] bytes) throws IOException {
        return VcsgmReader.read(new ByteArrayInputStream(bytes)).project();
    }
}
