package dev.woodgrain.examples;

import static dev.woodgrain.examples.Slicer.BOTTOM_ROW;
import static dev.woodgrain.examples.Slicer.COLUMNS;
import static dev.woodgrain.examples.Slicer.TOP_ROW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.emulator.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every frame that these tests play is also checked for its 262 lines. */
class SliceTest {
    private static final int BLUE = 0x9A;
    private static final int WHITE = 0x0E;
    private static final int POINTS_ROW = 0;
    private static final int PENALTIES_ROW = 2;
    private static final int FRAMES_IN_A_WAVE = 600;

    /** One turn of the original's loop, in which it rolls once for a new block. */
    private static final int TURN = 10;

    private final Slicer player = new Slicer();
    private final Playthrough game = player.game();

    @Test
    void itBuildsWithoutAWarning() {
        assertThat(game.build().diagnostics()).isEmpty();
    }

    @Test
    void thePaddlesMoveTheBlueBlockAcrossAndDown() {
        for (int[] place : new int[][] {{0, TOP_ROW}, {31, 5}, {16, BOTTOM_ROW}, {9, 15}}) {
            player.pointAt(place[0], place[1]);
            game.play(4);
            assertThat(player.colourOf(place[0], place[1])).isEqualTo(BLUE);
        }

        game.turnPaddle(0, 1000).turnPaddle(1, 1000).play(6);
        assertThat(player.colourOf(9, 15)).as("with no reading, it stays").isEqualTo(BLUE);
    }

    @ParameterizedTest
    @CsvSource({"12, 16, 1", "15, 16, 1", "15, 15, 1", "11, 16, 0", "16, 16, 0", "13, 17, 0", "13, 14, 0"})
    void aBlockIsCaughtFromItsStripOfFourColumnsInItsRowOrTheOneAbove(int column, int row, int points) {
        player.pointAt(column, row);
        game.playUntil("the blocks have just risen", 40, () -> game.variable("step") == TURN);
        game.poke("block column", 16, 13);

        assertThat(game.play(4).variable("hits")).isEqualTo(points);
        assertThat(game.item("block column", 16)).isEqualTo(points == 1 ? 0 : 13);
    }

    @Test
    void eachCatchErasesItsBlockAndTheNoteRises() {
        int row = player.waitForABlock();
        int column = game.item("block column", row);
        assertThat(player.isYellow(column, row)).isTrue();
        String first = player.catchUpTo(1).game().sound(0);
        assertThat(game.play(3).loudness()).isPositive();
        assertThat(yellowIn(row)).isEmpty();

        game.poke("hits", 0, 20);
        assertThat(dividerOf(player.catchUpTo(21).game().sound(0))).isLessThan(dividerOf(first));
    }

    @Test
    void aBlockIsAPenaltyWithinATurnOfReachingTheTop() {
        game.playUntil("the blocks have just risen", 40, () -> game.variable("step") == TURN);
        game.poke("block column", TOP_ROW + 1, 9);
        game.playUntil("it is at the top", 30, () -> game.item("block column", TOP_ROW) == 9);

        game.playUntil("the penalty", TURN, () -> game.variable("misses") == 1);
        assertThat(game.play(2).sound(1)).isNotEqualTo(".");
        assertThat(yellowIn(TOP_ROW)).isEmpty();
    }

    /** With 1 chance in 2, a row with three rolls has a block 7 times in 8, and a row with two 3 times in 4. */
    @ParameterizedTest
    @CsvSource({"9, 30, 0.875", "9, 20, 0.75", "9, 10, 0.5", "1, 30, 0.271"})
    void eachTurnRollsForABlockUntilTheRowHasOne(int wave, int delay, double chance) {
        int rows = 100;
        List<Integer> columns = new ArrayList<>();
        game.playUntil("a row begins", 40, () -> game.variable("step") == 0);
        game.poke("wave", 0, wave);
        game.poke("delay", 0, delay);
        for (int row = 0; row < rows; row++) {
            game.poke("rows risen", 0, 0);
            List<Integer> added = newBlocksIn(delay);
            assertThat(added).hasSizeLessThan(2);
            columns.addAll(added);
        }

        double deviation = Math.sqrt(rows * chance * (1 - chance));
        assertThat((double) columns.size()).isCloseTo(rows * chance, within(2.5 * deviation));
        assertThat(columns).allMatch(column -> column >= 4 && column <= 27);
    }

