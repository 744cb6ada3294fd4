package dev.woodgrain.blocks.vcsgm;

import java.util.List;
import java.util.Map;

/**
 * The blocks of a project.
 *
 * @param variables the name of each, by its id
 * @param chains the blocks that hang together, in the order in which they run
 */
record Workspace(Map<String, String> variables, List<List<Original>> chains) {}
