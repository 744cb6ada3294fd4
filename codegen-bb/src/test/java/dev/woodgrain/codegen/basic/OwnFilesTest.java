package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files that a program brings with it. */
class OwnFilesTest {
    private static final String FOR_EVER = "\nloop\n drawscreen\n goto loop\n";

    private final Map<String, String> files = new HashMap<>();

    @Test
    void filesMayIncludeOthersFromAFolderAsWindowsSavesThem() {
        files.put("my title/top.asm", "\uFEFF\tINCLUDE \"my title/value.asm\"\r\n\tlda #value ; caf\u00E9\r\n\tsta a");
        files.put("my title/value.asm", "value = 42\r\n");

        assertThat(play(" inline my title/top.asm" + FOR_EVER).variable("a")).isEqualTo(42);
    }

    @Test
    void aMissingIncludeIsLeftOutWithAWarning() {
        Compilation compilation = compile(" asm\n include \"gone.asm\"\n inc a\nend" + FOR_EVER);

        assertThat(compilation.faults())
                .singleElement()
                .matches(fault -> fault.cause().contains("gone.asm"));
        assertThat(Game.of(compilation).nextDrawscreen().variable("a")).isEqualTo(1);
    }

    @Test
    void aFaultInAFileHasThatFilesLine() {
        files.put("music.asm", " lda #1\n sta nowhere\n");

        assertThat(compile(" inline music.asm" + FOR_EVER).errors())
                .map(fault -> fault.span().toString())
                .containsExactly("music.asm:2:2");
    }

    @Test
    void aFileThatIncludesItselfIsRefused() {
        files.put("again.asm", " include again.asm\n include again.asm\n");

        assertThat(compile(" inline again.asm" + FOR_EVER).errors())
                .anyMatch(fault -> fault.cause().contains("16 deep"));
    }

    @ParameterizedTest
    @CsvSource({"'', 77", "' dim shade = b', 5"})
    void aLabelThatADimMayTakeOverStaysRightWhenTheKernelGrows(String declaration, int colour) {
        Game game = play(declaration + "\n b = 5\n asm\n lda shade\n sta a\nend" + FOR_EVER
                + " asm\n ifnconst shade\nshade\n endif\n .byte 77\nminikernel\n rts\nend");

        assertThat(game.variable("a")).isEqualTo(colour);
    }

    @ParameterizedTest
    @CsvSource({"ntsc, 43, 37", "pal, 58, 82"})
    void assemblyFindsTheTimesOfTheTelevision(String tv, int below, int above) {
        Game game = play(
                " set tv " + tv + "\n asm\n lda #vblank_time\n sta a\n lda #overscan_time\n sta b\nend" + FOR_EVER);

        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(below, above);
    }

    @Test
    void assemblyCanCallAnotherBankAndTheLibrary() {
        Game game = play("""
                 include div_mul.asm
                 set romsize 8k
                 asm
                 lda #6
                 ldy #7
                 jsr mul8
                 tay
                 lda #>[back - 1]
                 pha
                 lda #<[back - 1]
                 pha
                 lda #>[far - 1]
                 pha
                 lda #<[far - 1]
                 pha
                 tya
                 pha
                 pha
                 ldx #2
                 jmp BS_jsr
                back
                 stx b
                end""" + FOR_EVER + " bank 2\n asm\nfar\n sta a\n inx\n RETURN\nend");

        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(42, 43);
    }

    @Test
    void aFontBesideTheProgramTakesThePlaceOfOurs() {
        files.put("score_graphics.asm", " ORG $FF9C\nBOLD = 3\nscoretable\n ds 80, 100 + fontstyle\n ORG $FFFC\n");

        Game game = play(" const fontstyle = BOLD" + FOR_EVER);

        assertThat(game.peek(game.program().symbols().get("scoretable") + 79)).isEqualTo(103);
    }

    @Test
    void aProgramMayHoldItsOwnDigits() {
        Game game = play(
                " player0:\n 1\nend\n a = scoretable[1]" + FOR_EVER + " asm\n align 256\nscoretable\n ds 80, 6\nend");

        assertThat(game.variable("a")).isEqualTo(6);
    }

    @Test
    void aKernelBesideTheProgramDrawsThePicture() {
        files.put("std_kernel.asm", "kernel\n inc a\n sta PF1L\n RETURN\n");

        assertThat(play(FOR_EVER).nextDrawscreen().nextDrawscreen().variable("a"))
                .isEqualTo(2);
    }

    @Test
    void otherPartsOfTheKernelAreNotReplacedAndAWarningSaysSo() {
        files.put("std_overscan.asm", "drawscreen\n rts\n");

        assertThat(compile(FOR_EVER).faults()).map(fault -> fault.span().file()).containsExactly("std_overscan.asm");
    }

    private Game play(String text) {
        return Game.of(compile(text)).nextDrawscreen();
    }

    private Compilation compile(String text) {
        SourceFolder folder =
                path -> Optional.ofNullable(files.get(path)).map(file -> file.getBytes(StandardCharsets.UTF_8));
        return BasicCompiler.compile(new SourceText("game.bas", text), folder, CompileOptions.DEFAULT);
    }
}
