package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.CollisionBlocks.Thing;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Mover;
import java.util.function.Function;

/** What touches what, and how far apart things are. */
final class CollisionSteps {
    private CollisionSteps() {}

    static void register(Meanings meanings) {
        meanings.truth(CollisionBlocks.TOUCHING, CollisionSteps::touching);
        meanings.step(
                CollisionBlocks.WHEN_TOUCHING,
                (block, scope) -> Steps.when(touching(block, scope), scope.body(block, CollisionBlocks.DO)));
        meanings.number(CollisionBlocks.DISTANCE, CollisionSteps::distance);
    }

    private static Truth touching(Block block, Scope scope) {
        Thing first = CollisionBlocks.FIRST.in(block);
        Thing second = CollisionBlocks.SECOND.in(block);
        if (first == second) {
            scope.error(
                    block,
                    "The console cannot tell whether " + first.label() + " touches itself.",
                    "Choose two different things.");
        }
        return new Truth.Touching(object(first, block, scope), object(second, block, scope));
    }

    private static ScreenObject object(Thing thing, Block block, Scope scope) {
        return thing == Thing.PLAYFIELD
                ? ScreenObject.PLAYFIELD
                : scope.mover(block, Sprite.valueOf(thing.name())).object();
    }

    private static Value distance(Block block, Scope scope) {
        Function<Mover, Value> coordinate =
                CollisionBlocks.AXIS.is(block, CollisionBlocks.Axis.X) ? Mover::x : Mover::y;
        return Values.difference(
                coordinate.apply(scope.mover(block, CollisionBlocks.FROM.in(block))),
                coordinate.apply(scope.mover(block, CollisionBlocks.TO.in(block))));
    }
}
