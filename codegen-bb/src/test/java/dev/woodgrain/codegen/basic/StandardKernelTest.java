package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.peers.Peer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each option of the standard kernel, by the places and colours that batari Basic gives things. With stock batari
 * Basic at hand, each program is also played beside its build.
 */
class StandardKernelTest {
    /** The first line of the playfield, and of the score, as rows of the emulator's picture. */
    private static final int TOP = 11;

    private static final int SCORE_TOP = TOP + 180;
    private static final int BACKGROUND = 0x80;
    private static final int PLAYFIELD = 0xC4;
    private static final int SCORE = 0x1E;

    private static final String SCENE = """
             playfield:
            %s\
            end
             player0:
             255
             255
            end
             player1:
             255
             255
            end
             player0x = 41 : player0y = 20 : player1x = 101 : player1y = 30 : bally = 200
             scorecolor = $1E : score = 888888
            main
             COLUBK = $80 : COLUPF = $C4 : COLUP0 = $46 : COLUP1 = $9A
            %%s
             drawscreen
             goto main
            """.formatted(" X\n".repeat(11));

    @TempDir
    Path folder;

    private Frame frame;
    private byte[] pixels;

    @ParameterizedTest
    @CsvSource({
        "'', 0x02",
        "set kernel DPC+, 0x02",
        "set kernel_options no_blank_lines readpaddle, 0x82",
        "dim qtcontroller = a : a = 1, 0x82",
        "dim qtcontroller = a : a = 2, 0x02"
    })
    void thePaddlePinsAreGroundedOnlyForPaddlesOrAQuadTari(String line, int blanking) {
        Game game = Game.of(" " + line + "\nmain\n drawscreen\n goto main\n");

        assertThat(game.nextDrawscreen().nextDrawscreen().register("VBLANK")).isEqualTo(blanking);
    }

    static List<Set<KernelOption>> optionSets() {
        return KernelOption.combinations();
    }

    @ParameterizedTest
    @MethodSource("optionSets")
    void everySetOfOptionsDrawsWhatItPromises(Set<KernelOption> options) throws Exception {
        boolean solid = options.contains(KernelOption.NO_BLANK_LINES);
        boolean colours = options.contains(KernelOption.PF_COLOURS);
        boolean heights = options.contains(KernelOption.PF_HEIGHTS);
        boolean colours0 = options.contains(KernelOption.PLAYER_COLOURS);
        boolean colours1 = options.contains(KernelOption.PLAYER1_COLOURS);
        String words = options.stream().map(KernelOption::word).collect(Collectors.joining(" "));
        play(
                options.isEmpty() ? "" : " set kernel_options " + words,
                (heights ? block("pfheights", 8, 4, 12, 8, 8, 8, 8, 8, 8, 8, 8) : "")
                        + (colours
                                ? block(
                                        "pfcolors",
                                        IntStream.range(0, solid ? 12 : 11)
                                                .map(i -> 0x22 + 0x10 * i)
                                                .toArray())
                                : "")
                        + (colours0 ? block("player0color", 0x0A, 0x0C) : "")
                        + (colours1 ? block("player1color", 0x06, 0x08) : ""));

        assertThat(frame.scanlines()).isEqualTo(262);
        assertThat(List.of(pixel(44, TOP + 38), pixel(44, TOP + 36)))
                .isEqualTo(colours0 ? List.of(0x0A, 0x0C) : List.of(0x46, 0x46));
        assertThat(List.of(pixel(104, TOP + 58), pixel(104, TOP + 56)))
                .isEqualTo(colours1 ? List.of(0x06, 0x08) : List.of(0x9A, 0x9A));
        int rowColour = 0x52 + (solid ? 0x10 : 0);
        boolean behind = colours && options.contains(KernelOption.BACKGROUND);
        assertThat(pixel(behind ? 150 : 17, TOP + 54)).as("row 3").isEqualTo(colours ? rowColour : PLAYFIELD);
        int gap = TOP + (heights ? 23 : 31);
        assertThat(pixel(17, gap) == pixel(21, gap)).as("a line between rows").isEqualTo(!solid);
    }

    @ParameterizedTest
    @CsvSource({
        "4k, pfres = 11, 16, 198",
        "8kSC, pfres = 24, 8, 222",
        "8kSC, pfres = 32, 6, 224",
        "4k, pfrowheight = 7, 14, 192"
    })
    void theRowsDecideWhereTheScoreIs(String size, String constant, int lines, int scoreLine) throws Exception {
        play(" set romsize " + size + "\n const " + constant, "");

        assertThat(frame.scanlines()).isEqualTo(262);
        assertThat(List.of(pixel(17, TOP + lines - 2), pixel(17, TOP + lines - 1)))
                .containsExactly(PLAYFIELD, BACKGROUND);
        assertThat(firstRowWith(SCORE)).isEqualTo(TOP + scoreLine - 34);
    }

