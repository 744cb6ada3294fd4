package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Range;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Mover;
import dev.woodgrain.codegen.generator.sprites.Player;
import dev.woodgrain.codegen.generator.sprites.Sprites;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Finds the sprites that blocks name, and the range of players that "player number" stands for. */
final class Actors {
    private static final int NUMBERED_AT_FIRST = 1;

    private final Game game;
    private final Sprites sprites;
    private final Optional<Block> declaration;
    private final int first;
    private final int last;

    /** Without a block that names a range, it is players 0 and 1. */
    Actors(Game game) {
        this.game = game;
        sprites = Sprites.in(game.features());
        declaration = game.all(PlayerBlocks.RANGE).stream().findFirst();
        Range range = declaration.map(Actors::rangeOf).orElse(new Range(0, NUMBERED_AT_FIRST));
        first = range.least();
        last = range.most();
        if (Catalogue.types().stream()
                .anyMatch(type -> game.all(type).stream().anyMatch(block -> goesByNumber(type, block)))) {
            sprites.number(first, last);
        }
    }

    /** The socket is the one that follows the dropdown, if the sprite is the numbered player. */
    Actor named(Block block, Sprite sprite, Optional<NumberSocket> socket, Scope scope) {
        if (socket.isEmpty()) {
            return sprites.named(sprite, block);
        }
        Player players = numbered(block, scope);
        OptionalInt fixed = Scope.fixedNumber(block, socket.get());
        if (fixed.isEmpty()) {
            return Actor.numbered(players, scope.cappedNumber(block, socket.get()));
        }
        int nearest = Math.max(first, Math.min(last, fixed.getAsInt()));
        if (nearest == fixed.getAsInt()) {
            return Actor.of(players, literal(nearest - first));
        }
        scope.warn(
                block,
                "“Player number” can be " + first + " to " + last + " in this game, so this is no player.",
                "Use one of those, or name a wider range with the block “player number” can be.",
                socket.get()
                        .built(block)
                        .map(plugged -> Fixes.use(plugged, MathBlocks.VALUE, nearest))
                        .orElseGet(() -> Fixes.use(block, socket.get(), nearest)));
        return Actor.numbered(players, literal(last + 1));
    }

    Player numbered(Block block, Scope scope) {
        if (declaration.isEmpty() && scope.isDpcPlus()) {
            scope.warn(
                    block,
                    "No block says which players “player number” can be, so it can be only 0 or 1.",
                    "Add the block that names their range.",
                    declare(scope.top()));
        }
        return (Player) castOf(Sprite.NUMBERED_PLAYER, block);
    }

    Mover castOf(Sprite sprite, Block block) {
        return sprites.named(sprite == Sprite.NUMBERED_PLAYER ? Sprite.PLAYERS.get(first) : sprite, block)
                .mover();
    }

    /** The blocks of a type whose dropdown can mean a member of a cast. */
    List<Block> blocksAbout(Mover mover, BlockType type, Choice<Sprite> choice) {
        boolean isNumbered = mover.members().equals(Sprite.PLAYERS.subList(first, last + 1));
        return Stream.concat(mover.members().stream(), isNumbered ? Stream.of(Sprite.NUMBERED_PLAYER) : Stream.empty())
                .flatMap(sprite -> game.all(type, choice, sprite).stream())
                .toList();
    }

    /** The block itself takes no steps. */
    List<Step> checkRange(Block block, Scope scope) {
        if (!rangeOf(block).equals(new Range(first, last))) {
            scope.warn(
                    block,
                    "Another block says that “player number” can be " + first + " to " + last
                            + ", so this does nothing.",
                    "A game has one range, so keep one of the two.",
                    Fixes.delete(block));
        }
        return List.of();
    }

    /** Its ends may come in either order. */
    private static Range rangeOf(Block block) {
        int one = PlayerBlocks.FIRST_PLAYER.in(block);
        int other = PlayerBlocks.LAST_PLAYER.in(block);
        return new Range(Math.min(one, other), Math.max(one, other));
    }

    private static boolean goesByNumber(BlockType type, Block block) {
        return type == CollisionBlocks.WHICH_PLAYER
                || block.fields().values().stream().anyMatch(Sprite.NUMBERED_PLAYER.stored()::equalsIgnoreCase);
    }

    /** Puts the block that names the range below the top of a stack. */
    private static Edit declare(Block top) {
        Block range = Block.of(PlayerBlocks.RANGE.id())
                .withField(PlayerBlocks.FIRST_PLAYER.key(), "1")
                .withField(PlayerBlocks.LAST_PLAYER.key(), "9");
        return new Edit(
                "Number players 1 to 9",
                project -> project.withStacks(project.stacks().stream()
                        .map(stack -> {
                            List<Block> blocks = new ArrayList<>(stack.blocks());
                            if (stack.top().id().equals(top.id())) {
                                blocks.add(1, range);
                            }
                            return new Stack(stack.x(), stack.y(), blocks);
                        })
                        .toList()));
    }
}
