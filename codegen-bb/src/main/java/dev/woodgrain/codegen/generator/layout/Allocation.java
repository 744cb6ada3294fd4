package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.program.Cell;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * Where each cell is kept.
 *
 * @param homes in the order in which they should be declared; it has big numbers as their halves
 */
public record Allocation(Map<Cell, Home> homes, boolean superchip, int bytesUsed, int bytesFree) {
    /** The batari Basic name of a byte, or of a list's first byte, and for a flag its bit. */
    public record Home(String location, OptionalInt bit) {}

    public Home homeOf(Cell cell) {
        return Objects.requireNonNull(homes.get(cell), cell.name());
    }
}
