package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.generator.motion.Bounce;
import dev.woodgrain.codegen.generator.motion.Flight;
import dev.woodgrain.codegen.generator.motion.Lock;
import dev.woodgrain.codegen.generator.motion.Momentum;
import dev.woodgrain.codegen.generator.motion.Ride;
import dev.woodgrain.codegen.generator.motion.Seek;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Fire, Bounce, Move to, Lock, and scrolling with the playfield. */
final class MotionSteps {
    private MotionSteps() {}

    static void register(Meanings meanings) {
        SpriteMeanings<Mover> fired = new SpriteMeanings<>(meanings, MotionBlocks.FIRED, Mover.class);
        fired.steps(MotionBlocks.FIRE, MotionSteps::fire);
        fired.steps(MotionBlocks.BOUNCE, MotionSteps::bounce);
        fired.step(
                MotionBlocks.STOP,
                (block, scope, mover) -> flight(block, scope, mover).stop());
        fired.step(
                MotionBlocks.SET_SPEED,
                (block, scope, mover) ->
                        flight(block, scope, mover).setSpeed(scope.cappedNumber(block, MotionBlocks.SPEED)));
        fired.number(
                MotionBlocks.FIRE_ANGLE,
                (block, scope, mover) -> flight(block, scope, mover).angle());
        fired.truth(
                MotionBlocks.OFF_SCREEN,
                (block, scope, mover) -> flight(block, scope, mover).hasLeft());

        SpriteMeanings<Mover> sprites = new SpriteMeanings<>(meanings, MotionBlocks.SPRITE, Mover.class);
        sprites.steps(MotionBlocks.MOVE_TO, MotionSteps::moveTo);
        sprites.truth(MotionBlocks.ARRIVED, MotionSteps::arrived);
        sprites.steps(MotionBlocks.LOCK, MotionSteps::lock);
        sprites.step(
                MotionBlocks.UNLOCK,
                (block, scope, mover) -> lockOf(scope, mover).release());
        sprites.step(
                MotionBlocks.SET_RIDING,
                (block, scope, mover) -> Ride.of(scope.features(), mover).turn(scope.truth(block, MotionBlocks.TRUTH)));
        sprites.truth(
                MotionBlocks.IS_RIDING,
                (block, scope, mover) -> Ride.of(scope.features(), mover).isOn());
        sprites.steps(MotionBlocks.HALT, MotionSteps::halt);
    }

    /** Both coordinates go by where the sprite was before. */
    static List<Step> place(Mover sprite, Value x, Value y) {
        Preparation first = new Preparation();
        boolean mayReadX = Contents.of(y).reads().stream()
                .anyMatch(
                        cell -> cell == sprite.x() || (sprite.cast().size() > 1 && cell.owner() == Cell.Owner.KERNEL));
        Value newY = mayReadX ? first.copy(y, "", false) : y;
        return first.then(assign(sprite.x(), x), assign(sprite.y(), newY));
    }

    private static List<Step> fire(Block block, Scope scope, Mover mover) {
        Flight flight = flight(block, scope, mover);
        int directions = MotionBlocks.directions(block);
        Preparation first = new Preparation();
        Value angle = first.copy(scope.cappedNumber(block, MotionBlocks.ANGLE), "", false);
        Value sixteenths = choose(
                new Truth.Below(angle, directions),
                times(angle, 16 / directions),
                literal(MotionBlocks.FALLBACK.in(block).eighths() * 2));
        first.add(flight.setSpeed(scope.cappedNumber(block, MotionBlocks.SPEED)));
        first.add(place(mover, scope.number(block, MotionBlocks.X), scope.number(block, MotionBlocks.Y)));
        first.add(flight.keepEvenSpeed(MotionBlocks.EVEN_SPEED.in(block)));
        return first.then(flight.launch(
                sixteenths, scope.number(block, MotionBlocks.PACE), MotionBlocks.STOP_AT_PLAYFIELD.in(block)));
    }

