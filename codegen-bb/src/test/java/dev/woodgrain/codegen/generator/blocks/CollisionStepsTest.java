package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Axis;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Thing;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CollisionStepsTest {
    private final Sketch sketch = new Sketch();
    private final Animation box = sketch.animation("box", 1, "XXXXXXXX ".repeat(4));

    static Stream<Arguments> pairs() {
        return Stream.of(Thing.values())
                .flatMap(first -> Stream.of(Thing.values())
                        .filter(second -> second.compareTo(first) > 0)
                        .map(second -> Arguments.of(first, second)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void twoThingsTouchOnlyWhileTheyOverlap(Thing first, Thing second) {
        Variable frames = sketch.number("frames");
        Variable touching = sketch.flag("touching");
        sketch.under(block(CollisionBlocks.WHEN_TOUCHING, first, second, change(frames, 1)))
                .everyFrame(
                        set(touching, block(CollisionBlocks.TOUCHING, second, first)),
                        when(is(frames, "=", 3), put(first, 120)));
        Playthrough game = sketch.atStart(Stream.concat(put(first, 40).stream(), put(second, 40).stream())
                        .toArray(Block[]::new))
                .play();

        assertThat(game.variable("touching")).isEqualTo(1);
        assertThat(game.play(6).variable("touching")).isZero();
        assertThat(game.variable("frames")).isEqualTo(3);
    }

    @Test
    void aDistanceReflectsTheMoveJustMade() {
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.PLACE, PLAYER_0, 10, 70),
                        block(MissileBlocks.PLACE, BALL, 150, 20),
                        set(sketch.number("across"), block(CollisionBlocks.DISTANCE, Axis.X, PLAYER_0, BALL)),
                        set(sketch.number("down"), block(CollisionBlocks.DISTANCE, Axis.Y, PLAYER_0, BALL)))
                .play();

        assertThat(game.variable("across")).isEqualTo(140);
        assertThat(game.variable("down")).isEqualTo(50);
    }

    private List<Block> put(Thing thing, int x) {
        if (thing == Thing.PLAYFIELD) {
            return List.of(block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, (x - 16) / 4, 4));
        }
        Sprite sprite = Sprite.valueOf(thing.name());
        return sprite.isPlayer()
                ? List.of(block(PlayerBlocks.SET_ANIMATION, sprite, box), block(PlayerBlocks.PLACE, sprite, x, 37))
                : List.of(block(MissileBlocks.PLACE, sprite, x + 1, 36));
    }
}