    @Test
    void eachPointAndEachPenaltyMovesItsBarOn() {
        List<Integer> pointsMarker = new ArrayList<>();
        List<Integer> penaltiesMarker = new ArrayList<>();
        game.poke("wave", 0, 8);

        IntStream.rangeClosed(1, 10).forEach(hits -> pointsMarker.add(markerAfter(player.catchUpTo(hits), 1)));
        IntStream.rangeClosed(1, 20).forEach(misses -> penaltiesMarker.add(-markerAfter(player.missUpTo(misses), 0)));

        assertThat(pointsMarker).isSorted().doesNotHaveDuplicates();
        assertThat(penaltiesMarker).isSorted().doesNotHaveDuplicates();
        // Each marker covers the last column of its bar.
        assertThat(yellowIn(POINTS_ROW)).containsExactly(0, 1, 2, 3, 4, 5, 6);
        assertThat(yellowIn(PENALTIES_ROW)).startsWith(17).endsWith(31).hasSize(15);
    }

    @Test
    void aWaveSpeedsUpTwiceAndTheNextBeginsSlowlyAgain() {
        List<Integer> rows = new ArrayList<>();
        for (int frames : List.of(300, 200, 100, 300)) {
            game.poke("block column", BOTTOM_ROW, 1);
            game.play(frames);
            int row = IntStream.rangeClosed(TOP_ROW, BOTTOM_ROW)
                    .filter(each -> game.item("block column", each) == 1)
                    .findFirst()
                    .orElseThrow();
            game.poke("block column", row, 0);
            rows.add(BOTTOM_ROW - row);
        }

        assertThat(rows).containsExactly(10, 10, 10, 10);
    }

    @Test
    void tenWavesEachHaveTheirColourAndMoreBlocksAndTheLastGoesOn() {
        List<Integer> colours = new ArrayList<>();
        List<Integer> blocks = new ArrayList<>();

        for (int wave = 1; wave <= 11; wave++) {
            colours.add(game.colourAt(2, 100));
            assertThat(new Sight(game).text(WHITE).get(0).strip()).isEqualTo("WAVE " + Math.min(wave, 10));
            blocks.add(newBlocksIn(FRAMES_IN_A_WAVE).size());
        }

        assertThat(colours.subList(0, 10)).doesNotHaveDuplicates();
        assertThat(List.of(sum(blocks, 0, 4), sum(blocks, 4, 8), sum(blocks, 8, 10)))
                .isSorted();
        assertThat(blocks.get(0)).isLessThan(12);
        assertThat(blocks.subList(9, 11)).containsOnly(30);
    }

    @Test
    void aPerfectGameScores140AndAnotherStartsTenSecondsLater() {
        assertThat(player.catchUpTo(40).breakdown()).containsExactly(40, 0, 100, 140);
        assertThat(new Sight(game).text(WHITE).get(0)).contains("PERFECT");

        assertThat(game.playUntil("a new game", 700, () -> game.variable("hits") == 0))
                .isBetween(540, 600);
        assertThat(game.play(4).variable("wave")).isEqualTo(1);
        assertThat(yellowIn(POINTS_ROW)).isEmpty();
    }

    @Test
    void theNarrowestWinScores101() {
        game.poke("misses", 0, 38);
        game.poke("hits", 0, 38);

        assertThat(player.missUpTo(39).catchUpTo(40).breakdown()).containsExactly(40, -39, 100, 101);
    }

    @Test
    void fortyMissesLoseAndTheButtonStartsAgain() {
        player.catchUpTo(2).game().poke("misses", 0, 38);

        assertThat(player.missUpTo(40).breakdown()).containsExactly(2, -40, -100, -138);

        game.press(Control.PADDLE1_FIRE, 2).play(3);
        assertThat(game.variable("misses")).isZero();
        assertThat(player.catchUpTo(1).game().variable("wave")).isEqualTo(1);
    }

    private int markerAfter(Slicer slicer, int number) {
        return slicer.game().play(2).xOf(Sprite.PLAYERS.get(number));
    }

    private List<Integer> yellowIn(int row) {
        return IntStream.range(0, COLUMNS)
                .filter(column -> player.isYellow(column, row))
                .boxed()
                .toList();
    }

    /** The columns of those that appear. It forgives those that get away. */
    private List<Integer> newBlocksIn(int frames) {
        List<Integer> columns = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            int before = game.item("block column", BOTTOM_ROW);
            game.poke("misses", 0, 0);
            int now = game.play(1).item("block column", BOTTOM_ROW);
            if (now > 0 && now != before) {
                columns.add(now);
            }
        }
        return columns;
    }

    private static int dividerOf(String sound) {
        return Integer.parseInt(sound.split("/")[1]);
    }

    private static int sum(List<Integer> numbers, int from, int to) {
        return numbers.subList(from, to).stream().mapToInt(Integer::intValue).sum();
    }
}
