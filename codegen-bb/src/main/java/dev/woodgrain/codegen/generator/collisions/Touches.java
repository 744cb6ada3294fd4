package dev.woodgrain.codegen.generator.collisions;

import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;

import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Player;
import dev.woodgrain.codegen.generator.sprites.Shot;
import dev.woodgrain.codegen.generator.sprites.Sprites;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Whether lit pixels of two things overlapped in the last picture. The console keeps track of that for its own six
 * objects. On DPC+ players 1 to 9 take turns as one of those, so where several do, {@link PlayerPixels} tells them
 * apart.
 */
public final class Touches {
    /** One of the kernel's players that a player is drawn with, if the truth holds. */
    private record Part(Truth isDrawn, Value number) {}

    private final Features features;
    private final Truth isShared;

    public Touches(Features features) {
        this.features = features;
        isShared = features.isDpcPlus() ? Sprites.in(features).sharesPlayer1() : Truths.FALSE;
    }

    public Truth between(Actor one, Actor other) {
        if (other.mover() instanceof Shot shot) {
            return touches(one, shot.object(), (player, number) -> pixels().touch(player, number, shot));
        }
        if (one.mover() instanceof Shot) {
            return between(other, one);
        }
        return anyPart(one, first -> anyPart(other, second -> players(one, first, other, second)));
    }

    public Truth withPlayfield(Actor actor) {
        return touches(
                actor,
                ScreenObject.PLAYFIELD,
                (player, number) -> and(
                        new Truth.Touching(ScreenObject.PLAYER1, ScreenObject.PLAYFIELD),
                        pixels().touchPlayfield(player, number)));
    }

    private Truth touches(Actor actor, ScreenObject object, BiFunction<Actor, Value, Truth> byPixels) {
        if (actor.mover() instanceof Shot shot) {
            return new Truth.Touching(shot.object(), object);
        }
        return anyPart(
                actor,
                number -> whether(
                        equal(number, 0),
                        new Truth.Touching(ScreenObject.PLAYER0, object),
                        sharing(
                                () -> byPixels.apply(actor, number),
                                new Truth.Touching(ScreenObject.PLAYER1, object))));
    }

    private Truth players(Actor one, Value first, Actor other, Value second) {
        return and(
                one.isNot(other),
                sharing(
                        () -> pixels().touch(one, first, other, second),
                        new Truth.Touching(ScreenObject.PLAYER0, ScreenObject.PLAYER1)));
    }

    private Truth sharing(Supplier<Truth> shared, Truth alone) {
        return features.isDpcPlus() ? whether(isShared, shared.get(), alone) : alone;
    }

    private PlayerPixels pixels() {
        return PlayerPixels.in(features);
    }

    private static Truth anyPart(Actor actor, Function<Value, Truth> test) {
        Player player = (Player) actor.mover();
        Rewriter binding = actor.binding();
        return Stream.of(new Part(Truths.TRUE, player.number()), new Part(player.isWide(), player.numberOfRightHalf()))
                .map(part -> and(binding.truth(part.isDrawn()), test.apply(binding.value(part.number()))))
                .reduce(Truths::or)
                .orElseThrow();
    }

    private static Truth whether(Truth condition, Truth then, Truth otherwise) {
        return or(and(condition, then), and(not(condition), otherwise));
    }
}
