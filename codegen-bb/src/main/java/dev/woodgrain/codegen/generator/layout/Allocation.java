package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/**
 * Where each cell is kept.
 *
 * @param homes in the order in which they should be declared; it has big numbers as their halves
 * @param readThrough for each cell that is in a Superchip, the one that it is read through
 * @param inDisplayRam the address of each cell that is there
 * @param neededAt which of Woodgrain's bytes in the console, which share their RAM, are in use at a mark
 */
public record Allocation(
        Map<Cell, Home> homes,
        Map<Cell, Cell> readThrough,
        Map<Cell, Integer> inDisplayRam,
        int bytesUsed,
        int bytesFree,
        Function<Mark, Set<Cell>> neededAt) {
    /** The batari Basic name of a byte, or of a list's first byte, and for a flag its bit. */
    public record Home(String location, OptionalInt bit) {}

    public Home homeOf(Cell cell) {
        return Objects.requireNonNull(homes.get(cell), cell.name());
    }

    public boolean holds(Cell cell) {
        return homes.containsKey(cell) || readThrough.containsKey(cell) || inDisplayRam.containsKey(cell);
    }
}
