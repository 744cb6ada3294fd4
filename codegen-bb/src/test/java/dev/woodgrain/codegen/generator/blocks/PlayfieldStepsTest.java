package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Pen;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Priority;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Run;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlayfieldStepsTest {
    private static final int GREEN = 0xC8;
    private static final int RED = 0x44;

    private final Sketch sketch = new Sketch()
            .atStart(block(PlayfieldBlocks.SET_COLOUR, Layer.PLAYFIELD, block(PlayfieldBlocks.COLOUR_VALUE, GREEN)));
    private final Variable read = sketch.number("read");

    @Test
    void theBackgroundKeepsItsColour() {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SET_COLOUR, Layer.BACKGROUND, RED),
                        set(read, block(PlayfieldBlocks.GET_COLOUR, Layer.BACKGROUND)))
                .play();

        assertThat(game.play(3).colourAt(80, 100)).isEqualTo(RED);
        assertThat(game.variable("read")).isEqualTo(RED);
    }

    @Test
    void pixelsDrawnOnAPictureStayUntilItIsCleared() {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.playfield("corner", "XXX" + ".".repeat(29))),
                        block(PlayfieldBlocks.PIXEL, Pen.CLEAR, 0, 0),
                        block(PlayfieldBlocks.PIXEL, Pen.FLIP, 1, 0),
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 31, 10),
                        waitFrames(3),
                        block(PlayfieldBlocks.CLEAR))
                .play();

        assertThat(litPixels(game.play(1))).containsExactly("2,0", "31,10");
        assertThat(litPixels(game.play(3))).isEmpty();
    }

    @Test
    void aLineStopsAtTheEdgeAndAPixelOutsideHarmsNoVariable() {
        Playthrough game = sketch.atStart(
                        set(read, 12),
                        block(PlayfieldBlocks.LINE, Pen.SET, read, Run.RIGHT, 30, 2),
                        block(PlayfieldBlocks.LINE, Pen.SET, read, Run.DOWN, 5, 9),
                        block(PlayfieldBlocks.PIXEL, Pen.FLIP, 0, read))
                .play();

        assertThat(litPixels(game)).containsExactly("30,2", "31,2", "5,9", "5,10");
        assertThat(game.variable("read")).isEqualTo(12);
    }

    @Test
    void aPixelIsReadBack() {
        Variable column = sketch.number("column");
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 9, 3),
                        block(
                                LoopBlocks.COUNT,
                                column,
                                7,
                                11,
                                when(block(PlayfieldBlocks.IS_LIT, column, 3), change(read, column))))
                .play();

        assertThat(game.variable("read")).isEqualTo(9);
    }

    @ParameterizedTest
    @EnumSource
    void thePriorityDecidesWhatIsSeen(Priority priority) {
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 6, 4),
                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, sketch.animation("bar", 1, "XXXXXXXX")),
                        block(PlayerBlocks.SET, Sprite.PLAYER_0, PlayerBlocks.Property.COLOUR, RED),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 38, 36),
                        block(PlayfieldBlocks.SET_PRIORITY, priority))
                .play();

        assertThat(game.play(2).colourAt(41, Playthrough.lineOf(36) - 2))
                .isEqualTo(priority == Priority.IN_FRONT ? GREEN : RED);
    }

    private static List<String> litPixels(Playthrough game) {
        return IntStream.range(0, 11 * 32)
                .filter(pixel -> game.colourAt(18 + pixel % 32 * 4, Playthrough.lineOf(4 + pixel / 32 * 8)) == GREEN)
                .mapToObj(pixel -> pixel % 32 + "," + pixel / 32)
                .toList();
    }
}
