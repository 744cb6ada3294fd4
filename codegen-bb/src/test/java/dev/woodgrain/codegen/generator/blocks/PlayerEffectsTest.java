package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class PlayerEffectsTest {
    private static final int RED = 0x40;

    private final Rig rig;
    private final Sketch sketch;
    private final Variable read;

    PlayerEffectsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        read = sketch.number("read");
    }

    @ParameterizedTest
    @CsvSource({"PLAYER_0, 14, 20", "PLAYER_1, 0, 255", "PLAYER_1, 14, 2", "PLAYER_0, 4, 1"})
    void aFadeTakesItsHueAtOnceAndArrivesOnItsLastFrame(Sprite player, int shade, int frames) {
        Variable ends = sketch.number("ends");
        Playthrough game = show(player, 0x94)
                .atStart(block(PlayerEffectBlocks.FADE, player, RED + shade, frames))
                .under(block(PlayerEffectBlocks.WHEN_FADED, player, change(ends, 1)))
                .everyFrame(
                        when(block(PlayerEffectBlocks.IS_FADING, player), change(read, 1)),
                        block(PlayerEffectBlocks.WHEN_FADED, player, change(ends, 10)))
                .play();
        List<Integer> colours = new ArrayList<>(List.of(rows(game, 1).get(0)));
        for (int frame = 1; frame < frames; frame++) {
            colours.add(rows(game.play(1), 1).get(0));
        }

        assertThat(colours).allMatch(colour -> (colour & 0xF0) == RED);
        assertThat(colours).isSortedAccordingTo(shade > 4 ? Comparator.naturalOrder() : Comparator.reverseOrder());
        assertThat(colours.indexOf(RED + shade)).isEqualTo(frames - 1);
        assertThat(game.play(5).variable("read")).isEqualTo(frames - 1);
        assertThat(game.variable("ends")).isEqualTo(11);
    }

    @Test
    void settingTheColourEndsAFadeAndCanBeAnyColourAtAll() {
        Playthrough game = show(Sprite.PLAYER_1, 0x9E)
                .atStart(block(PlayerEffectBlocks.FADE, Sprite.PLAYER_1, RED, 8))
                .everyFrame(block(PlayerBlocks.SET, Sprite.PLAYER_1, Property.COLOUR, read), change(read, 2))
                .play();

        for (int colour = 0; colour < 256; colour += 2) {
            assertThat(rows(game.play(1), 16)).containsOnly(colour);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void aRainbowIsShiftedByItsOffsetShimmersAndStops(Sprite player) {
        Playthrough game = show(player, RED)
                .atStart(
                        block(PlayerEffectBlocks.RAINBOW, player, false, 0),
                        waitFrames(3),
                        block(PlayerEffectBlocks.RAINBOW, player, false, 17),
                        waitFrames(2),
                        block(PlayerEffectBlocks.RAINBOW, player, true),
                        waitFrames(4),
                        block(PlayerEffectBlocks.STOP_RAINBOW, player))
                .play();
        List<Integer> first = rows(game, 16);

        assertThat(first).doesNotHaveDuplicates().isEqualTo(rows(game.play(2), 16));
        assertThat(first.indexOf(rows(game.play(1), 16).get(5))).isIn(4, 6);
        assertThat(rows(game.play(2), 16)).isNotEqualTo(rows(game.play(2), 16));
        assertThat(rows(game.play(2), 16)).containsOnly(RED);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_0", "PLAYER_1"})
    void noiseHasItsHeightAndShimmersUntilItStops(Sprite player) {
        Playthrough game = show(player, RED)
                .atStart(
                        block(PlayerEffectBlocks.NOISE, player, 30, false, 31),
                        set(read, block(PlayerBlocks.GET, player, Property.HEIGHT)),
                        waitFrames(2),
                        block(PlayerEffectBlocks.NOISE, player, 30, true),
                        waitFrames(2),
                        block(PlayerEffectBlocks.STOP_NOISE, player))
                .play();
        List<Integer> still = rows(game, 16);

        assertThat(game.boxOf(RED).getSize()).isEqualTo(new Dimension(8, 60));
        assertThat(game.variable("read")).isEqualTo(rig.isDpcPlus() ? 60 : 30);
        assertThat(still).contains(RED, 0).isEqualTo(rows(game.play(1), 16));
        assertThat(rows(game.play(1), 16)).isNotEqualTo(rows(game.play(1), 16));
        assertThat(rows(game.play(1), 16)).containsOnly(RED);
    }

    private Sketch show(Sprite player, int colour) {
        return sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, player, sketch.animation("tall", 1, "XXXXXXXX ".repeat(16))),
                block(PlayerBlocks.SET, player, Property.COLOUR, colour),
                block(PlayerBlocks.PLACE, player, 40, 50));
    }

    /** The colours down one column of the player. */
    private List<Integer> rows(Playthrough game, int count) {
        return IntStream.range(0, count)
                .mapToObj(row -> game.colourAt(43, Places.topLineOfPlayer(rig, 50, 16) + 2 * row))
                .toList();
    }
}
