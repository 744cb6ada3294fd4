package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.generator.motion.Gravity;
import dev.woodgrain.codegen.generator.motion.Inertia;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;
import java.util.stream.Stream;

/** Inertia, and jumping under gravity. */
final class PhysicsSteps {
    private PhysicsSteps() {}

    static void register(Meanings meanings) {
        SpriteMeanings<Mover> sprites = new SpriteMeanings<>(meanings, PhysicsBlocks.SPRITE, Mover.class);
        sprites.steps(PhysicsBlocks.ACCELERATE, PhysicsSteps::accelerate);
        sprites.step(
                PhysicsBlocks.STOP_ACCELERATING,
                (block, scope, mover) -> inertia(block, scope, mover).stopPushing());
        sprites.steps(PhysicsBlocks.DECELERATE, PhysicsSteps::decelerate);
        sprites.steps(PhysicsBlocks.PLATFORM, PhysicsSteps::platform);
        sprites.number(
                PhysicsBlocks.JUMPS_MADE,
                (block, scope, mover) -> gravity(block, scope, mover).jumps());
        sprites.truth(
                PhysicsBlocks.HAS_FOOTING,
                (block, scope, mover) -> gravity(block, scope, mover).has(PhysicsBlocks.FOOTING.in(block)));
    }

    static boolean drifts(Scope scope, Mover mover) {
        return !about(scope, mover, PhysicsBlocks.ACCELERATE).isEmpty();
    }

    static Inertia inertia(Block block, Scope scope, Mover mover) {
        if (!drifts(scope, mover)) {
            scope.warn(
                    block,
                    "No block accelerates " + mover.name() + ", so it never drifts.",
                    "Add an accelerate block for it.");
        }
        return Inertia.of(
                scope.features(),
                mover,
                () -> Stream.of(PhysicsBlocks.ACCELERATE, PhysicsBlocks.DECELERATE)
                        .flatMap(type -> about(scope, mover, type).stream())
                        .anyMatch(other -> !isInPixels(other) || MotionBlocks.directions(other) == 16));
    }

    static List<Step> halt(Block block, Scope scope, Mover mover) {
        return inOrder(
                drifts(scope, mover) ? inertia(block, scope, mover).halt() : List.of(),
                about(scope, mover, PhysicsBlocks.PLATFORM).isEmpty()
                        ? List.of()
                        : gravity(block, scope, mover).halt());
    }

    private static List<Step> accelerate(Block block, Scope scope, Mover mover) {
        return inertia(block, scope, mover)
                .push(
                        scope.cappedNumber(block, MotionBlocks.ANGLE),
                        MotionBlocks.directions(block),
                        scope.cappedNumber(block, PhysicsBlocks.RATE),
                        isInPixels(block),
                        scope.cappedNumber(block, PhysicsBlocks.TOP_SPEED));
    }

    private static List<Step> decelerate(Block block, Scope scope, Mover mover) {
        Inertia inertia = inertia(block, scope, mover);
        return PhysicsBlocks.BRAKING.is(block, PhysicsBlocks.Braking.START)
                ? inertia.brake(scope.cappedNumber(block, PhysicsBlocks.RATE), isInPixels(block))
                : List.of(inertia.stopBraking());
    }

    private static List<Step> platform(Block block, Scope scope, Mover mover) {
        Gravity gravity = gravity(block, scope, mover);
        List<Step> on = gravity.turnOn(
                scope.cappedNumber(block, PhysicsBlocks.GRAVITY),
                scope.cappedNumber(block, PhysicsBlocks.FALL_SPEED),
                PhysicsBlocks.WALLS.in(block));
        if (!PhysicsBlocks.JUMP.in(block)) {
            return on;
        }
        Value jumps = PhysicsBlocks.MULTI_JUMP.in(block) ? scope.cappedNumber(block, PhysicsBlocks.JUMPS) : literal(1);
        return inOrder(on, gravity.jump(scope.cappedNumber(block, PhysicsBlocks.JUMP_SPEED), jumps));
    }

    private static Gravity gravity(Block block, Scope scope, Mover mover) {
        if (about(scope, mover, PhysicsBlocks.PLATFORM).isEmpty()) {
            scope.warn(
                    block,
                    "No platform block moves " + mover.name() + ", so it never jumps, falls or lands.",
                    "Add a platform block for it.");
        }
        return Gravity.of(scope.features(), mover);
    }

    private static boolean isInPixels(Block block) {
        return PhysicsBlocks.UNIT.is(block, PhysicsBlocks.Unit.PIXELS);
    }

    private static List<Block> about(Scope scope, Mover mover, BlockType type) {
        return scope.game().actors().blocksAbout(mover, type, PhysicsBlocks.SPRITE);
    }
}
