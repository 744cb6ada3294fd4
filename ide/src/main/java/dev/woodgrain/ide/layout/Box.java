package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.type.Shape;
import java.util.List;

/**
 * A measured block. Everything in it is placed from its own top left corner, so it stays good wherever it is moved.
 *
 * @param width of the block itself
 * @param reach the width with that of the blocks in its mouths
 * @param bars the solid parts, top first. A mouth lies between each and the next
 */
public record Box(
        Block block, Shape shape, double width, double reach, double height, List<Bar> bars, List<Mouth> mouths) {
    /** One or more rows of pieces, as wide as the block. */
    public record Bar(double top, double height, List<Cell> cells) {
        public double bottom() {
            return top + height;
        }
    }

    public record Cell(Area area, Piece piece) {}

    public record Mouth(String key, double top, double height, Column column) {}

    /** A collapsed hat stands for its whole stack, so nothing can go below it. */
    boolean hidesItsStack() {
        return shape == Shape.HAT && block.marks().collapsed();
    }

    public Id id() {
        return block.id();
    }
}
