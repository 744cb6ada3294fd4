package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks.Property;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Shot;
import java.util.List;

/** The missiles and the ball. */
final class MissileSteps {
    private MissileSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(
                MissileBlocks.PLACE,
                (block, scope) -> MotionSteps.place(
                        shot(block, scope),
                        scope.number(block, MissileBlocks.X),
                        scope.number(block, MissileBlocks.Y)));
        meanings.steps(
                MissileBlocks.SET,
                (block, scope) -> write(
                        shot(block, scope),
                        MissileBlocks.PROPERTY.in(block),
                        scope.number(block, MissileBlocks.VALUE)));
        meanings.steps(MissileBlocks.CHANGE, MissileSteps::change);
        meanings.number(
                MissileBlocks.GET, (block, scope) -> read(shot(block, scope), MissileBlocks.PROPERTY.in(block)));
    }

    private static List<Step> change(Block block, Scope scope) {
        Shot shot = shot(block, scope);
        Property property = MissileBlocks.PROPERTY.in(block);
        return write(shot, property, Values.plus(read(shot, property), scope.number(block, MissileBlocks.AMOUNT)));
    }

    private static Value read(Shot shot, Property property) {
        return switch (property) {
            case X -> shot.x();
            case Y -> shot.y();
            case HEIGHT -> shot.height();
            case WIDTH -> shot.width();
        };
    }

    private static List<Step> write(Shot shot, Property property, Value value) {
        return switch (property) {
            case X -> List.of(Steps.assign(shot.x(), value));
            case Y -> List.of(Steps.assign(shot.y(), value));
            case HEIGHT -> shot.setHeight(value);
            case WIDTH -> shot.setWidth(value);
        };
    }

    private static Shot shot(Block block, Scope scope) {
        return scope.shot(block, MissileBlocks.SHOT.in(block));
    }
}
