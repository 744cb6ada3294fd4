package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Playback;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Size;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Trait;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class PlayerStepsTest {
    private static final int RED = 0x44;
    private static final int GREEN = 0xC6;
    private static final int BLUE = 0x86;

    private final Rig rig;
    private final Sketch sketch;
    private final Variable read;
    private final Animation box;
    private final Animation growing;

    PlayerStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        read = sketch.number("read");
        box = sketch.animation("box", 1, "XXXXXXXX XXXXXXXX");
        growing = sketch.animation("growing", 3, "X.......", "XX......", "XXX.....");
    }

    @ParameterizedTest
    @EnumSource(names = "PLAYER_.", mode = EnumSource.Mode.MATCH_ALL)
    void aPlayerIsShownWhereItIsPutAndMoved(Sprite player) {
        assumeTrue(rig.isDpcPlus() || player.kernelNeed().isEmpty());
        show(player, box, true);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.CHANGE, player, Property.X, -5),
                        block(PlayerBlocks.SET, player, Property.Y, 30),
                        set(read, block(PlayerBlocks.GET, player, Property.X)))
                .play();

        assertThat(game.play(2).boxOf(RED))
                .isEqualTo(new Rectangle(columnOf(35), Places.topLineOfPlayer(rig, 30, 2), 8, 4));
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
        show(PLAYER_1, box, true);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET_SIZE, PLAYER_1, size),
                        set(read, block(PlayerBlocks.GET, PLAYER_1, Property.SIZE)))
                .play();

        assertThat(game.variable("read")).isEqualTo(size.code());
        assertThat(game.play(3).boxOf(RED).width).isEqualTo(width);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void aLoopingAnimationShowsEachFrameForItsDuration(Sprite player) {
        show(player, growing, true);

        assertThat(widths(sketch.play(), 11)).containsExactly(1, 1, 1, 2, 2, 2, 3, 3, 3, 1, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void anAnimationThatDoesNotLoopStaysOnItsLastFrameAndEveryListenerHearsItEnd(Sprite player) {
        show(player, growing, false);
        Playthrough game = sketch.under(block(PlayerBlocks.WHEN_ANIMATION_ENDS, player, change(read, 1)))
                .everyFrame(block(PlayerBlocks.WHEN_ANIMATION_ENDS, player, change(read, 10)))
                .play();

        assertThat(widths(game, 20)).startsWith(1, 1, 1, 2).endsWith(3, 3, 3, 3);
        assertThat(game.variable("read")).isEqualTo(11);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void aPausedAnimationGoesOnWhereItWas(Sprite player) {
        show(player, growing, true);
        sketch.atStart(
                waitFrames(4),
                block(PlayerBlocks.PLAY_OR_PAUSE, Playback.PAUSE, player),
                waitFrames(5),
                block(PlayerBlocks.PLAY_OR_PAUSE, Playback.PLAY, player));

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
        assertThat(game.variable("read")).isEqualTo(rig.isDpcPlus() ? 4 : 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void aPlayerIsFlippedAndHidden(Sprite player) {
        Variable visible = sketch.flag("visible");
        show(player, growing, true);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET_TRAIT, player, Trait.FLIPPED, true),
                        set(visible, block(PlayerBlocks.HAS_TRAIT, player, Trait.VISIBLE)),
                        waitFrames(2),
                        block(PlayerBlocks.SET_TRAIT, player, Trait.VISIBLE, false),
                        set(visible, block(PlayerBlocks.HAS_TRAIT, player, Trait.VISIBLE)))
                .everyFrame(set(read, block(PlayerBlocks.GET, player, Property.Y)))
                .play();

        assertThat(game.boxOf(RED).x).isEqualTo(columnOf(40) + 7);
        assertThat(game.variable("visible")).isEqualTo(1);
        assertThat(game.play(3).boxOf(RED).isEmpty()).isTrue();
        assertThat(game.variable("visible")).isZero();
        assertThat(game.variable("read")).isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void animationTimeCountsTelevisionFramesInEachRound(int duration) {
        show(PLAYER_1, sketch.animation("blink", duration, "XX......", "X......."), true);
        Playthrough game = sketch.everyFrame(set(read, block(PlayerBlocks.GET, PLAYER_1, Property.TIME)))
                .play();

        for (int frame = 1; frame < 15; frame++, game.play(1)) {
            assertThat(game.variable("read")).isEqualTo(frame % (2 * duration));
        }
    }

    @Test
    void anAnimationStartsAtTheFrameThatIsPickedOrCarriesOn() {
        Animation shrinking = sketch.animation("shrinking", 3, "XXXXXX..", "XXXXX...", "XXXX....");
        show(PLAYER_1, box, true);
        sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, PLAYER_1, growing, true, true, 2),
                waitFrames(2),
                set(read, block(PlayerBlocks.GET, PLAYER_1, Property.FRAME)),
                block(PlayerBlocks.SET_ANIMATION, PLAYER_1, shrinking, true, false));
        Playthrough game = sketch.play();

        assertThat(widths(game, 7)).containsExactly(2, 2, 5, 4, 4, 4, 6);
        assertThat(game.variable("read")).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void rowsHaveTheirOwnColoursUntilAPlainAnimationTakesOver(Sprite player) {
        Picture bars = Picture.of("XXXXXXXX\nXXXX....");
        Animation flag = sketch.asset(
                new Animation(Id.fresh(), "flag", List.of(new Animation.Frame(bars, 1, List.of(GREEN, BLUE)))));
        show(player, flag, true);
        Playthrough game = sketch.atStart(waitFrames(3), block(PlayerBlocks.SET_ANIMATION, player, box))
                .play();
        int top = Places.topLineOfPlayer(rig, 50, 2);

        assertThat(game.play(1).boxOf(GREEN)).isEqualTo(new Rectangle(columnOf(40), top, 8, 2));
        assertThat(game.boxOf(BLUE)).isEqualTo(new Rectangle(columnOf(40), top + 2, 4, 2));
        assertThat(game.play(2).boxOf(RED)).isEqualTo(new Rectangle(columnOf(40), top, 8, 4));
    }

    @Test
    void aHiddenPlayerMakesNoOtherFlicker() {
        assumeTrue(rig.isDpcPlus());
        show(Sprite.PLAYER_2, box, true);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_2, 40, 172),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_3, 60, 172),
                        block(PlayerBlocks.SET_TRAIT, Sprite.PLAYER_3, Trait.VISIBLE, false))
                .play();

        assertThat(widths(game.play(5), 20)).containsOnly(8);
    }

    @Test
    void aStillPlayerPaysForNoFeatureThatItDoesNotUse() {
        show(PLAYER_0, box, true);

        Build build = sketch.play().build();

        assertThat(build.basic().lines().filter(line -> line.contains("dim "))).hasSize(rig.isDpcPlus() ? 1 : 0);
        assertThat(build.basic()).doesNotContain("growing", "DF1WRITE", "kernel_options", "data ");
    }

    @Test
    void theAnimationAndTheColourAreNumbersLikeAnyOther() {
        show(PLAYER_1, growing, true);
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET, PLAYER_1, Property.ANIMATION, 200),
                        block(PlayerBlocks.CHANGE, PLAYER_1, Property.ANIMATION, 1),
                        block(PlayerBlocks.CHANGE, PLAYER_1, Property.COLOUR, 2),
                        set(read, block(PlayerBlocks.GET, PLAYER_1, Property.ANIMATION)),
                        set(sketch.number("colour"), block(PlayerBlocks.GET, PLAYER_1, Property.COLOUR)))
                .play();

        assertThat(game.boxOf(RED + 2).width).isEqualTo(1);
        assertThat(game.variable("read")).isEqualTo(1);
        assertThat(game.variable("colour")).isEqualTo(RED + 2);
    }

    @Test
    void anAnimationChosenByNumberInEveryFrameWithoutRestartOrLoopPlaysOnce() {
        show(PLAYER_1, growing, true);
        sketch.everyFrame(block(PlayerBlocks.SET_ANIMATION_NUMBER, PLAYER_1, 1, false, false));

        assertThat(widths(sketch.play(), 12)).containsExactly(1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3);
    }

    @Test
    void eachFrameCanHaveOtherColoursOrNone() {
        List<Animation.Frame> frames = Stream.of(List.of(GREEN), List.of(BLUE), List.<Integer>of())
                .map(colours -> new Animation.Frame(Picture.of("XXXXXXXX"), 1, colours))
                .toList();
        show(PLAYER_1, sketch.asset(new Animation(Id.fresh(), "lights", frames)), true);
        Playthrough game = sketch.play();

        assertThat(IntStream.range(0, 4).map(frame -> game.play(1).colourAt(43, Places.topLineOfPlayer(rig, 50, 1))))
                .containsExactly(BLUE, RED, GREEN, BLUE);
    }

    @ParameterizedTest
    @CsvSource({"PLAYER_0, NONE", "PLAYER_0, DOUBLE", "PLAYER_1, QUADRUPLE"})
    void aWidePictureIsDrawnWholeAndFlipsAsOne(Sprite player, Animation.Stretch stretch) {
        Animation wide = sketch.asset(new Animation(
                Id.fresh(), "wide", List.of(new Animation.Frame(Picture.of("..XXXXXXXXXXXXXX"), 1)), stretch));
        show(player, wide, true);
        Playthrough game = sketch.atStart(
                        waitFrames(6),
                        block(PlayerBlocks.SET_TRAIT, player, Trait.FLIPPED, true),
                        waitFrames(4),
                        block(PlayerBlocks.SET_ANIMATION, player, box))
                .play();
        int scale = stretch.factor();
        int left = columnOf(40) + (scale > 1 ? 1 : 0);
        int top = Places.topLineOfPlayer(rig, 50, 1);

        assertThat(inTwoFrames(game.play(2))).isEqualTo(new Rectangle(left + 2 * scale, top, 14 * scale, 2));
        assertThat(inTwoFrames(game.play(2))).isEqualTo(new Rectangle(left, top, 14 * scale, 2));
        assertThat(inTwoFrames(game.play(4)).width).isEqualTo(8);
    }

    /** On DPC+, halves that are both among players 1 to 9 take turns. */
    private static Rectangle inTwoFrames(Playthrough game) {
        return game.play(1).boxOf(RED).union(game.play(1).boxOf(RED));
    }

    private void show(Sprite player, Animation animation, boolean loop) {
        sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, player, animation, loop),
                block(PlayerBlocks.SET, player, Property.COLOUR, RED),
                block(PlayerBlocks.PLACE, player, 40, 50));
    }

    private int columnOf(int x) {
        return Places.leftOfPlayer(rig, x);
    }

    private static List<Integer> widths(Playthrough game, int frames) {
        return IntStream.range(0, frames)
                .mapToObj(frame -> game.play(Math.min(frame, 1)).boxOf(RED).width)
                .toList();
    }
}