    private static List<Step> bounce(Block block, Scope scope, Mover mover) {
        if (MotionBlocks.SURFACE.is(block, MotionBlocks.Surface.WHAT_IT_HIT) && MotionBlocks.AIMED.in(block)) {
            return List.of(flight(block, scope, mover).aim(scope.number(block, MotionBlocks.ANGLE)));
        }
        List<Momentum> movements = new ArrayList<>();
        if (!fires(scope, mover).isEmpty()) {
            movements.add(flight(block, scope, mover));
        }
        if (PhysicsSteps.drifts(scope, mover)) {
            movements.add(PhysicsSteps.inertia(block, scope, mover));
        }
        if (movements.isEmpty()) {
            scope.warn(
                    block,
                    "No block fires or accelerates " + mover.name() + ", so it has no movement to turn round.",
                    "Add a fire block or an accelerate block for it.");
        }
        if (MotionBlocks.SURFACE.is(block, MotionBlocks.Surface.SCREEN_EDGES)) {
            return movements.stream().map(Momentum::keepOnScreen).toList();
        }
        List<Step> wait = Leeway.waitIfLate(scope.features());
        return Steps.inOrder(wait, Bounce.of(scope.features(), mover, movements).turn(), wait);
    }

    static Flight flight(Block block, Scope scope, Mover mover) {
        List<Block> fires = fires(scope, mover);
        if (fires.isEmpty()) {
            scope.warn(
                    block,
                    "No block fires " + mover.name() + ", so it is never in flight.",
                    "Add a fire block for it.");
        }
        return Flight.of(
                scope.features(), mover, () -> fires.stream().anyMatch(fire -> MotionBlocks.directions(fire) == 16));
    }

    private static List<Block> fires(Scope scope, Mover mover) {
        return scope.game().actors().blocksAbout(mover, MotionBlocks.FIRE, MotionBlocks.FIRED);
    }

    private static List<Step> moveTo(Block block, Scope scope, Mover mover) {
        return Seek.of(scope.features(), mover)
                .start(
                        scope.number(block, MotionBlocks.X),
                        scope.number(block, MotionBlocks.Y),
                        scope.cappedNumber(block, MotionBlocks.SPEED),
                        scope.number(block, MotionBlocks.PACE),
                        MotionBlocks.ONE_AXIS.in(block));
    }

    private static Truth arrived(Block block, Scope scope, Mover mover) {
        if (about(scope, mover, MotionBlocks.MOVE_TO).isEmpty()) {
            scope.warn(
                    block,
                    "No move block sends " + mover.name() + " anywhere, so it never arrives.",
                    "Add a move block for it.");
        }
        return Seek.of(scope.features(), mover).hasArrived();
    }

    private static List<Step> lock(Block block, Scope scope, Mover mover) {
        Sprite sprite = MotionBlocks.SPRITE.in(block);
        if (sprite == MotionBlocks.LEADER.in(block) && sprite != Sprite.NUMBERED_PLAYER) {
            scope.warn(
                    block,
                    "A sprite is always where it is, so locking it to itself does nothing.",
                    "Choose two different sprites.");
            return List.of();
        }
        Actor leader = scope.actor(block, MotionBlocks.LEADER);
        List<Step> steps = lockOf(scope, mover)
                .to(
                        leader.mover(),
                        leader.member(),
                        scope.number(block, MotionBlocks.RIGHT),
                        scope.number(block, MotionBlocks.DOWN));
        return leader.guard(List.of(Steps.when(Actor.each(mover).isNot(leader), steps)));
    }

    private static Lock lockOf(Scope scope, Mover mover) {
        return lockOf(scope, mover, new HashSet<>());
    }

    /** Links the locks of its leaders first, so that a chain of sprites moves as one. */
    private static Lock lockOf(Scope scope, Mover mover, Set<Mover> seen) {
        seen.add(mover);
        for (Block lock : about(scope, mover, MotionBlocks.LOCK)) {
            Mover leader = scope.game().actors().castOf(MotionBlocks.LEADER.in(lock), lock);
            if (!seen.contains(leader)) {
                lockOf(scope, leader, seen);
            }
        }
        return Lock.of(scope.features(), mover);
    }

    private static List<Step> halt(Block block, Scope scope, Mover mover) {
        return inOrder(
                fires(scope, mover).isEmpty()
                        ? List.of()
                        : List.of(flight(block, scope, mover).stop()),
                about(scope, mover, MotionBlocks.MOVE_TO).isEmpty()
                        ? List.of()
                        : List.of(Seek.of(scope.features(), mover).stop()),
                List.of(lockOf(scope, mover).release()),
                PhysicsSteps.halt(block, scope, mover));
    }

    private static List<Block> about(Scope scope, Mover mover, BlockType type) {
        return scope.game().actors().blocksAbout(mover, type, MotionBlocks.SPRITE);
    }
}
