package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.sprites.Shot;
import dev.woodgrain.codegen.generator.sprites.Sprites;
import java.util.List;

/** The missiles and the ball. */
final class MissileSteps {
    private MissileSteps() {}

    static void register(Meanings meanings) {
        SpriteMeanings<Shot> shots = new SpriteMeanings<>(meanings, MissileBlocks.SHOT, Shot.class);
        shots.steps(
                MissileBlocks.PLACE,
                (block, scope, shot) -> MotionSteps.place(
                        shot, scope.number(block, MissileBlocks.X), scope.number(block, MissileBlocks.Y)));
        shots.steps(MissileBlocks.SET, MissileSteps::setProperty);
        shots.steps(
                MissileBlocks.SET_WIDTH,
                (block, scope, shot) ->
                        shot.setWidth(literal(MissileBlocks.WIDTH.in(block).pixels())));
        shots.steps(
                MissileBlocks.CHANGE,
                (block, scope, shot) -> write(
                        block, scope, shot, plus(read(block, scope, shot), scope.number(block, MissileBlocks.AMOUNT))));
        shots.number(MissileBlocks.GET, MissileSteps::read);
    }

    private static List<Step> setProperty(Block block, Scope scope, Shot shot) {
        boolean isColour = MissileBlocks.PROPERTY.is(block, Property.COLOUR);
        return write(block, scope, shot, scope.number(block, isColour ? MissileBlocks.COLOUR : MissileBlocks.VALUE));
    }

    private static Value read(Block block, Scope scope, Shot shot) {
        Sprite sprite = MissileBlocks.SHOT.in(block);
        return switch (MissileBlocks.PROPERTY.in(block)) {
            case X -> shot.x();
            case Y -> shot.y();
            case HEIGHT -> shot.height();
            case WIDTH -> shot.width();
            case COLOUR ->
                sprite == Sprite.BALL
                        ? scope.features().playfield().colourOf(PlayfieldBlocks.Layer.PLAYFIELD)
                        : Sprites.in(scope.features()).colourOf(sprite);
        };
    }

    private static List<Step> write(Block block, Scope scope, Shot shot, Value value) {
        return switch (MissileBlocks.PROPERTY.in(block)) {
            case X -> List.of(assign(shot.x(), value));
            case Y -> List.of(assign(shot.y(), value));
            case HEIGHT -> shot.setHeight(value);
            case WIDTH -> shot.setWidth(value);
            case COLOUR -> setColour(block, scope, value);
        };
    }

    private static List<Step> setColour(Block block, Scope scope, Value colour) {
        Sprite sprite = MissileBlocks.SHOT.in(block);
        if (sprite != Sprite.BALL) {
            return Sprites.in(scope.features()).setColourOf(sprite, colour);
        }
        scope.warn(
                block,
                "The console draws the ball in the playfield’s colour, so this colours the playfield too.",
                "Use a missile if the two are to differ.",
                Fixes.replace(block, Sprite.BALL, Sprite.MISSILE_0));
        return RowColourSteps.setPlain(PlayfieldBlocks.Layer.PLAYFIELD, colour, block, scope);
    }
}
