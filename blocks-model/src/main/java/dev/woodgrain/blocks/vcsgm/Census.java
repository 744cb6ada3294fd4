package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.project.Scene;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a project's blocks are, leaving out those that make no code. A rule may depend on a block that is far away. */
final class Census {
    private final TreeSet<String> types = new TreeSet<>();
    private final Map<List<String>, List<Original>> byChoice = new HashMap<>();
    private final Set<Sprite> sprites = EnumSet.noneOf(Sprite.class);
    private final Set<Sprite> pooled = EnumSet.noneOf(Sprite.class);
    private final Map<Sprite, Integer> directions = new EnumMap<>(Sprite.class);

    private final boolean drawsTitleInPlay;

    Census(Workspace workspace, List<Scene> scenes) {
        drawsTitleInPlay = workspace
                .tops()
                .anyMatch(top -> (!Definitions.isTop(top) || top.isOfGameplay()) && top.holds(TitleRules.DRAW));
        workspace.tops().forEach(top -> top.forEachEnabled(this::count));
        scenes.forEach(scene -> scene.actors().forEach(actor -> sprites.add(Staging.spriteOf(actor.part()))));
    }

    /** Whether there is a block whose type starts so. */
    boolean uses(String start) {
        return Optional.ofNullable(types.ceiling(start))
                .filter(type -> type.startsWith(start))
                .isPresent();
    }

    /** The blocks of a type that have this in a field, in the order in which they run. */
    List<Original> with(String type, String field, Object value) {
        return byChoice.getOrDefault(List.of(type, field, value.toString()), List.of());
    }

    /** Whether a block or a scene names it. */
    boolean names(Sprite sprite) {
        return sprites.contains(sprite) || isInAPool(sprite);
    }

    boolean drawsTitleInPlay() {
        return drawsTitleInPlay;
    }

    boolean isInAPool(Sprite sprite) {
        return pooled.contains(sprite);
    }

    /** How many directions its fire blocks count with: 8, 16 or 256; or 0 if it has none. */
    int directions(Sprite fired) {
        return directions.getOrDefault(fired, 0);
    }

    private void count(Original block) {
        types.add(block.type());
        block.fields()
                .forEach((field, value) -> byChoice.computeIfAbsent(
                                List.of(block.type(), field, value), any -> new ArrayList<>())
                        .add(block));
        Original.SPRITE_FIELDS.forEach(field ->
                block.sprite(field).filter(any -> !block.field(field).isBlank()).ifPresent(sprites::add));
        if (block.type().startsWith("sprite_ball")) {
            sprites.add(Sprite.BALL);
        } else if (block.type().equals(MotionRules.FIRE)) {
            block.sprite("MISSILE")
                    .ifPresent(fired -> directions.merge(fired, MotionRules.directions(block), Math::max));
        } else if (block.type().equals(PoolRules.DEFINE)) {
            pooled.addAll(PoolRules.members(block));
        }
    }
}
