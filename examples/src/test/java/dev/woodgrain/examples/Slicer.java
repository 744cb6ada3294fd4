package dev.woodgrain.examples;

import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A scripted player of Slice. */
final class Slicer {
    static final int YELLOW = 0x1E;
    static final int TOP_ROW = 4;
    static final int BOTTOM_ROW = 28;
    static final int COLUMNS = 32;
    private static final int STRIP = 4;
    private static final int LINES_IN_A_ROW = 6;
    private static final int LONGEST_GAME = 7000;
    private static final int WRITING_THE_SCORE = 90;

    /** Each digit by its five rows of three pixels. */
    private static final Map<String, String> GLYPHS = Map.of(
            "XXXX.XX.XX.XXXX", "0",
            ".X.XX..X..X.XXX", "1",
            "XXX..XXXXX..XXX", "2",
            "XXX..X.XX..XXXX", "3",
            "X.XX.XXXX..X..X", "4",
            "XXXX..XXX..XXXX", "5",
            "XXXX..XXXX.XXXX", "6",
            "XXX..X..X.X..X.", "7",
            "XXXX.XXXXX.XXXX", "8",
            "XXXX.XXXX..XXXX", "9");

    private final Playthrough game = Playthrough.of(Examples.game("slice"), Controller.PADDLES);

    /** Starts a game, with the blue block out of the way. */
    Slicer() {
        keepAway();
        game.play(3).press(Control.PADDLE0_FIRE, 2).play(5);
    }

    Playthrough game() {
        return game;
    }

    /** Catches each block that it can. */
    Slicer catchUpTo(int hits) {
        game.playUntil(hits + " are caught", LONGEST_GAME, () -> {
            highestBlock()
                    .ifPresentOrElse(
                            row -> pointAt(game.item("block column", row) / STRIP * STRIP + 1, row), this::keepAway);
            return game.variable("hits") == hits;
        });
        keepAway();
        return this;
    }

    Slicer missUpTo(int misses) {
        game.playUntil(misses + " are missed", LONGEST_GAME, () -> game.variable("misses") == misses);
        return this;
    }

    void pointAt(int column, int row) {
        game.turnPaddle(0, kilohmsFor((column * 17 + 46) / 8)).turnPaddle(1, kilohmsFor(row * 8 / 3 + 1));
    }

    OptionalInt highestBlock() {
        return IntStream.rangeClosed(TOP_ROW, BOTTOM_ROW)
                .filter(row -> game.item("block column", row) > 0)
                .findFirst();
    }

    boolean isYellow(int column, int row) {
        return colourOf(column, row) == YELLOW;
    }

    int colourOf(int column, int row) {
        return game.colourAt(18 + column * 4, Playthrough.lineOf(0) + row * LINES_IN_A_ROW + 4);
    }

    /** Returns its row, once it is in the picture. */
    int waitForABlock() {
        game.playUntil("a block appears", LONGEST_GAME, () -> highestBlock().isPresent());
        game.play(1);
        return highestBlock().orElseThrow();
    }

    /** Waits for the breakdown, and reads the number at the end of each line off the screen. */
    List<Integer> breakdown() {
        game.play(WRITING_THE_SCORE);
        return List.of(
                signed(1, 22, digits(1)),
                signed(8, 22, digits(8)),
                signed(15, 20, hundreds(15) + digits(15)),
                signed(23, 20, hundreds(23) + digits(23)));
    }

    private void keepAway() {
        game.turnPaddle(0, kilohmsFor(4)).turnPaddle(1, kilohmsFor(40));
    }

    /** A plus sign has a pixel above its middle, and a minus sign has only the middle. */
    private int signed(int top, int column, int number) {
        return isYellow(column, top + 2) && !isYellow(column, top + 1) ? -number : number;
    }

    private int hundreds(int top) {
        return IntStream.range(top, top + 5).allMatch(row -> isYellow(23, row)) ? 100 : 0;
    }

    private int digits(int top) {
        return Integer.parseInt(glyph(25, top) + glyph(29, top));
    }

    private String glyph(int left, int top) {
        return GLYPHS.get(IntStream.range(0, 15)
                .mapToObj(pixel -> isYellow(left + pixel % 3, top + pixel / 3) ? "X" : ".")
                .collect(Collectors.joining()));
    }

    /** For a turn of the knob in 77ths of the part that the kernel can tell. */
    private static int kilohmsFor(int turn) {
        return 548 - turn * 6;
    }
}
