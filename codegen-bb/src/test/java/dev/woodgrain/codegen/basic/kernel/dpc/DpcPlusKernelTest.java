package dev.woodgrain.codegen.basic.kernel.dpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.basic.BasicCompiler;
import dev.woodgrain.codegen.basic.Compilation;
import dev.woodgrain.codegen.basic.CompileOptions;
import dev.woodgrain.codegen.basic.CompiledProgram;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the conformance programs leave out. Each test gives the lines that run once, and those of every frame. */
class DpcPlusKernelTest {
    /** The row of a frame that shows y = 0. */
    private static final int TOP = 13;

    private static final int WHITE = 0x0E;
    private static final String DOT = " player0-9:\n $80\nend\n player0-9color:\n $0E\nend\n player0y = 200\n";
    private static final String WHITE_ROWS =
            " pfcolors:\n $0E\nend\n DF0FRACINC = 255 : DF1FRACINC = 255 : DF2FRACINC = 255 : DF3FRACINC = 255\n";

    private CompiledProgram program;
    private Console console;
    private Frame frame;

    @ParameterizedTest
    @ValueSource(ints = {10, 11})
    void aSpriteSixLinesBelowAnotherLandsOnEveryPixel(int y) throws Exception {
        start("", DOT + " player1y = " + y + " : player1x = 80 : player2y = player1y + 7\n", "");
        for (int x = 0; x < Frame.WIDTH; x++) {
            poke("player2x", x);
            play(2);

            assertThat(litIn(y)).containsExactly(80);
            assertThat(litIn(y + 7)).containsExactly(x);
        }
    }

    /** The pixels are where batari Basic 1.9's own build shows the dot. */
    @ParameterizedTest
    @CsvSource({"164, 4", "165, 2", "200, 3", "230, 2", "255, 37"})
    void player0PastTheRightEdgeLandsWhereBatariBasicPutsIt(int x, int pixel) throws Exception {
        start("", DOT + " player0y = 20 : player0x = " + x + "\n", "");

        assertThat(litIn(20)).containsExactly(pixel);
    }

    @Test
    void aShapeInTheGraphicsBankIsShown() throws Exception {
        program = build("""
                 goto main bank2
                 bank 2
                main
                 player0color:
                 $0E
                end
                 player0pointerlo = #<shape : player0pointerhi = high : player0height = 1 : player0x = 9 : player0y = 20
                 drawscreen
                 goto main
                 bank 7
                 data shape
                 $A0
                end
                 const high = (>shape) & $0F | ((>shape) / 2) & $70
                """);
        console = Console.of(program.rom(), Options.AUTOMATIC.withTv(Tv.NTSC));
        console.runFrame();
        play(2);

        assertThat(litIn(20)).containsExactly(9, 11);
    }

    @Test
    void aVblankRoutineCanScatterAMissileIntoStars() throws Exception {
        String stars = " goto first bank2\n vblank\n HMM0 = $70\n return\n";
        start(stars, DOT + " COLUM0 = $0E : missile0x = 100 : missile0y = 0 : missile0height = 100\n", "");

        assertThat(litIn(20).get(0) - litIn(22).get(0)).isIn(15, 15 - Frame.WIDTH);
    }

    @Test
    void spritesThatAreTooCloseTakeTurns() throws Exception {
        start("", DOT + " player1y = 10 : player1x = 20 : player2y = 16 : player2x = 40\n", "");
        play(10);
        List<Integer> first = litIn(10, 16);
        play(1);

        assertThat(List.of(first, litIn(10, 16))).containsExactlyInAnyOrder(List.of(20), List.of(40));
    }

    @Test
    void allNineSpritesShowWhateverTheirOrder() throws Exception {
        String places = IntStream.rangeClosed(1, 9)
                .mapToObj(n -> " player%1$dx = %2$d : player%1$dy = %3$d\n".formatted(n, 15 * n, 175 - 19 * n))
                .collect(Collectors.joining());
        start("", DOT + places, "");
        play(10);

        IntStream.rangeClosed(1, 9).forEach(n -> assertThat(litIn(175 - 19 * n)).containsExactly(15 * n));
    }

