package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.program.Cell;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * Where each cell is kept.
 *
 * @param homes in the order in which they should be declared; it has big numbers as their halves
 * @param readThrough for each cell that is in a Superchip, the one that it is read through
 * @param inDisplayRam the address of each cell that is there
 */
public record Allocation(
        Map<Cell, Home> homes,
        Map<Cell, Cell> readThrough,
        Map<Cell, Integer> inDisplayRam,
        int bytesUsed,
        int bytesFree) {
    /** The batari Basic name of a byte, or of a list's first byte, and for a flag its bit. */
    public record Home(String location, OptionalInt bit) {}

    public Home homeOf(Cell cell) {
        return Objects.requireNonNull(homes.get(cell), cell.name());
    }

    public boolean holds(Cell cell) {
        return homes.containsKey(cell) || readThrough.containsKey(cell) || inDisplayRam.containsKey(cell);
    }
}
