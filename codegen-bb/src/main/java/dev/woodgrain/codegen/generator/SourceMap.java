package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.project.Id;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * The way back from generated Basic to the project.
 *
 * @param blocks for each line of Basic, counted from 1, the statement blocks that caused it, the innermost first
 * @param variables where each variable that the game uses is kept
 * @param anatomy what a debugger needs besides, which is worked out only when it asks
 */
public record SourceMap(NavigableMap<Integer, List<Id>> blocks, Map<Id, Home> variables, Supplier<Anatomy> anatomy) {
    static final SourceMap EMPTY = new SourceMap(new TreeMap<>(), Map.of(), () -> Anatomy.NONE);

    /**
     * Where a variable is kept.
     *
     * @param names the Basic name of its byte; for a big number the low and then the high byte, for a list the first.
     *     A name whose value is from $100 to $FFF is a place in DPC+ display RAM
     * @param bit which bit of the byte a flag is
     */
    public record Home(List<String> names, OptionalInt bit) {}

    public SourceMap {
        blocks = Collections.unmodifiableNavigableMap(new TreeMap<>(blocks));
        variables = Map.copyOf(variables);
    }

    public Optional<Id> blockAt(int line) {
        return Optional.ofNullable(blocks.get(line)).map(ids -> ids.get(0));
    }

    /** The lines of a statement block, without those of the blocks in its mouths. */
    public List<Integer> linesOf(Id block) {
        return blocks.entrySet().stream()
                .filter(line -> line.getValue().contains(block))
                .map(Map.Entry::getKey)
                .toList();
    }

    Optional<Id> blockNear(int line) {
        return Optional.ofNullable(blocks.floorKey(line))
                .or(() -> Optional.ofNullable(blocks.ceilingKey(line)))
                .flatMap(this::blockAt);
    }
}