    @Test
    void spritesPastTheMostLeaveTheirVariablesFree() throws Exception {
        start(" set dpcspritemax 2\n", DOT + " player3x = 200 : player3y = 50\n", "");

        assertThat(litIn(50)).isEmpty();
        assertThat(peek("player3x")).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"$00, '0,1,2,155,156,157,158,159'", "$80, '1,2'", "$C0, '155,156,157,158,159'"})
    void aMaskHidesOneSideOfTheEdge(String size, String pixels) throws Exception {
        start("", DOT + " player1:\n $FF\nend\n player1x = 155 : player1y = 5 : _NUSIZ1 = " + size + "\n", "");

        assertThat(litIn(5)).map(String::valueOf).containsExactly(pixels.split(","));
    }

    @Test
    void anyPlayfieldComesOutOfItsPackedFormAsItWasWritten() throws Exception {
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        while (rows.size() < 170) {
            String row =
                    random.ints(32, 0, 2).mapToObj(bit -> bit == 1 ? "X" : ".").collect(Collectors.joining());
            rows.addAll(Collections.nCopies(random.nextInt(3) == 0 ? 1 + random.nextInt(9) : 1, row));
        }
        start("", WHITE_ROWS + " playfield:\n " + String.join("\n ", rows) + "\nend\n", "");

        IntStream.range(0, 170).forEach(row -> assertThat(playfieldRow(row)).isEqualTo(rows.get(row)));
    }

    @Test
    void rowsThatRepeatTakeLittleRom() throws Exception {
        start("", "", "");
        int without = program.sizes().programBytes();
        start("", WHITE_ROWS + " playfield:\n" + " X..............................X\n".repeat(256) + "end\n", "");

        assertThat(playfieldRow(170)).isEqualTo("X..............................X");
        assertThat(program.sizes().programBytes() - without).isLessThan(100);
    }

    @Test
    void incrementsThatAreSetOnceGiveASteadyPicture() throws Exception {
        start("", WHITE_ROWS + " DF0FRACINC = 19\n pfpixel 0 3 on\n", "");
        for (int i = 0; i < 20; i++) {
            play(1);

            // Row 3 begins on the first line n with 19 n / 256 at 3.
            assertThat(litIn(40)).isEmpty();
            assertThat(litIn(41)).containsExactly(16, 17, 18, 19);
        }
    }

    /** Some programs do so for the sake of another driver. With batari Basic's it makes no difference. */
    @Test
    void aReadOfAFetcherAheadOfThePictureMovesNoRow() throws Exception {
        start("", WHITE_ROWS + " pfpixel 0 3 on\n", " DF0FRACINC = 19\n asm\n lda DF0FRACDATA\nend\n");
        play(3);

        assertThat(litIn(40)).isEmpty();
        assertThat(litIn(41)).containsExactly(16, 17, 18, 19);
    }

    @Test
    void drawingTakesAnyExpressionAndStopsAtTheLastColumn() throws Exception {
        start(
                "",
                WHITE_ROWS + " a = 14\n pfhline a*2 a-11 a+40 on\n pfvline 30 5 2 on\n if pfread(32,3) then b = 1\n",
                "");

        assertThat(playfieldRow(3)).isEqualTo(".".repeat(28) + "XXXX");
        assertThat(playfieldRow(4)).isEqualTo(".".repeat(32));
        assertThat(peek("b")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 1", "7, 0, 1", "8, 0, 0", "-7, 0, 1", "-8, 0, 0", "1, 0, 0", "0, 1, 0", "3, 1, 1", "0, 2, 0"})
    void spritesCollideByTheirPixels(int right, int down, int touching) throws Exception {
        String shapes = " player2-3:\n %10000001\n %00010000\nend\n";
        String places =
                " player2x = 50 : player2y = 50 : player3x = %d : player3y = %d\n".formatted(50 + right, 50 + down);
        start("", shapes + places, " a = 0 : if collision(player2,player3) then a = 1\n");

        assertThat(peek("a")).isEqualTo(touching);
    }

    @ParameterizedTest
    @CsvSource({"20, 60, 19", "100, 60, 100", "20, 0, 176"})
    void theLineOfAWatchedCollisionIsLeftInTemp4(int y, int x, int reported) throws Exception {
        start(
                " set kernel_options collision(player1,playfield)\n",
                DOT + " pfclear 255\n player2x = " + x + " : player2y = " + y + " : player1y = 3\n",
                " a = temp4\n");
        play(10);

        assertThat(peek("a")).isEqualTo(reported);
    }

    @Test
    void scoreColoursMayBeVariables() throws Exception {
        start("", " a = $44 : score = 888888\n scorecolors:\n $0E\n a\nend\n", "");

        assertThat(IntStream.range(56, 104).map(x -> frame.colourAt(x, TOP + 180)))
                .containsOnly(0, WHITE);
        assertThat(IntStream.range(56, 104).map(x -> frame.colourAt(x, TOP + 181)))
                .containsOnly(0, 0x44);
    }

    @Test
    void theVblankRoutineRunsAndAMinikernelAddsItsLines() throws Exception {
        String hooks = " vblank\n a = a + 1\n return\n asm\nminikernel\n sta WSYNC\n sta WSYNC\n rts\nend\n";
        program = build(" goto first bank2\n" + hooks + " bank 2\nfirst\n drawscreen\n goto first\n");
        console = Console.of(program.rom());
        IntStream.range(0, 5).forEach(i -> console.runFrame());

        assertThat(console.runFrame().scanlines()).isEqualTo(264);
        assertThat(peek("a")).isEqualTo(5);
    }

    @Test
    void aTableAtTheStartOfABankIsReadWithoutTouchingTheCartridge() throws Exception {
        String table = " data numbers\n" + " 1,2,3,4,5,6,7,8,9,10\n".repeat(20) + "end\n";
        // Wherever the table lies, one of these indexes would carry into its second page at the data stack's register.
        start("", " b = 7\n push b\n for d = 0 to 199\n e = e + numbers[d]\n next\n pull a\n" + table, "");
        play(2);

        assertThat(peek("a")).isEqualTo(7);
        assertThat(peek("e")).isEqualTo(20 * 55 % 256);
    }

    @Test
    void assemblyFindsNotesAndWaveforms() throws Exception {
        String voice = " asm\n lda #SQUARE_WAVE_VOL4\n sta WAVEFORM0\n lda #A4\n sta NOTE0\n"
                + " lda #SOUND_OFF\n sta WAVEFORM1\n sta WAVEFORM2\nend\n";
        // A hundred lines are 6.4 ms, in which a wave of 440 Hz changes level 5.6 times.
        String count = " b = AMPLITUDE\n for i = 1 to 100\n WSYNC = 0\n c = AMPLITUDE\n"
                + " if c <> b then a = a + 1 : b = c\n d = d | c\n next\n";
        start("", voice + count, "");

        assertThat(peek("a")).isBetween(5, 6);
        assertThat(peek("d")).isEqualTo(4);
    }

    @Test
    void onlyTheArmRoutinesThatAreUsedAreLinked() {
        assertThat(build(" drawscreen\n").assembly()).doesNotContain("draw_column", "scroll_buffer", "collide_row");
        assertThat(build(" pfscroll 1\n").assembly()).contains("scroll_buffer").doesNotContain("draw_column");
    }

    @Test
    void anEmptyGameHasAtLeastAsMuchRoomAsInBatariBasic() throws Exception {
        start("", "", "");

        assertThat(program.sizes().romBytesFree()).isGreaterThanOrEqualTo(23_235);
    }

    @Test
    void tooManyGraphicsAreCounted() {
        Random random = new Random(2);
        String shapes = IntStream.range(0, 21)
                .mapToObj(i -> " player0:\n"
                        + random.ints(200, 0, 256)
                                .mapToObj(row -> " " + row + "\n")
                                .collect(Collectors.joining()) + "end\n")
                .collect(Collectors.joining());

        assertThat(compile(shapes).errors())
                .singleElement()
                .extracting(SourceFault::cause)
                .asString()
                .startsWith("The graphics are 104 bytes too large");
    }

    @ParameterizedTest
    @CsvSource({
        "' pfheights:| 8|end', does not have",
        "' inline 6lives.asm', standard kernel",
        "' pfscroll up', by a number of rows",
        "' if collision(player2,ball) then a = 1', only against other players"
    })
    void whatTheKernelLacksIsSaid(String lines, String cause) {
        assertThat(compile(lines.replace('|', '\n') + "\n").errors())
                .anyMatch(fault -> fault.cause().contains(cause));
    }

    private void start(String settings, String once, String everyFrame) throws Exception {
        program = build(settings + " goto first bank2\n bank 2\nfirst\n" + once + "main\n drawscreen\n" + everyFrame
                + " goto main\n");
        console = Console.of(program.rom(), Options.AUTOMATIC.withTv(Tv.NTSC));
        console.runFrame();
        play(2);
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            frame = console.runFrame();
            assertThat(frame.scanlines()).isEqualTo(262);
        }
    }

    private static Compilation compile(String text) {
        return BasicCompiler.compile(
                new SourceText("game.bas", " set kernel DPC+\n" + text), SourceFolder.EMPTY, CompileOptions.DEFAULT);
    }

    private static CompiledProgram build(String text) {
        Compilation compilation = compile(text);
        assertThat(compilation.errors()).isEmpty();
        return compilation.program().orElseThrow();
    }

    private int peek(String name) {
        return console.peek(program.symbols().get(name));
    }

    private void poke(String name, int value) {
        console.poke(program.symbols().get(name), value);
    }

    private List<Integer> litIn(int... lines) {
        return IntStream.of(lines)
                .flatMap(y -> IntStream.range(0, Frame.WIDTH).filter(x -> frame.colourAt(x, TOP + y) == WHITE))
                .boxed()
                .toList();
    }

    /** At an increment of 255 the first row is shown twice. */
    private String playfieldRow(int row) {
        return IntStream.range(0, 32)
                .mapToObj(column -> frame.colourAt(16 + 4 * column, TOP + row + 1) == WHITE ? "X" : ".")
                .collect(Collectors.joining());
    }
}