    @Test
    void barsStandBesideTheScore() throws Exception {
        play(" const pfscore = 1", " pfscore1 = %10000000 : pfscore2 = %01000000 : pfscorecolor = $38");

        assertThat(IntStream.range(0, Frame.WIDTH).filter(x -> pixel(x, SCORE_TOP + 3) == 0x38))
                .containsExactly(16, 17, 18, 19, 136, 137, 138, 139);
    }

    @Test
    void aFadingScoreChangesColourEverySecondLine() throws Exception {
        play(" const scorefade = 1", "");

        assertThat(List.of(0x1C, 0x1A, 0x18))
                .map(this::firstRowWith)
                .containsExactly(SCORE_TOP + 1, SCORE_TOP + 3, SCORE_TOP + 5);
    }

    @Test
    void theScoreCanBeLeftOut() throws Exception {
        play(" const noscore = 1", "");

        assertThat(frame.scanlines()).isEqualTo(262);
        assertThat(firstRowWith(SCORE)).isEqualTo(-1);
    }

    @Test
    void eachFontHasDigitsOfItsOwn() throws Exception {
        Set<String> looks = new HashSet<>();
        List<String> fonts = List.of(
                "0", ".21stcentury", "alarmclock", "handwritten", "interrupted", "retroputer", "whimsey", "tiny");
        for (String font : fonts) {
            show(" const font = " + font, " score = 234567");
            looks.add(Arrays.toString(
                    Arrays.copyOfRange(pixels, SCORE_TOP * Frame.WIDTH, (SCORE_TOP + 8) * Frame.WIDTH)));
            assertThat(firstRowWith(SCORE)).isBetween(SCORE_TOP, SCORE_TOP + 7);
        }

        assertThat(looks).hasSameSizeAs(fonts);
    }

    @Test
    void theHexFontHasLetters() throws Exception {
        play(" const font = hex\n dim top = score", " top = $AF");

        assertThat(IntStream.range(0, 8)
                        .filter(row -> pixel(62, SCORE_TOP + row) == SCORE || pixel(61, SCORE_TOP + row) == SCORE))
                .hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @CsvSource({"128, 0", "0, 1"})
    void shakingMovesThePictureDownALine(int value, int lines) throws Exception {
        play(" dim shakescreen = a", " shakescreen = " + value);

        assertThat(frame.scanlines()).isEqualTo(262);
        assertThat(firstRowWith(PLAYFIELD)).isEqualTo(TOP + lines);
    }

    /** Each setting moves the kernel's code, and a branch that crossed a page would make every line a cycle late. */
    @ParameterizedTest
    @ValueSource(strings = {"", " set romsize 8k", " set romsize 8kSC", " const pfscore = 1", " const scorefade = 1"})
    void aPictureThatIsNotShakenIsTheUsualOne(String setting) throws Exception {
        show(setting, "");
        List<Integer> usual = column(17);

        play(setting + "\n dim shakescreen = a", " shakescreen = 128");

        assertThat(column(17)).isEqualTo(usual).contains(PLAYFIELD);
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 0})
    void shakingLeavesAMinikernelWhereItIs(int value) throws Exception {
        play(
                " dim shakescreen = a",
                " a = " + value + " : goto past\n asm\nminikernel\n SLEEP 16\n sta WSYNC\n"
                        + " lda #$64\n sta COLUBK\n rts\nend\npast");

        assertThat(firstRowWith(0x64)).isEqualTo(SCORE_TOP - 1);
    }

