package dev.woodgrain.ide.field;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.ide.layout.Area;
import java.util.function.IntConsumer;

/**
 * A request to edit something on a block.
 *
 * @param area where it is in the scene
 * @param typed what the user has typed already, to replace the old text
 * @param onTab goes on to the next field (1), or back to the previous one (-1)
 */
public record Opening(Block block, Area area, double zoom, String typed, IntConsumer onTab) {}
