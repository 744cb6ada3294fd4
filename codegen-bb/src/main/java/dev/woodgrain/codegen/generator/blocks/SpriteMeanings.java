package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Registers blocks that are about the sprite in one dropdown. Their meanings are written for any member of a cast, and
 * are bound here to the one that the block names.
 */
record SpriteMeanings<M extends Mover>(Meanings meanings, Choice<Sprite> choice, Class<M> kind) {
    /** Says what a block means. */
    @FunctionalInterface
    interface Meaning<M, T> {
        T of(Block block, Scope scope, M sprite);
    }

    void steps(BlockType type, Meaning<M, List<Step>> meaning) {
        meanings.steps(type, bound(meaning, Actor::does));
    }

    void step(BlockType type, Meaning<M, Step> meaning) {
        steps(type, (block, scope, sprite) -> List.of(meaning.of(block, scope, sprite)));
    }

    void number(BlockType type, Meaning<M, Value> meaning) {
        meanings.number(type, bound(meaning, Actor::gives));
    }

    void truth(BlockType type, Meaning<M, Truth> meaning) {
        meanings.truth(type, bound(meaning, Actor::is));
    }

    /** A number that is worked out in play may differ from frame to frame, so nothing is saved up for it. */
    void listener(BlockType type, Function<M, Occurrence> source, Body body) {
        meanings.step(type, (block, scope) -> {
            Actor actor = scope.actor(block, choice);
            Occurrence occurrence = source.apply(kind.cast(actor.mover()));
            Truth heard = actor.isFixed() && block.id().equals(scope.top().id())
                    ? scope.game()
                            .heardByAll(
                                    actor.is(occurrence.isUnheard()),
                                    actor.does(occurrence.hear()).get(0))
                    : actor.is(occurrence.isNow());
            return Steps.when(heard, scope.body(block, body));
        });
    }

    private <T> Meanings.Meaning<T> bound(Meaning<M, T> meaning, BiFunction<Actor, T, T> binding) {
        return (block, scope) -> {
            Actor actor = scope.actor(block, choice);
            return binding.apply(actor, meaning.of(block, scope, kind.cast(actor.mover())));
        };
    }
}