    @Test
    void aListOfColoursThatIsOneShortGoesOnIntoTheNextSprite() throws Exception {
        play(
                " set kernel_options no_blank_lines pfcolors",
                block("pfcolors", 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2) + block("player1", 0x6A, 1));

        assertThat(List.of(pixel(17, TOP + 150), pixel(17, TOP + 166))).containsExactly(2, 0x6A);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 120})
    void aStarFieldStartsOnTheSameLineWhereverTheObjectsAre(int x) throws Exception {
        play(
                " set kernel_options no_blank_lines",
                " ENAM0 = 2 : missile0x = 20 : ballx = " + x + " : missile1x = " + x + " : goto past\n vblank\n asm\n"
                        + " lda #$FF\n sta HMM0\n lda #$C0\n sta WSYNC\n sta HMOVE\n"
                        + " sleep 5\n sta HMM0\nend\n return\npast");

        assertThat(IntStream.range(0, Frame.WIDTH).filter(column -> pixel(column, 1) == 0x46))
                .containsExactly(93);
    }

    @Test
    void aMaskFillsTheLinesBetweenRows() throws Exception {
        play(" const PFmaskvalue = 255", "");

        assertThat(pixel(30, TOP + 15)).isEqualTo(PLAYFIELD);
    }

    @Test
    void legacyProgramsDrawFurtherLeft() throws Exception {
        play(" set legacy 0.99", "");

        assertThat(List.of(pixel(25, TOP + 38), pixel(26, TOP + 38))).containsExactly(BACKGROUND, 0x46);
    }

    @Test
    void aMinikernelPushesTheScoreDownAndTheFrameKeepsItsLength() throws Exception {
        play(
                "",
                " goto past\n asm\nminikernel\n lda #$64\n"
                        + " sta WSYNC\n sta COLUBK\n sta WSYNC\n sta WSYNC\n rts\nend\npast");

        assertThat(frame.scanlines()).isEqualTo(262);
        assertThat(firstRowWith(0x64)).isLessThan(SCORE_TOP);
        assertThat(firstRowWith(SCORE)).isBetween(SCORE_TOP + 2, SCORE_TOP + 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"6lives.asm", "6lives_statusbar.asm"})
    void livesAreShownAboveTheScore(String file) throws Exception {
        play(
                " include " + file,
                block("lives", 128, 128, 128, 128, 128, 128, 128, 128)
                        + " lives = lives & 31 : lives = lives | 96 : lifecolor = $5A");

        int row = firstRowWith(0x5A);
        assertThat(IntStream.range(0, Frame.WIDTH).filter(x -> pixel(x, row) == 0x5A))
                .hasSize(3);
        assertThat(firstRowWith(SCORE)).isGreaterThan(row + 7);
    }

    @Test
    void theStatusBarHasAPixelForEveryEight() throws Exception {
        play(" include 6lives_statusbar.asm\n dim statusbarcolor = a", " statusbarcolor = $38 : statusbarlength = 80");

        int row = firstRowWith(0x38) + 2;
        assertThat(IntStream.range(0, Frame.WIDTH).filter(x -> pixel(x, row) == 0x38))
                .hasSize(40);
    }

    @ParameterizedTest
    @CsvSource({"2k, ntsc, 262", "4k, pal, 312", "32kSC, pal, 312"})
    void theTelevisionDecidesTheLengthOfAFrame(String size, String tv, int scanlines) throws Exception {
        play(" set romsize " + size + "\n set tv " + tv, "");

        assertThat(frame.scanlines()).isEqualTo(scanlines);
    }

    @Test
    void theScoreCanShowTheCyclesLeft() throws Exception {
        int idle = Game.of(" set debug cyclescore\nmain\n drawscreen\n goto main")
                .nextDrawscreen()
                .nextDrawscreen()
                .nextDrawscreen()
                .score();
        int busy = Game.of(" set debug cyclescore\nmain\n drawscreen\n for a = 1 to 50 : next\n goto main")
                .nextDrawscreen()
                .nextDrawscreen()
                .nextDrawscreen()
                .score();

        assertThat(idle).isBetween(2600, 2800);
        assertThat(idle - busy).isBetween(576, 704);
    }

    private static String block(String name, int... rows) {
        return " " + name + ":\n"
                + IntStream.of(rows).mapToObj(row -> " " + row + "\n").collect(Collectors.joining()) + "end\n";
    }

    private void play(String settings, String everyFrame) throws Exception {
        String text = show(settings, everyFrame);
        if (Peer.BB.find().isPresent()) {
            int banks = Game.of(text).program().sizes().banks().size();
            String whole = text
                    + IntStream.rangeClosed(2, banks)
                            .mapToObj(bank -> " bank " + bank + "\n")
                            .collect(Collectors.joining());
            assertThat(new SideBySide(
                                    Game.of(whole).program(),
                                    StockBuild.of(whole, folder).orElseThrow())
                            .firstDifference(5, 1))
                    .isEmpty();
        }
    }

    private List<Integer> column(int x) {
        return IntStream.range(TOP, SCORE_TOP).mapToObj(row -> pixel(x, row)).toList();
    }

    private String show(String settings, String everyFrame) throws Exception {
        String text = settings + "\n" + SCENE.formatted(everyFrame);
        Console console = Console.of(
                Game.of(text).program().rom(), Options.AUTOMATIC.withTv(settings.contains("pal") ? Tv.PAL : Tv.NTSC));
        for (int i = 0; i < 3; i++) {
            frame = console.runFrame();
        }
        pixels = new byte[Frame.WIDTH * frame.height()];
        frame.copyPicture(pixels);
        return text;
    }

    private int pixel(int x, int row) {
        return pixels[row * Frame.WIDTH + x] & 0xFF;
    }

    private int firstRowWith(int colour) {
        return IntStream.range(0, pixels.length)
                .filter(i -> (pixels[i] & 0xFF) == colour)
                .map(i -> i / Frame.WIDTH)
                .findFirst()
                .orElse(-1);
    }
}
