package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.motion.Flight;
import dev.woodgrain.codegen.generator.playfield.PixelFinder;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Box;
import java.util.List;
import java.util.Optional;

/** Between the places of sprites and the playfield's columns and rows. */
final class LocatingSteps {
    private LocatingSteps() {}

    static void register(Meanings meanings) {
        meanings.number(LocatingBlocks.ROWS, (block, scope) -> geometry(scope).rows());
        meanings.number(LocatingBlocks.TO_SPRITE, LocatingSteps::toSprite);
        meanings.number(LocatingBlocks.TO_PLAYFIELD, LocatingSteps::toPlayfield);
        meanings.steps(
                LocatingBlocks.FIND,
                (block, scope) -> Steps.inOrder(find(block, scope), Leeway.waitIfLate(scope.features())));
        meanings.number(LocatingBlocks.FOUND, (block, scope) -> {
            PixelFinder finder = PixelFinder.in(scope.features());
            return LocatingBlocks.LINE.is(block, LocatingBlocks.Line.ROW) ? finder.row() : finder.column();
        });
    }

    private static Value toSprite(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value number = first.hold(scope.number(block, LocatingBlocks.NUMBER));
        return first.then(
                LocatingBlocks.LINE.is(block, LocatingBlocks.Line.ROW)
                        ? plus(geometry(scope).topOf(number, column(block, scope)), playersLift(scope))
                        : plus(geometry(scope).leftOf(number), playersLead(block, scope)));
    }

    private static Value toPlayfield(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value number = first.hold(scope.number(block, LocatingBlocks.NUMBER));
        return first.then(
                LocatingBlocks.COORDINATE.is(block, LocatingBlocks.Coordinate.Y)
                        ? geometry(scope).rowAt(minus(number, playersLift(scope)), column(block, scope))
                        : geometry(scope).columnAt(minus(number, playersLead(block, scope))));
    }

    private static List<Step> find(Block block, Scope scope) {
        Actor sprite = scope.actor(block, LocatingBlocks.SPRITE);
        Preparation first = new Preparation();
        Box box = sprite.box();
        PixelFinder.Course course;
        Optional<Block> fireAngle = MotionBlocks.ANGLE.built(block).filter(MotionBlocks.FIRE_ANGLE::isTypeOf);
        if (LocatingBlocks.HEADING.is(block, LocatingBlocks.Heading.AXES)) {
            course = new PixelFinder.Course(
                    not(scope.truth(block, LocatingBlocks.GOES_RIGHT)),
                    Truths.TRUE,
                    not(scope.truth(block, LocatingBlocks.GOES_DOWN)),
                    Truths.TRUE);
        } else if (fireAngle.isPresent()) {
            Actor fired = scope.actor(fireAngle.get(), MotionBlocks.FIRED);
            Flight flight = MotionSteps.flight(fireAngle.get(), scope, fired.mover());
            course = PixelFinder.Course.at(first.hold(fired.gives(flight.lastAngle())));
            box = fired.mover() == sprite.mover() ? flight.lastBox().map(sprite.binding()) : box;
        } else {
            Value eighths =
                    smaller(scope.number(block, MotionBlocks.ANGLE), literal(MotionBlocks.Direction.values().length));
            course = PixelFinder.Course.at(first.hold(times(eighths, 2)));
        }
        PixelFinder.Outline outline =
                new PixelFinder.Outline(box.left(), box.right(), box.top(), minus(box.below(), 1));
        return first.then(sprite.guard(PixelFinder.in(scope.features()).find(outline, course)));
    }

    /** How much a player's x is more than the pixel that it begins at. */
    private static int playersLead(Block block, Scope scope) {
        return (scope.isDpcPlus() ? 0 : 1) - (LocatingBlocks.BUILD.is(block, LocatingBlocks.Build.WIDE) ? 1 : 0);
    }

    /** How much a player's y is more than the ball's on the same line. */
    private static int playersLift(Scope scope) {
        return scope.isDpcPlus() ? 0 : 1;
    }

    private static Value column(Block block, Scope scope) {
        return LocatingBlocks.IN_COLUMN.in(block) ? scope.number(block, PlayfieldBlocks.COLUMN) : literal(0);
    }

    private static PlayfieldGeometry geometry(Scope scope) {
        return PlayfieldGeometry.in(scope.features());
    }
}
