package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Animator;
import dev.woodgrain.codegen.generator.runtime.Player;
import java.util.List;

/** The players, and their animations. */
final class PlayerSteps {
    private PlayerSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(
                PlayerBlocks.PLACE,
                (block, scope) -> MotionSteps.place(
                        player(block, scope),
                        scope.number(block, PlayerBlocks.X),
                        scope.number(block, PlayerBlocks.Y)));
        meanings.steps(PlayerBlocks.SET, PlayerSteps::setProperty);
        meanings.steps(PlayerBlocks.CHANGE, PlayerSteps::changeProperty);
        meanings.number(
                PlayerBlocks.GET, (block, scope) -> read(player(block, scope), PlayerBlocks.PROPERTY.in(block)));
        meanings.steps(PlayerBlocks.SET_ANIMATION, PlayerSteps::setAnimation);
        meanings.steps(
                PlayerBlocks.SET_ANIMATION_NUMBER,
                (block, scope) -> play(block, scope, scope.number(block, PlayerBlocks.NUMBER), 1, 0));
        meanings.number(PlayerBlocks.ANIMATION_NUMBER, PlayerSteps::animationNumber);
        meanings.step(
                PlayerBlocks.PLAY_OR_PAUSE,
                (block, scope) -> player(block, scope)
                        .animator()
                        .pause(PlayerBlocks.PLAYBACK.is(block, PlayerBlocks.Playback.PAUSE)));
        meanings.step(PlayerBlocks.WHEN_ANIMATION_ENDS, PlayerSteps::whenAnimationEnds);
        meanings.step(
                PlayerBlocks.SET_TRAIT,
                (block, scope) -> player(block, scope)
                        .give(PlayerBlocks.TRAIT.in(block), scope.truth(block, PlayerBlocks.TRUTH)));
        meanings.truth(
                PlayerBlocks.HAS_TRAIT, (block, scope) -> player(block, scope).has(PlayerBlocks.TRAIT.in(block)));
        meanings.step(
                PlayerBlocks.SET_SIZE,
                (block, scope) -> assign(
                        player(block, scope).size(), PlayerBlocks.SIZE.in(block).code()));
    }

    private static List<Step> setProperty(Block block, Scope scope) {
        Property property = PlayerBlocks.SETTABLE.in(block);
        return write(
                player(block, scope),
                property,
                scope.number(block, property == Property.COLOUR ? PlayerBlocks.COLOUR : PlayerBlocks.VALUE));
    }

    private static List<Step> changeProperty(Block block, Scope scope) {
        Player player = player(block, scope);
        Property property = PlayerBlocks.SETTABLE.in(block);
        return write(player, property, plus(read(player, property), scope.number(block, PlayerBlocks.AMOUNT)));
    }

    private static Value read(Player player, Property property) {
        return switch (property) {
            case X -> player.x();
            case Y -> player.y();
            case COLOUR -> player.colour();
            case SIZE -> player.size();
            case ANIMATION -> player.animator().number();
            case HEIGHT -> player.animator().height();
            case FRAME -> player.animator().frame();
        };
    }

    private static List<Step> write(Player player, Property property, Value value) {
        return property == Property.ANIMATION
                ? player.animator().play(value, true)
                : List.of(assign((Place) read(player, property), value));
    }

    private static List<Step> setAnimation(Block block, Scope scope) {
        List<Animation.Frame> frames = animation(block, scope).frames();
        int frame = PlayerBlocks.RESTART.in(block) ? PlayerBlocks.FIRST_FRAME.in(block) : 1;
        if (frame > frames.size()) {
            scope.error(
                    block,
                    "This animation has no frame " + frame + ".",
                    "Use a frame from 1 to " + frames.size() + ".",
                    Fixes.use(block, PlayerBlocks.FIRST_FRAME, frames.size()));
        }
        int tick = frames.stream()
                .limit(frame - 1L)
                .mapToInt(Animation.Frame::duration)
                .sum();
        return play(block, scope, animationNumber(block, scope), frame, tick);
    }

    private static List<Step> play(Block block, Scope scope, Value number, int frame, int tick) {
        Animator animator = player(block, scope).animator();
        return inOrder(
                animator.play(number, PlayerBlocks.LOOP.in(block)),
                PlayerBlocks.RESTART.in(block) ? animator.restart(frame, tick) : List.of());
    }

    private static Value animationNumber(Block block, Scope scope) {
        int number = scope.game().project().assets(Animation.class).indexOf(animation(block, scope));
        if (number >= Animator.MOST_ANIMATIONS) {
            scope.error(
                    block,
                    "A game can use only the first " + Animator.MOST_ANIMATIONS + " animations.",
                    "Delete some that it does not need.");
        }
        return literal(number);
    }

    private static Step whenAnimationEnds(Block block, Scope scope) {
        Animator animator = player(block, scope).animator();
        if (!block.id().equals(scope.top().id())) {
            return when(animator.hasJustFinished(), scope.body(block, PlayerBlocks.DO));
        }
        return when(
                scope.game().heardByAll(animator.hasFinishedUnheard(), animator.hear()),
                scope.body(block, PlayerBlocks.DO));
    }

    private static Animation animation(Block block, Scope scope) {
        return scope.game().asset(PlayerBlocks.ANIMATION.in(block), Animation.class);
    }

    private static Player player(Block block, Scope scope) {
        return scope.features().player(PlayerBlocks.PLAYER.in(block));
    }
}
