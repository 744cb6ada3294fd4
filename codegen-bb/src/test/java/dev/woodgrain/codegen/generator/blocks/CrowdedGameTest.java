package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Compass;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Direction;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrowdedGameTest {
    private final Sketch sketch = new Sketch(Rig.DPC_PLUS);

    /** The loop is a little longer in each round, and in the end leaves no time for the ball. */
    @Test
    void itSlowsDownAndKeepsItsPictureAndItsBallFlying() {
        Variable busy = sketch.number("busy");
        Variable lead = sketch.number("lead");
        sketch.atStart(Stream.generate(() -> change(busy, 1)).limit(300).toArray(Block[]::new))
                .atStart(block(DrawingBlocks.AREA))
                .everyFrame(
                        block(LoopBlocks.REPEAT, lead, change(busy, 1)),
                        block(MotionBlocks.BOUNCE, Sprite.BALL),
                        block(MotionBlocks.FIRE, Sprite.BALL, 20, 150, 4, Compass.SIXTEEN, Direction.UP, 2, 1, true),
                        change(lead, 1));
        Playthrough game = Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()))
                .get(0)
                .play(2);
        List<Integer> places = new ArrayList<>();

        game.playUntil("the loop is long", 600, () -> {
            assertThat(game.frame().scanlines())
                    .as("in round %d", game.variable("lead"))
                    .isEqualTo(262);
            places.add(game.xOf(Sprite.BALL));
            return game.variable("lead") > 160;
        });

        assertThat(places.subList(places.size() - 10, places.size())).contains(22);
    }
}
