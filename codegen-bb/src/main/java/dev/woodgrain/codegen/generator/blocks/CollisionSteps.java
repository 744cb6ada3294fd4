package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.difference;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.codegen.generator.collisions.Contact;
import dev.woodgrain.codegen.generator.collisions.Footsteps;
import dev.woodgrain.codegen.generator.collisions.Touches;
import dev.woodgrain.codegen.generator.collisions.Trail;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Mover;
import dev.woodgrain.codegen.generator.sprites.Player;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** What touches what, and how far apart things are. */
final class CollisionSteps {
    private static final int NOBODY = 255;

    private CollisionSteps() {}

    static void register(Meanings meanings) {
        meanings.truth(
                CollisionBlocks.TOUCHING, (block, scope) -> touching(block, scope, CollisionBlocks.BOX.in(block)));
        meanings.step(
                CollisionBlocks.WHEN_TOUCHING,
                (block, scope) -> when(touching(block, scope, false), scope.body(block, CollisionBlocks.DO)));
        meanings.number(CollisionBlocks.WHICH_PLAYER, CollisionSteps::whichPlayer);
        meanings.truth(CollisionBlocks.OVERLAP, CollisionSteps::overlap);
        new SpriteMeanings<>(meanings, CollisionBlocks.SPRITE, Mover.class)
                .step(CollisionBlocks.UNDO_MOVE, CollisionSteps::undoMove);
        meanings.number(
                CollisionBlocks.DISTANCE,
                (block, scope) -> distance(block, scope, coordinate(block, scope, CollisionBlocks.TO)));
        meanings.number(
                CollisionBlocks.DISTANCE_TO_PLACE,
                (block, scope) -> distance(block, scope, scope.number(block, CollisionBlocks.PLACE)));
    }

    private static Truth touching(Block block, Scope scope, boolean byBox) {
        if (isTwiceTheSame(block, scope, CollisionBlocks.FIRST, CollisionBlocks.SECOND)) {
            return Truths.FALSE;
        }
        List<Actor> sprites = Stream.of(CollisionBlocks.FIRST, CollisionBlocks.SECOND)
                .flatMap(choice -> actor(block, scope, choice).stream())
                .toList();
        Actor one = sprites.get(0);
        Actor other = sprites.get(sprites.size() - 1);
        Features features = scope.features();
        int rows = byBox ? CollisionBlocks.EXTENT.in(block).rows() : 0;
        if (sprites.size() == 1) {
            return byBox
                    ? one.is(Contact.withPlayfield(features, one, rows).isMade())
                    : one.guard(new Touches(features).withPlayfield(one));
        }
        if (!byBox) {
            return one.guard(other.guard(new Touches(features).between(one, other)));
        }
        return one.isFixed() || other.isFixed()
                ? (one.isFixed() ? other : one)
                        .is(Contact.between(features, one, other, rows).isMade())
                : one.guard(other.guard(Contact.boxesMeet(features, one, other, rows)));
    }

    private static Value whichPlayer(Block block, Scope scope) {
        Player players = scope.game().actors().numbered(block, scope);
        Cell member = Cell.number("player tried");
        Cell found = Cell.number("player found");
        Actor tried = Actor.of(players, players.cast().size() == 1 ? literal(0) : member);
        Touches touches = new Touches(scope.features());
        Truth hit = actor(block, scope, CollisionBlocks.TOUCHED)
                .map(touched -> touches.between(tried, touched))
                .orElseGet(() -> touches.withPlayfield(tried));
        Mark done = new Mark("found");
        List<Step> body =
                List.of(when(hit, assign(found, plus(member, players.first())), jump(done)), increase(member, 1));
        return new Value.After(
                inOrder(
                        List.of(assign(found, NOBODY), assign(member, 0)),
                        repeatWhile(less(member, players.cast().size()), body, done)),
                found);
    }

    private static Truth overlap(Block block, Scope scope) {
        Actor one = scope.actor(block, CollisionBlocks.FROM);
        Actor other = scope.actor(block, CollisionBlocks.TO);
        if (isTwiceTheSame(block, scope, CollisionBlocks.FROM, CollisionBlocks.TO)) {
            return Truths.FALSE;
        }
        boolean starts = CollisionBlocks.EDGE.is(block, CollisionBlocks.Edge.STARTS);
        if (!one.isFixed() && !other.isFixed()) {
            Trail trail = Trail.of(scope.features(), one.mover());
            return one.guard(other.guard(starts ? trail.starts(one, other) : trail.stops(one, other)));
        }
        Contact contact = Contact.between(scope.features(), one, other, Animation.MOST_ROWS);
        return (one.isFixed() ? other : one).is(starts ? contact.starts() : contact.stops());
    }

    /** All the blocks for one sprite share its history, and so go by the most rows that any of them asks for. */
    private static Step undoMove(Block block, Scope scope, Mover mover) {
        IntSupplier rows = () ->
                scope.game().actors().blocksAbout(mover, CollisionBlocks.UNDO_MOVE, CollisionBlocks.SPRITE).stream()
                        .mapToInt(other -> CollisionBlocks.EXTENT.in(other).rows())
                        .max()
                        .orElseThrow();
        return Footsteps.of(scope.features(), mover, rows)
                .undo(CollisionBlocks.REWIND.is(block, CollisionBlocks.Rewind.TWO_FRAMES));
    }

    private static boolean isTwiceTheSame(Block block, Scope scope, Choice<?> first, Choice<?> second) {
        boolean same =
                first.in(block) == second.in(block) && first.socket(block).isEmpty();
        if (same) {
            scope.warn(block, "Nothing touches itself, so this never happens.", "Choose two different things.");
        }
        return same;
    }

    private static Optional<Actor> actor(Block block, Scope scope, Choice<Thing> choice) {
        return choice.in(block) instanceof Sprite sprite
                ? Optional.of(scope.game().actors().named(block, sprite, choice.socket(block), scope))
                : Optional.empty();
    }

    private static Value distance(Block block, Scope scope, Value to) {
        return difference(coordinate(block, scope, CollisionBlocks.FROM), to);
    }

    private static Value coordinate(Block block, Scope scope, Choice<Sprite> choice) {
        Actor actor = scope.actor(block, choice);
        Mover mover = actor.mover();
        return actor.gives(CollisionBlocks.AXIS.is(block, CollisionBlocks.Axis.X) ? mover.x() : mover.y());
    }
}
