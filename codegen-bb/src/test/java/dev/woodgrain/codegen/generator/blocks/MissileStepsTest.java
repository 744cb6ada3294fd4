package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Dimension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class MissileStepsTest {
    private static final int RED = 0x44;
    private static final int GREEN = 0xC6;
    private static final int FIRST_BLUE = 0x9A;

    private final Rig rig;
    private final Sketch sketch;
    private final Variable read;

    MissileStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        read = sketch.number("read");
    }

    @ParameterizedTest
    @EnumSource(names = {"MISSILE_0", "MISSILE_1", "BALL"})
    void aShotKeepsItsSizeInPixelsUntilAHeightOfZeroHidesIt(Sprite shot) {
        Sprite owner = shot == Sprite.MISSILE_0 ? Sprite.PLAYER_0 : Sprite.PLAYER_1;
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET, owner, PlayerBlocks.Property.COLOUR, RED),
                        block(PlayerBlocks.SET_TRAIT, owner, PlayerBlocks.Trait.VISIBLE, false),
                        block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.PLAYFIELD, RED),
                        block(MissileBlocks.PLACE, shot, 60, 40),
                        block(MissileBlocks.SET, shot, Property.HEIGHT, 2),
                        block(MissileBlocks.CHANGE, shot, Property.HEIGHT, rig.isDpcPlus() ? 8 : 3),
                        block(MissileBlocks.SET, shot, Property.WIDTH, 7),
                        set(read, block(MissileBlocks.GET, shot, Property.WIDTH)),
                        waitFrames(4),
                        block(MissileBlocks.SET, shot, Property.HEIGHT, 0))
                .play();

        assertThat(game.play(2).boxOf(RED).getSize()).isEqualTo(new Dimension(4, 10));
        assertThat(game.variable("read")).isEqualTo(4);
        assertThat(game.play(2).boxOf(RED).isEmpty()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"X", "Y"})
    void aCoordinateIsSetChangedAndRead(Property axis) {
        Playthrough game = sketch.atStart(
                        block(MissileBlocks.SET, Sprite.BALL, axis, 30),
                        block(MissileBlocks.CHANGE, Sprite.BALL, axis, -4),
                        set(read, block(MissileBlocks.GET, Sprite.BALL, axis)))
                .play();

        assertThat(axis == Property.X ? game.xOf(Sprite.BALL) : game.yOf(Sprite.BALL))
                .isEqualTo(26);
        assertThat(game.variable("read")).isEqualTo(26);
    }

    @ParameterizedTest
    @EnumSource
    void aWidthIsPickedFromTheList(MissileBlocks.Width width) {
        Playthrough game = sketch.atStart(
                        block(MissileBlocks.SET_WIDTH, Sprite.MISSILE_1, width),
                        set(read, block(MissileBlocks.GET, Sprite.MISSILE_1, Property.COLOUR)))
                .play();

        assertThat(game.play(1).boxOf(FIRST_BLUE).width).isEqualTo(width.pixels());
        assertThat(game.variable("read")).isEqualTo(FIRST_BLUE);
    }

    @ParameterizedTest
    @EnumSource(names = {"MISSILE_0", "MISSILE_1"})
    void onDpcPlusAMissileHasItsOwnColourUntilItsPlayerFades(Sprite missile) {
        assumeTrue(rig.isDpcPlus());
        Sprite player = Sprite.PLAYERS.get(Sprite.SHOTS.indexOf(missile));
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.SET_TRAIT, player, PlayerBlocks.Trait.VISIBLE, false),
                        block(MissileBlocks.SET, missile, Property.COLOUR, GREEN - 2),
                        block(MissileBlocks.CHANGE, missile, Property.COLOUR, 2),
                        waitFrames(3),
                        block(PlayerEffectBlocks.FADE, player, RED, 4))
                .play();

        assertThat(game.play(1).boxOf(GREEN).getSize()).isEqualTo(new Dimension(2, 4));
        assertThat(game.play(6).boxOf(RED).getSize()).isEqualTo(new Dimension(2, 4));
    }
}
