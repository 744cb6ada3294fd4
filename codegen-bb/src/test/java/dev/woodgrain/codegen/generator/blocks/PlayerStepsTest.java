package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Playback;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Size;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Trait;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlayerStepsTest {
    private static final int RED = 0x44;

    private final Sketch sketch = new Sketch();
    private final Variable read = sketch.number("read");
    private final Animation box = sketch.animation("box", 1, "XXXXXXXX XXXXXXXX");
    private final Animation growing = sketch.animation("growing", 3, "X.......", "XX......", "XXX.....");

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void aPlayerIsShownWhereItIsPutAndMoved(Sprite player) {
        show(player, box, true);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.CHANGE, player, Property.X, -5),
                        block(PlayerBlocks.SET, player, Property.Y, 30),
                        set(read, block(PlayerBlocks.GET, player, Property.X)))
                .play();

        assertThat(game.play(2).boxOf(RED)).isEqualTo(new Rectangle(columnOf(35), Playthrough.lineOf(30) - 4, 8, 4));
        assertThat(game.variable("read")).isEqualTo(35);
    }

    @ParameterizedTest
    @CsvSource({
        "ONE_COPY, 8",
        "TWO_CLOSE, 24",
        "TWO_MEDIUM, 40",
        "THREE_CLOSE, 40",
        "TWO_WIDE, 72",
        "DOUBLE, 16",
        "THREE_MEDIUM, 72",
        "QUADRUPLE, 32"
    })
    void aSizeLastsFromFrameToFrame(Size size, int width) {
        show(PLAYER_0, box, true);
        Playthrough game =
                sketch.atStart(block(PlayerBlocks.SET_SIZE, PLAYER_0, size)).play();

        assertThat(game.play(3).boxOf(RED).width).isEqualTo(width);
    }

    @Test
    void aLoopingAnimationShowsEachFrameForItsDuration() {
        show(PLAYER_0, growing, true);

        assertThat(widths(sketch.play(), 11)).containsExactly(1, 1, 1, 2, 2, 2, 3, 3, 3, 1, 1);
    }

    @Test
    void anAnimationThatDoesNotLoopStaysOnItsLastFrameAndEveryListenerHearsItEnd() {
        show(PLAYER_0, growing, false);
        Playthrough game = sketch.under(block(PlayerBlocks.WHEN_ANIMATION_ENDS, PLAYER_0, change(read, 1)))
                .everyFrame(block(PlayerBlocks.WHEN_ANIMATION_ENDS, PLAYER_0, change(read, 10)))
                .play();

        assertThat(widths(game, 20)).startsWith(1, 1, 1, 2).endsWith(3, 3, 3, 3);
        assertThat(game.variable("read")).isEqualTo(11);
    }

    @Test
    void aPausedAnimationGoesOnWhereItWas() {
        show(PLAYER_0, growing, true);
        sketch.atStart(
                waitFrames(4),
                block(PlayerBlocks.PLAY_OR_PAUSE, Playback.PAUSE, PLAYER_0),
                waitFrames(5),
                block(PlayerBlocks.PLAY_OR_PAUSE, Playback.PLAY, PLAYER_0));

        assertThat(widths(sketch.play(), 12)).containsExactly(1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3);
    }

    @Test
    void anAnimationIsChosenByANumberThatIsWorkedOut() {
        show(PLAYER_0, growing, true);
        Playthrough game = sketch.atStart(
                        set(read, block(PlayerBlocks.ANIMATION_NUMBER, growing)),
                        block(PlayerBlocks.SET_ANIMATION_NUMBER, PLAYER_0, math(read, "−", 1)),
                        set(read, block(PlayerBlocks.GET, PLAYER_0, Property.HEIGHT)))
                .play();

        assertThat(game.boxOf(RED).width).isEqualTo(8);
        assertThat(game.variable("read")).isEqualTo(2);
    }

    @Test
    void aPlayerIsFlippedAndHidden() {
        Variable visible = sketch.flag("visible");
        show(PLAYER_0, growing, true);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET_TRAIT, PLAYER_0, Trait.FLIPPED, true),
                        set(visible, block(PlayerBlocks.HAS_TRAIT, PLAYER_0, Trait.VISIBLE)),
                        waitFrames(2),
                        block(PlayerBlocks.SET_TRAIT, PLAYER_0, Trait.VISIBLE, false),
                        set(visible, block(PlayerBlocks.HAS_TRAIT, PLAYER_0, Trait.VISIBLE)))
                .play();

        assertThat(game.boxOf(RED).x).isEqualTo(columnOf(40) + 7);
        assertThat(game.variable("visible")).isEqualTo(1);
        assertThat(game.play(2).boxOf(RED).isEmpty()).isTrue();
        assertThat(game.variable("visible")).isZero();
        assertThat(game.yOf(PLAYER_0)).isEqualTo(50);
    }

    private void show(Sprite player, Animation animation, boolean loop) {
        sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, player, animation, loop),
                block(PlayerBlocks.SET, player, Property.COLOUR, RED),
                block(PlayerBlocks.PLACE, player, 40, 50));
    }

    /** As in batari Basic, a player's x counts from 1. */
    private static int columnOf(int x) {
        return x - 1;
    }

    private static List<Integer> widths(Playthrough game, int frames) {
        return IntStream.range(0, frames)
                .mapToObj(frame -> game.play(Math.min(frame, 1)).boxOf(RED).width)
                .toList();
    }
}
