package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.project.Block;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A block as VCS Game Maker saved it. A shadow that no block covers counts as a block. */
record Original(
        String type,
        Map<String, String> fields,
        Map<String, Original> values,
        Map<String, List<Original>> bodies,
        Block.Marks marks) {
    /** Passes this block and all inside it to the action, but for those that make no code. */
    void forEachEnabled(Consumer<Original> action) {
        if (!marks.disabled()) {
            action.accept(this);
            values.values().forEach(value -> value.forEachEnabled(action));
            bodies.values().forEach(body -> body.forEach(block -> block.forEachEnabled(action)));
        }
    }

    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    Original as(String otherType, String field, String value) {
        Map<String, String> more = new TreeMap<>(fields);
        more.put(field, value);
        return new Original(otherType, more, values, bodies, marks);
    }
}
