package dev.woodgrain.examples;

import static dev.woodgrain.examples.Slicer.BOTTOM_ROW;
import static dev.woodgrain.examples.Slicer.COLUMNS;
import static dev.woodgrain.examples.Slicer.TOP_ROW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.emulator.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every frame that these tests play is also checked for its 262 lines. */
class SliceTest {
    private static final int BLUE = 0x9A;
    private static final int WHITE = 0x0E;
    private static final int POINTS_ROW = 0;
    private static final int PENALTIES_ROW = 2;
    private static final int FRAMES_IN_A_WAVE = 600;

    private final Slicer player = new Slicer();
    private final Playthrough game = player.game();

    @Test
    void itBuildsWithoutAWarning() {
        assertThat(game.build().diagnostics()).isEmpty();
    }

    @Test
    void thePaddlesMoveTheBlueBlockAcrossAndDown() {
        for (int[] place : new int[][] {{4, 5}, {27, 5}, {16, 26}}) {
            player.pointAt(place[0], place[1]);
            game.play(4);

            assertThat(game.colourAt(18 + place[0] * 4, Playthrough.lineOf(place[1] * 3 + 2)))
                    .isEqualTo(BLUE);
        }
    }

    @Test
    void nearIsEnoughForAPointButNotFarOff() {
        game.playUntil(
                "a block is half way up", 600, () -> player.highestBlock().orElseThrow() == 16);
        int column = game.item("block column", 16);
        int inwards = column < COLUMNS / 2 ? 1 : -1;

        player.pointAt(column + 4 * inwards, 16);
        assertThat(game.play(6).variable("hits")).isZero();
        player.pointAt(column + 2 * inwards, 16);
        assertThat(game.play(6).variable("hits")).isEqualTo(1);
        assertThat(player.isYellow(column, 16)).isFalse();
        assertThat(game.loudness()).isPositive();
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
            blocks.add(blocksInAWave());
        }

        assertThat(colours.subList(0, 10)).doesNotHaveDuplicates();
        assertThat(List.of(sum(blocks, 0, 4), sum(blocks, 4, 8), sum(blocks, 8, 10)))
                .isSorted();
        assertThat(blocks.get(0)).isLessThan(8);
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

    /** Counts those that appear, and forgives those that get away. */
    private int blocksInAWave() {
        int count = 0;
        for (int frame = 0; frame < FRAMES_IN_A_WAVE; frame++) {
            int before = game.item("block column", BOTTOM_ROW);
            game.poke("misses", 0, 0);
            count += game.play(1).item("block column", BOTTOM_ROW) > 0 && before == 0 ? 1 : 0;
        }
        return count;
    }

    private static int sum(List<Integer> numbers, int from, int to) {
        return numbers.subList(from, to).stream().mapToInt(Integer::intValue).sum();
    }
}
