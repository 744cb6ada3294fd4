package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes out the blocks that spoke of whichever sprite was meant, such as the pool sprite or the colliding one, with a
 * sprite's own name.
 */
final class StandIns {
    /** Copies hold copies, so only a count keeps them in bounds. */
    private int copies;

    /** A copy of a block, in which it and all inside it name the sprite in place of the word. */
    Source named(Source from, String word, Sprite sprite) {
        return from.as(copy(from.block(), word, sprite));
    }

    /** A copy of a block that names the sprite in one list. */
    Source choosing(Source from, String field, Sprite sprite) {
        Original block = from.block();
        return named(from.as(block.as(block.type(), field, Original.wordFor(sprite))), "", sprite);
    }

    void countCopy() {
        if (++copies > WorkspaceReader.MOST_BLOCKS) {
            throw new NoEqual("With such blocks written out, the game would have too many.");
        }
    }

    private Original copy(Original block, String word, Sprite sprite) {
        countCopy();
        Map<String, String> fields = new TreeMap<>(block.fields());
        if (!word.isEmpty()) {
            fields.replaceAll((name, value) -> renamed(block, name, word, sprite));
        }
        if (word.equals(PoolRules.MEMBER) && block.type().equals(PoolRules.RELEASE)) {
            fields.putIfAbsent("PLAYER", Original.wordFor(sprite));
        }
        Map<String, Original> values = new TreeMap<>(block.values());
        values.replaceAll((socket, value) -> copy(value, word, sprite));
        values.values().removeIf(StandIns::isForAnotherKind);
        Map<String, List<Original>> bodies = new TreeMap<>(block.bodies());
        bodies.replaceAll((mouth, body) -> body.stream()
                .map(inner -> copy(inner, takesOver(inner, word) ? "" : word, sprite))
                .filter(inner -> !isForAnotherKind(inner))
                .toList());
        return new Original(block.type(), fields, values, bodies, block.marks());
    }

    private static String renamed(Original block, String field, String word, Sprite sprite) {
        String value = block.field(field);
        if (Original.SPRITE_FIELDS.contains(field)) {
            return value.equals(word) || value.equals("player" + word) ? Original.wordFor(sprite) : value;
        }
        return field.equals("VAR") && block.type().startsWith("sprite_")
                ? value.replaceFirst("^(_*)(player|missile)" + word + "(?!all|any)", "$1" + Original.wordFor(sprite))
                : value;
    }

    /** Inside such a block the word stands for a sprite of its own. */
    private static boolean takesOver(Original block, String word) {
        return word.equals(PoolRules.MEMBER)
                ? PoolRules.LOOPS.contains(block.type())
                : word.equals(CollisionRules.COLLIDING) && block.type().equals(CollisionRules.WHEN);
    }

    /** A block for players did nothing to a missile, and the other way round. */
    private static boolean isForAnotherKind(Original block) {
        if (block.type().startsWith("sprite_player_")) {
            return block.sprite("PLAYER").filter(sprite -> !sprite.isPlayer()).isPresent();
        }
        return block.type().startsWith("sprite_missile_")
                && !block.type().equals(MotionRules.FIRE)
                && block.sprite("MISSILE")
                        .filter(sprite -> sprite.isPlayer() || sprite == Sprite.BALL)
                        .isPresent();
    }
}
