package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.generator.Generator;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Dimension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MissileStepsTest {
    private static final int RED = 0x44;

    private final Sketch sketch = new Sketch();
    private final Variable read = sketch.number("read");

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
                        block(MissileBlocks.CHANGE, shot, Property.HEIGHT, 3),
                        block(MissileBlocks.SET, shot, Property.WIDTH, 7),
                        set(read, block(MissileBlocks.GET, shot, Property.WIDTH)),
                        waitFrames(4),
                        block(MissileBlocks.SET, shot, Property.HEIGHT, 0))
                .play();

        assertThat(game.play(2).boxOf(RED).getSize()).isEqualTo(new Dimension(4, 10));
        assertThat(game.variable("read")).isEqualTo(4);
        assertThat(game.play(2).boxOf(RED).isEmpty()).isTrue();
    }

    @Test
    void missileZeroInAPaddleGameIsRefusedOnItsBlock() {
        Block place = block(MissileBlocks.PLACE, Sprite.MISSILE_0);
        sketch.everyFrame(place, set(read, block(InputBlocks.PADDLE_POSITION)));

        assertThat(Generator.generate(sketch.project()).problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.block()).isEqualTo(place.id());
                    assertThat(problem.remedy()).contains("missile 1 or the ball");
                });
    }
}
