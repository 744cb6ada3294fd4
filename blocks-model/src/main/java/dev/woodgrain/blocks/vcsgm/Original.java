package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A block as VCS Game Maker saved it. A shadow that no block covers counts as a block. */
record Original(
        String type,
        Map<String, String> fields,
        Map<String, Original> values,
        Map<String, List<Original>> bodies,
        Block.Marks marks) {
    /** The lists that name a sprite. */
    static final List<String> SPRITE_FIELDS =
            List.of("PLAYER", "MISSILE", "OBJECT", "SPRITE", "CHILD", "PARENT", "VAR0", "VAR1", "BY");

    /** For what the import adds, and then translates as if the file had held it. */
    static Original of(String type, Map<String, String> fields) {
        return new Original(type, fields, Map.of(), Map.of(), Block.Marks.NONE);
    }

    static Original event(String event, List<Original> blocks) {
        return of(Definitions.EVENT, Map.of("EVENT", event)).holding("DO", blocks);
    }

    static String wordFor(Sprite sprite) {
        return sprite.stored().replace("_", "");
    }

    /** Passes this block and all inside it to the action, but for those that make no code. */
    void forEachEnabled(Consumer<Original> action) {
        if (!marks.disabled()) {
            action.accept(this);
            values.values().forEach(value -> value.forEachEnabled(action));
            bodies.values().forEach(body -> body.forEach(block -> block.forEachEnabled(action)));
        }
    }

    /** Whether it is, or has inside it, a block of this type that makes code. */
    boolean holds(String wanted) {
        Set<String> types = new HashSet<>();
        forEachEnabled(block -> types.add(block.type));
        return types.contains(wanted);
    }

    boolean isEvent(String event) {
        return type.equals(Definitions.EVENT) && field("EVENT").equals(event);
    }

    boolean isOfGameplay() {
        return isEvent("gameplay_start") || isEvent("gameplay_update");
    }

    Original holding(String mouth, List<Original> blocks) {
        Map<String, List<Original>> more = new TreeMap<>(bodies);
        more.put(mouth, blocks);
        return new Original(type, fields, values, more, marks);
    }

    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    Original as(String otherType, String field, String value) {
        Map<String, String> more = new TreeMap<>(fields);
        more.put(field, value);
        return new Original(otherType, more, values, bodies, marks);
    }

    /** A bare number is a player's, unless the field is the one for missiles. */
    Optional<Sprite> sprite(String name) {
        String word = field(name).isBlank() ? "0" : field(name).strip().toLowerCase(Locale.ROOT);
        String whole = word.length() > 1 ? word : (name.equals("MISSILE") ? "missile" : "player") + word;
        return Sprite.ALL.stream()
                .filter(sprite -> wordFor(sprite).equals(whole))
                .findFirst();
    }
}
