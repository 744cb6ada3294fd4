package dev.woodgrain.blocks.vcsgm;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The blocks of a project.
 *
 * @param variables the name of each, by its id
 * @param chains the blocks that hang together, in the order in which they run
 */
record Workspace(Map<String, String> variables, List<List<Original>> chains) {
    Stream<Original> tops() {
        return chains.stream().flatMap(List::stream);
    }

    /** With an event ahead of all others, if there are any blocks for it. */
    Workspace after(String event, List<Original> blocks) {
        return blocks.isEmpty()
                ? this
                : new Workspace(
                        variables,
                        Stream.concat(Stream.of(List.of(Original.event(event, blocks))), chains.stream())
                                .toList());
    }
}
