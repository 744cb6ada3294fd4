package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.source.SourceFault;
import java.util.List;
import java.util.Optional;

/**
 * The Basic for a project.
 *
 * @param basic empty if one of the problems is an error
 */
public record Generated(String basic, SourceMap sourceMap, Optional<Memory> memory, List<Problem> problems) {
    /** How much of the RAM that can hold variables is taken. */
    public record Memory(int bytesUsed, int bytesFree) {}

    /** Basic that no blocks stand behind. */
    public static Generated handWritten(String basic) {
        return new Generated(basic, SourceMap.EMPTY, Optional.empty(), List.of());
    }

    static Generated failure(List<Problem> problems) {
        return new Generated("", SourceMap.EMPTY, Optional.empty(), problems);
    }

    public boolean failed() {
        return problems.stream().anyMatch(Problem::stopsBuild);
    }

    /** Lays a fault that the compiler found in this text at the door of a block. */
    public Problem blame(SourceFault fault) {
        return Problem.error(
                sourceMap.blockNear(fault.span().line()).orElse(new Id("")), fault.cause(), fault.remedy());
    }
}
