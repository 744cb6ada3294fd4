package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * One placed block. It is plain data: its type says what the keys mean.
 *
 * @param fields what was typed or chosen. A socket keeps its typed value here, also while a block covers it
 * @param inputs the blocks plugged into sockets
 * @param bodies the blocks held in each mouth, top first; an empty mouth has no entry
 */
public record Block(
        Id id,
        String type,
        Map<String, String> fields,
        Map<String, Block> inputs,
        Map<String, List<Block>> bodies,
        Marks marks) {

    /** How many blocks deep one can lie inside others. */
    public static final int DEEPEST = 100;

    private static final Pattern COUNT = Pattern.compile("[0-9]{1,9}");

    /** What the user did to a block that is no part of its meaning. A disabled block is not built. */
    public record Marks(String note, boolean disabled, boolean collapsed) {
        public static final Marks NONE = new Marks("", false, false);
    }

    public Block {
        fields = sorted(fields);
        inputs = sorted(inputs);
        Map<String, List<Block>> filled = new TreeMap<>(bodies);
        filled.values().removeIf(List::isEmpty);
        filled.replaceAll((key, blocks) -> List.copyOf(blocks));
        bodies = sorted(filled);
    }

    public static Block of(String type) {
        return new Block(Id.fresh(), type, Map.of(), Map.of(), Map.of(), Marks.NONE);
    }

    public Optional<String> field(String key) {
        return Optional.ofNullable(fields.get(key));
    }

    /** The count that a field holds, such as that of the block's arms; 0 if it holds none. */
    public int count(String key) {
        return field(key)
                .map(String::strip)
                .filter(text -> COUNT.matcher(text).matches())
                .map(Integer::parseInt)
                .orElse(0);
    }

    public Optional<Block> input(String key) {
        return Optional.ofNullable(inputs.get(key));
    }

    public List<Block> body(String key) {
        return bodies.getOrDefault(key, List.of());
    }

    public Block withField(String key, String value) {
        return new Block(id, type, with(fields, key, value), inputs, bodies, marks);
    }

    public Block withInput(String key, Block value) {
        return new Block(id, type, fields, with(inputs, key, value), bodies, marks);
    }

    public Block withoutInput(String key) {
        Map<String, Block> rest = new TreeMap<>(inputs);
        rest.remove(key);
        return new Block(id, type, fields, rest, bodies, marks);
    }

    public Block withBody(String key, List<Block> blocks) {
        return new Block(id, type, fields, inputs, with(bodies, key, blocks), marks);
    }

    public Block withMarks(Marks changed) {
        return new Block(id, type, fields, inputs, bodies, changed);
    }

    /** The blocks directly in this one's sockets and mouths. */
    public List<Block> children() {
        List<Block> children = new ArrayList<>(inputs.values());
        bodies.values().forEach(children::addAll);
        return children;
    }

    /** Passes this block, and then every block inside it, to the action. */
    public void forEach(Consumer<Block> action) {
        action.accept(this);
        children().forEach(child -> child.forEach(action));
    }

    private static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
        Map<String, V> changed = new TreeMap<>(map);
        changed.put(key, value);
        return changed;
    }

    private static <V> Map<String, V> sorted(Map<String, V> map) {
        return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(map));
    }
}
