package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Flight;
import dev.woodgrain.codegen.generator.runtime.Mover;
import dev.woodgrain.codegen.generator.runtime.Seek;
import java.util.List;

/** Fire, Bounce and Move to. */
final class MotionSteps {
    private MotionSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(MotionBlocks.FIRE, MotionSteps::fire);
        meanings.step(MotionBlocks.BOUNCE, MotionSteps::bounce);
        meanings.step(MotionBlocks.STOP, (block, scope) -> flight(block, scope).stop());
        meanings.step(
                MotionBlocks.SET_SPEED,
                (block, scope) -> flight(block, scope).setSpeed(scope.number(block, MotionBlocks.SPEED)));
        meanings.number(
                MotionBlocks.FIRE_ANGLE, (block, scope) -> flight(block, scope).angle());
        meanings.truth(
                MotionBlocks.OFF_SCREEN, (block, scope) -> flight(block, scope).hasLeft());
        meanings.steps(MotionBlocks.MOVE_TO, MotionSteps::moveTo);
        meanings.truth(MotionBlocks.ARRIVED, MotionSteps::arrived);
    }

    /** Both coordinates go by where the sprite was before. */
    static List<Step> place(Mover sprite, Value x, Value y) {
        Preparation first = new Preparation();
        Value newY = Contents.of(y).reads().contains(sprite.x()) ? first.copy(y, "", false) : y;
        return first.then(assign(sprite.x(), x), assign(sprite.y(), newY));
    }

    private static List<Step> fire(Block block, Scope scope) {
        Flight flight = flight(block, scope);
        int directions = MotionBlocks.COMPASS.is(block, MotionBlocks.Compass.SIXTEEN) ? 16 : 8;
        Preparation first = new Preparation();
        Value angle = first.copy(scope.number(block, MotionBlocks.ANGLE), "", false);
        Value sixteenths = choose(
                new Truth.Below(angle, directions),
                times(angle, 16 / directions),
                literal(MotionBlocks.FALLBACK.in(block).eighths() * 2));
        first.add(flight.setSpeed(scope.number(block, MotionBlocks.SPEED)));
        first.add(place(
                scope.features().shot(MotionBlocks.SHOT.in(block)),
                scope.number(block, MotionBlocks.X),
                scope.number(block, MotionBlocks.Y)));
        return first.then(
                flight.launch(sixteenths, MotionBlocks.PACE.in(block), MotionBlocks.STOP_AT_PLAYFIELD.in(block)));
    }

    private static Step bounce(Block block, Scope scope) {
        Flight flight = flight(block, scope);
        if (MotionBlocks.SURFACE.is(block, MotionBlocks.Surface.SCREEN_EDGES)) {
            return flight.keepOnScreen();
        }
        return MotionBlocks.AIMED.in(block) ? flight.aim(scope.number(block, MotionBlocks.ANGLE)) : flight.bounce();
    }

    private static Flight flight(Block block, Scope scope) {
        Sprite sprite = scope.shot(block, MotionBlocks.SHOT.in(block)).sprite();
        List<Block> fires = scope.game().all(MotionBlocks.FIRE, MotionBlocks.SHOT, sprite);
        if (fires.isEmpty()) {
            scope.warn(
                    block,
                    "No block fires " + sprite.label() + ", so it is never in flight.",
                    "Add a fire block for it.");
        }
        return scope.features()
                .flight(
                        sprite,
                        () -> fires.stream()
                                .anyMatch(fire -> MotionBlocks.COMPASS.is(fire, MotionBlocks.Compass.SIXTEEN)));
    }

    private static List<Step> moveTo(Block block, Scope scope) {
        return seek(block, scope)
                .start(
                        scope.number(block, MotionBlocks.X),
                        scope.number(block, MotionBlocks.Y),
                        scope.number(block, MotionBlocks.SPEED),
                        MotionBlocks.PACE.in(block),
                        MotionBlocks.ONE_AXIS.in(block));
    }

    private static Truth arrived(Block block, Scope scope) {
        Sprite sprite = MotionBlocks.SPRITE.in(block);
        if (scope.game().all(MotionBlocks.MOVE_TO, MotionBlocks.SPRITE, sprite).isEmpty()) {
            scope.warn(
                    block,
                    "No move block sends " + sprite.label() + " anywhere, so it never arrives.",
                    "Add a move block for it.");
        }
        return seek(block, scope).hasArrived();
    }

    private static Seek seek(Block block, Scope scope) {
        return scope.features().seek(scope.mover(block, MotionBlocks.SPRITE.in(block)));
    }
}
