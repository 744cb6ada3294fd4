package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.bitOr;

import dev.woodgrain.blocks.catalogue.BuiltIn;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.motion.Gravity;
import dev.woodgrain.codegen.generator.motion.Seek;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Mover;
import dev.woodgrain.codegen.generator.sprites.Player;
import dev.woodgrain.codegen.generator.sprites.Sprites;
import java.util.function.Function;

/** Looking at what the console and the features keep. */
final class BuiltInSteps {
    private BuiltInSteps() {}

    static void register(Meanings meanings) {
        meanings.number(VariableBlocks.BUILT_IN, BuiltInSteps::read);
    }

    private static Value read(Block block, Scope scope) {
        Features features = scope.features();
        BuiltIn name = VariableBlocks.NAME.in(block);
        return switch (name) {
            case FRAME_COUNTER -> features.frameCount();
            case PLAYER_0_SIZE -> ofPlayer(0, block, scope, Player::size);
            case PLAYER_1_SIZE -> ofPlayer(1, block, scope, Player::size);
            case PLAYER_0_FRAME ->
                ofPlayer(0, block, scope, player -> player.animator().frame());
            case PLAYER_1_FRAME ->
                ofPlayer(1, block, scope, player -> player.animator().frame());
            case CTRLPF -> features.playfield().control();
            case NUSIZ0 -> sizeRegister(0, block, scope);
            case NUSIZ1 -> sizeRegister(1, block, scope);
            case SWCHA, SWCHB -> Hardware.named(name.name());
            case TEXT_TIMER -> TextSteps.caption(block, scope).framesLeft();
            case PLATFORM_STATE ->
                ofSprite(block, scope, mover -> Gravity.of(features, mover).state());
            case PLATFORM_SPEED ->
                ofSprite(block, scope, mover -> Gravity.of(features, mover).speed());
            case PLATFORM_FRACTION ->
                ofSprite(block, scope, mover -> Gravity.of(features, mover).fraction());
            case TARGET_X ->
                ofSprite(
                        block, scope, mover -> Seek.of(features, mover).orders().x());
            case TARGET_Y ->
                ofSprite(
                        block, scope, mover -> Seek.of(features, mover).orders().y());
            case MOVE_SPEED ->
                ofSprite(
                        block, scope, mover -> Seek.of(features, mover).orders().speed());
        };
    }

    /** The register itself cannot be read. */
    private static Value sizeRegister(int number, Block block, Scope scope) {
        return bitOr(
                Sprites.in(scope.features()).widthBitsOfMissile(number),
                ofPlayer(number, block, scope, Player::drawnSize));
    }

    private static Value ofPlayer(int number, Block block, Scope scope, Function<Player, Value> property) {
        Actor actor = Sprites.in(scope.features()).named(Sprite.PLAYERS.get(number), block);
        return actor.gives(property.apply((Player) actor.mover()));
    }

    private static Value ofSprite(Block block, Scope scope, Function<Mover, Value> property) {
        Actor actor = scope.actor(block, VariableBlocks.SPRITE);
        return actor.gives(property.apply(actor.mover()));
    }
}
