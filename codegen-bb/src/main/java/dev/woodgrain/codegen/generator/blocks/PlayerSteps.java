package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.sprites.Animator;
import dev.woodgrain.codegen.generator.sprites.Player;
import java.util.List;

/** The players, their animations and their effects. */
final class PlayerSteps {
    private PlayerSteps() {}

    static void register(Meanings meanings) {
        SpriteMeanings<Player> players = new SpriteMeanings<>(meanings, PlayerBlocks.PLAYER, Player.class);
        players.steps(
                PlayerBlocks.PLACE,
                (block, scope, player) -> MotionSteps.place(
                        player, scope.number(block, PlayerBlocks.X), scope.number(block, PlayerBlocks.Y)));
        players.steps(PlayerBlocks.SET, PlayerSteps::setProperty);
        players.steps(PlayerBlocks.CHANGE, PlayerSteps::changeProperty);
        players.number(PlayerBlocks.GET, (block, scope, player) -> read(player, PlayerBlocks.PROPERTY.in(block)));
        players.steps(PlayerBlocks.SET_ANIMATION, PlayerSteps::setAnimation);
        players.steps(
                PlayerBlocks.SET_ANIMATION_NUMBER,
                (block, scope, player) -> play(block, player, scope.number(block, PlayerBlocks.NUMBER), 1, 0));
        meanings.number(PlayerBlocks.ANIMATION_NUMBER, PlayerSteps::animationNumber);
        players.steps(
                PlayerBlocks.PLAY_OR_PAUSE,
                (block, scope, player) ->
                        player.animator().pause(PlayerBlocks.PLAYBACK.is(block, PlayerBlocks.Playback.PAUSE)));
        players.listener(
                PlayerBlocks.WHEN_ANIMATION_ENDS, player -> player.animator().end(), PlayerBlocks.DO);
        players.steps(
                PlayerBlocks.SET_TRAIT,
                (block, scope, player) ->
                        player.give(PlayerBlocks.TRAIT.in(block), scope.truth(block, PlayerBlocks.TRUTH)));
        players.truth(PlayerBlocks.HAS_TRAIT, (block, scope, player) -> player.has(PlayerBlocks.TRAIT.in(block)));
        players.steps(
                PlayerBlocks.SET_SIZE,
                (block, scope, player) ->
                        player.setSize(PlayerBlocks.SIZE.in(block).code()));
        meanings.steps(
                PlayerBlocks.RANGE, (block, scope) -> scope.game().actors().checkRange(block, scope));
        registerEffects(players);
    }

    private static void registerEffects(SpriteMeanings<Player> players) {
        players.steps(
                PlayerEffectBlocks.FADE,
                (block, scope, player) -> player.paint()
                        .fadeTo(
                                scope.number(block, PlayerBlocks.COLOUR),
                                scope.number(block, PlayerEffectBlocks.FRAMES)));
        players.listener(
                PlayerEffectBlocks.WHEN_FADED, player -> player.paint().fade().finished(), PlayerBlocks.DO);
        players.truth(
                PlayerEffectBlocks.IS_FADING,
                (block, scope, player) -> player.paint().fade().isActive());
        players.steps(
                PlayerEffectBlocks.RAINBOW,
                (block, scope, player) -> player.paint()
                        .startRainbow(
                                scope.number(block, PlayerEffectBlocks.OFFSET), PlayerEffectBlocks.SHIMMER.in(block)));
        players.steps(
                PlayerEffectBlocks.STOP_RAINBOW,
                (block, scope, player) -> player.paint().stopRainbow());
        players.steps(
                PlayerEffectBlocks.NOISE,
                (block, scope, player) -> player.startNoise(
                        scope.number(block, PlayerEffectBlocks.ROWS),
                        scope.number(block, PlayerEffectBlocks.OFFSET),
                        PlayerEffectBlocks.SHIMMER.in(block)));
        players.steps(PlayerEffectBlocks.STOP_NOISE, (block, scope, player) -> player.stopNoise());
    }

    private static List<Step> setProperty(Block block, Scope scope, Player player) {
        Property property = PlayerBlocks.SETTABLE.in(block);
        return write(
                player,
                property,
                scope.number(block, property == Property.COLOUR ? PlayerBlocks.COLOUR : PlayerBlocks.VALUE));
    }

    private static List<Step> changeProperty(Block block, Scope scope, Player player) {
        Property property = PlayerBlocks.SETTABLE.in(block);
        return write(player, property, plus(read(player, property), scope.number(block, PlayerBlocks.AMOUNT)));
    }

    private static Value read(Player player, Property property) {
        return switch (property) {
            case X -> player.x();
            case Y -> player.y();
            case COLOUR -> player.paint().colour();
            case SIZE -> player.size();
            case ANIMATION -> player.animator().number();
            case HEIGHT -> player.extent();
            case FRAME -> player.animator().frame();
            case TIME -> player.animator().time();
        };
    }

    private static List<Step> write(Player player, Property property, Value value) {
        return switch (property) {
            case ANIMATION -> player.play(value, true);
            case COLOUR -> player.paint().setColour(value);
            default -> List.of(assign((Place) read(player, property), value));
        };
    }

    private static List<Step> setAnimation(Block block, Scope scope, Player player) {
        List<Animation.Frame> frames = animation(block, scope).frames();
        int wanted = PlayerBlocks.RESTART.in(block) ? PlayerBlocks.FIRST_FRAME.in(block) : 1;
        int frame = Math.min(wanted, frames.size());
        if (frame < wanted) {
            scope.warn(
                    block,
                    "This animation has no frame " + wanted + ", so it starts at its last.",
                    "Use a frame from 1 to " + frames.size() + ".",
                    Fixes.use(block, PlayerBlocks.FIRST_FRAME, frames.size()));
        }
        int tick = frames.stream()
                .limit(frame - 1L)
                .mapToInt(Animation.Frame::duration)
                .sum();
        return play(block, player, animationNumber(block, scope), frame, tick);
    }

    private static List<Step> play(Block block, Player player, Value number, int frame, int tick) {
        return inOrder(
                player.play(number, PlayerBlocks.LOOP.in(block)),
                PlayerBlocks.RESTART.in(block) ? player.animator().restart(frame, tick) : List.of());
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

    private static Animation animation(Block block, Scope scope) {
        return scope.game().asset(PlayerBlocks.ANIMATION.in(block), Animation.class);
    }
}
